/** Chemical formulas, ions and equations: "Ca(OH)₂", "SO₄²⁻", "N2 + 3H2 → 2NH3", "C O two". */

import { isFunctionWord } from '../../../languages/word-classes.js';
import { sourceRange, type Range } from '../../../text/clean-text.js';
import { rewriteText } from '../../../text/rewrite.js';
import { conflict, match, type Finding } from '../../finding.js';
import type { Setting } from '../../read/task.js';
import { soleValue } from '../frame.js';
import type { Found, Kind } from '../kind.js';
import { hasCue, inNotation } from '../words.js';
import { elementsOf, readSpecies, type Species } from './species.js';

interface Amount extends Species {
  count: number;
}

/** One formula, or the two sides of an equation. */
type Chemistry = Amount[][];

const ARROW = / ?(?:<?[-=]+>|[→⟶⇌⇄↔➔➜⇒]|=(?![A-Z]\w*$)|(?<= )=) ?/g;
/** Not the "+" of a charge: "Na+ + Cl-", "Fe3+(aq)". */
const PLUS = /\+ ?(?=(?:[\d./]+ ?)?(?:[a-z[]|\((?!(?:aq|[slg])\))))/i;
const COUNT = /^(\d+(?:\.\d+)?)(?:\/(\d))? ?/;
/** Elements that are written with a count. Any other, as in "B12" and "K2", is likelier a name. */
const MOLECULES = /^([HNOFI]2|Cl2|Br2|O3|P4|S8|C60)$/;

function readChemistry(text: string, elements?: string[]): Chemistry | undefined {
  const sides = text.split('→').map((side) =>
    side.split(PLUS).map((written) => {
      const [count = '', top = 1, bottom = 1] = COUNT.exec(written.trim()) ?? [];
      const species = readSpecies(written.trim().slice(count.length), elements);
      return species && { ...species, count: Number(top) / Number(bottom) };
    }),
  );
  return sides.length > 2 || sides.flat().includes(undefined) ? undefined : (sides as Chemistry);
}

/** Whether what stands between two spaces may be a part of a formula or an equation. */
function isPiece(piece: string, elements: string[] | undefined, { language }: Setting): boolean {
  if (!/^[\w()[\]+\-^→·.*•⋅/]+$/.test(piece)) return false;
  if (!/^[a-z]+$/i.test(piece)) return /[\d()+→]|\w-$|^-$/.test(piece);
  const species = readSpecies(piece, elements);
  if (!species) return false;
  const own = elementsOf(species.atoms).every((element) => elements?.includes(element) ?? true);
  // "In", "As" and "I" are words, and so is "nacho"; "nacl" and "HCl" are not.
  return own
    ? true
    : /[A-Z]/.test(piece) &&
        !isFunctionWord({ gloss: language.gloss(piece.toLowerCase()) }) &&
        species.formula === piece &&
        readSpecies(piece) !== undefined;
}

function findChemistry(text: string, setting: Setting, elements?: string[]): Found<Chemistry>[] {
  const written = rewriteText(inNotation(text, 'reaction', setting), [
    [ARROW, ' → '],
    [/[↑↓]|_(?=\d)/g, ''],
  ]);
  const stretches: Range[] = [];
  for (const { 0: piece, index } of written.text.matchAll(/[^\s,;:!?"]*[^\s,;:!?".]/g)) {
    if (!isPiece(piece, elements, setting)) continue;
    const last = stretches.at(-1);
    const joins = last && /^ +$/.test(written.text.slice(last.end, index));
    if (joins) last.end = index + piece.length;
    else stretches.push({ start: index, end: index + piece.length });
  }
  return stretches.flatMap((stretch) => {
    const value = readChemistry(written.text.slice(stretch.start, stretch.end), elements);
    return value ? { ...sourceRange(written, stretch), value } : [];
  });
}

function compareSpecies(key: Species, given: Species, setting: Setting): Finding {
  const wrong = conflict('wrong-formula');
  if (key.charge !== given.charge) return wrong;
  if (key.state && given.state && key.state !== given.state) return wrong;
  if (key.formula !== given.formula) {
    const [wanted, typed] = [key.formula.toLowerCase(), given.formula.toLowerCase()];
    // "H20" has a zero for its O, and "NaCI" an I for its l.
    if (wanted !== typed && wanted === typed.replaceAll('0', 'o').replaceAll('ci', 'cl'))
      return match('typo', { unsure: true });
    if (wanted !== typed && key.atoms !== given.atoms) return wrong;
    // The same atoms in another order may be an isomer.
    if (wanted !== typed) return match('same-value', { unsure: true });
    // "Co" is not "CO"; "co" only shows that no capitals were typed.
    const stated = setting.input.expect?.caseSensitive;
    if (stated ?? key.atoms !== given.atoms) return conflict('wrong-case', { unsure: !stated });
  }
  const lacksState = key.state && !given.state && hasCue('states', setting);
  return lacksState ? conflict('incomplete-value', { unsure: true }) : match('same-value');
}

function compareSides(key: Chemistry, given: Chemistry, setting: Setting): Finding {
  if (key.length !== given.length || key.some((side, at) => side.length !== given[at]!.length)) {
    // "Na+ Cl-" may be a salt, written as its ions.
    const ions = key.flat().length === 1 && given.flat().some((it) => it.charge !== 0);
    return conflict('wrong-formula', { unsure: ions });
  }
  const pairs = key.flatMap((side, at) =>
    side.map((wanted) => {
      const judged = given[at]!.map((each) => ({
        finding: compareSpecies(wanted, each, setting),
        factor: each.count / wanted.count,
      }));
      return judged.find(({ finding }) => finding.kind === 'match' || finding.unsure) ?? judged[0]!;
    }),
  );
  const findings = pairs.map((pair) => pair.finding);
  const wrong = findings.find((it) => it.kind === 'conflict' && !it.unsure);
  if (wrong) return wrong;
  const { factor } = pairs[0]!;
  if (pairs.some((pair) => Math.abs(pair.factor - factor) > 1e-9)) return conflict('unbalanced');
  if (factor !== 1 && key.length === 1) return conflict('wrong-formula');
  // Twice the equation is balanced too, but seldom what is wanted.
  return (
    findings.find((it) => it.kind === 'conflict') ??
    findings.find((it) => it.unsure) ??
    match('same-value', { unsure: factor !== 1 })
  );
}

export const CHEMISTRY: Kind<Chemistry> = {
  name: 'formula',
  read(key, setting, stated) {
    // A key is typed, not dictated: "U S A" is no formula.
    if (!stated && (!/[A-Z][a-z]?[-A-Z\d(^+]/.test(key.text) || /\b[A-Z] [A-Z]\b/.test(key.text)))
      return undefined;
    const chemistry = soleValue(key, findChemistry(key.text, setting), setting);
    if (!chemistry || stated) return chemistry;
    const all = chemistry.flat();
    const { formula, charge, count } = all[0]!;
    if (all.length > 1) return all.some((it) => /[\da-z]/.test(it.formula)) ? chemistry : undefined;
    // Not "H1N1", the genotype "BB", "PCs" or "5 K".
    if (
      count !== 1 ||
      (/[a-z]1(?!\d)|^[A-Z]+s$|^([a-z])\1/i.test(formula) &&
        !/^[A-Z]s$|^CC|^[A-Z][a-z]+$/.test(formula))
    )
      return undefined;
    const compound =
      elementsOf(formula).length > 1 && /[\d(]|[a-z][A-Z]|[A-Z]{2}[a-z]/.test(formula);
    const ion =
      charge !== 0 &&
      (formula.length > 1 || Math.abs(charge) > 1) &&
      !/-\d$|^AB|^.\+\+/.test(key.text);
    // A lone symbol is a word to the rules, which know that its case counts.
    const named = (elementsOf(formula).length > 1 || charge !== 0) && hasCue('chemistry', setting);
    return compound || ion || named || MOLECULES.test(formula) ? chemistry : undefined;
  },
  find: (text, key, setting) =>
    findChemistry(
      text.text,
      setting,
      key.flat().flatMap((it) => elementsOf(it.formula)),
    ),
  compare: compareSides,
};
