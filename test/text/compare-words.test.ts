import { describe, expect, it } from 'vitest';

import { compareWords } from '../../src/languages/en/compare-words.js';

const pairs = (list: string) =>
  list
    .trim()
    .split(/\s+/)
    .map((pair) => pair.split('/') as [string, string]);

describe('compareWords', () => {
  it.each(
    pairs(`photosynthesis/photosynthsis photosynthesis/fotosynthesis mitochondria/mitocondria
      receive/recieve chlorophyll/chlorophyl evaporation/evaperation oxygen/oxigen einstein/einstien
      canberra/canbera parliament/parliment government/goverment shakespeare/shakespear
      necessary/neccessary nitrogen/nitrogin membrane/membrain hypotenuse/hypotenus`),
  )('takes %s typed as %s for a typo', (key, word) => {
    expect(compareWords(key, word)).toBe('typo');
  });

  it.each(
    pairs(`endothermic/exothermic meiosis/mitosis ethane/ethene affect/effect austria/australia
      iran/iraq nitrate/nitrite hypotonic/hypertonic absorb/adsorb fission/fusion proton/photon
      reflection/refraction conduction/convection stalactite/stalagmite neutron/neuron
      slovakia/slovenia gambia/zambia russia/prussia immigration/emigration biotic/abiotic
      intracellular/intercellular lactose/lactase propanol/propanal desert/dessert
      increase/decrease sulphate/sulfite causal/casual anion/cation`),
  )('tells %s from %s', (a, b) => {
    expect(compareWords(a, b)).toMatch(/^(contrast|look-alike|homophone)$/);
    expect(compareWords(b, a)).toMatch(/^(contrast|look-alike|homophone)$/);
  });

  it.each(
    pairs(`rise/rose plane/plan glucagon/glycogen thymine/thiamine niger/nigeria ammonia/ammonium
      manet/monet germany/german osteoblast/osteoclast ribosome/ribozyme ileum/ilium ureter/urethra
      starting/staring conserved/conversed`),
  )('never passes %s as %s', (a, b) => {
    expect(['typo', 'variant', 'inflection']).not.toContain(compareWords(a, b));
  });

  it.each(
    pairs(
      'colour/color sulphur/sulfur metre/meter haemoglobin/hemoglobin oxidise/oxidize oesophagus/esophagus',
    ),
  )('knows %s as %s', (a, b) => {
    expect(compareWords(a, b)).toBe('variant');
  });

  it.each(
    pairs(
      'artery/arteries leaf/leaves nucleus/nuclei gas/gases calorie/calories tooth/teeth stoma/stomata',
    ),
  )('knows the plural of %s, %s', (a, b) => {
    expect(compareWords(a, b)).toBe('inflection');
  });
});
