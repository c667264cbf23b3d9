/** The English words around exact values. */

import type { ValueWords } from '../value-words.js';
import { englishNotations } from './notations.js';

const IRREGULAR: Record<string, string[]> = {
  "can't": ['can not'],
  cannot: ['can not'],
  "won't": ['will not'],
  "shan't": ['shall not'],
  "let's": ['let us'],
};
const ENDINGS: Record<string, string[]> = {
  "n't": ['not'],
  "'m": ['am'],
  "'re": ['are'],
  "'ve": ['have'],
  "'ll": ['will', 'shall'],
  "'d": ['would', 'had'],
  "'s": ['is', 'has'],
};

function expand(word: string): string[] {
  if (Object.hasOwn(IRREGULAR, word)) return IRREGULAR[word]!;
  const [, head, ending] = /^(\w+?)(n't|'(?:m|re|ve|ll|d|s))$/.exec(word) ?? [];
  // After a noun, "'s" is mostly a possessive.
  const owns = ending === "'s" && !/^(it|s?he|that|t?here|wh\w+|how)$/.test(head!);
  return ending && !owns ? ENDINGS[ending]!.map((full) => `${head} ${full}`) : [];
}

export const englishValueWords = (): ValueWords => ({
  notations: englishNotations(),
  cues: {
    date: /\b(when|date|year|decade|century)\b/i,
    year: /\b(what|which) year\b/i,
    time: /\b(time|when|clock|watch|arrives?|[ap]\.?m)\b/i,
    clock: /\b(12|24|twelve|four)[- ]?h(ou)?r\b|\bam (or|and) pm\b|\bdigital\b/i,
    money:
      /[£$€¢]|\d ?p\b|\b(costs?|price|pa(y|ys|id)|change|spen[dt]s?|money|coins?|pence|cents)\b/i,
    ratio: /\b(ratio|scale|odds|proportion|score)\b/i,
    range:
      /\b(range|interval|limits|between (what|which)|from (what|when)|how long|years|period)\b/i,
    form: /\b(expand|factori[sz]e|factor(ed)?|simplif\w+|simplest|multiply out|subject|rearrange|form|rationali[sz]e|completing|complete the square|single fraction|product of)\b/i,
    chemistry: /\b(formula|symbol|chemical|ions?|molecule|compound|element|gas|acid|equation)\b/i,
    states: /\bstate symbols?\b|\bstates\b/i,
    code: /\b(python|java(script)?|typescript|sql|html|css|php|bash|shell|linux|unix|git|terminal|command|code|statement|program)\b|\bc[+#]|\bprint\(/i,
    person:
      /\b(who(m|se)?|(which|what|name the)( \S+){0,3} (person|man|woman|author|writer|poet|novelist|playwright|artist|painter|composer|scientist|\w+ist|\w+ician|inventor|explorer|astronaut|president|minister|chancellor|leader|philosopher|general|actor|actress|singer|character))\b/i,
    place:
      /\b(where|country|state|city|capital|town|river|mountain|ocean|sea|lake|island|continent|desert)\b/i,
    wh: /\b(what|which|who|how|name|give|write|symbol|letter)\b(?!.*\b(true|yes)\b)/i,
    contraction: /\b(contract(ion|ed)?s?|apostrophes?|(short(ened)?|full|long) form|in full)\b/i,
  },
  words: {
    filler:
      /^(about|around|approx|approximately|roughly|circa|ca|exactly|each|total|altogether|accept|allow|any|anything|anywhere|value|values|answer|inclusive|all|probably|definitely|got|get|gets|equals?|comes|left|year|point|ans|result|solution)$/,
    measuring: /^(remaining|back|away|long|old|tall|high|wide|deep|sharp)$/,
    roughly: /^(about|around|approx(imately)?|roughly|circa|ca|[~≈])$/,
    shift:
      /^(before|after|until|till|since|than|less|fewer|more|over|under|above|below|least|most|twice|double|triple|half|times|x|multiplied|divided|plus|minus|negative|except|between|ago|later|earlier|next|previous|following|squared|cubed|root|power|out|opposite|but|if|unless|wrong|instead|rather|nearly|almost|beyond|outside|pre|post|per)$/,
    turning:
      /^(los[et]s?|owe[sd]?|doubts?|den(y|ies)|beg[aiu]ns?|start(s|ed)?|end(s|ed)?|exceeds?|miss(es|ed)?|lacks?|(in|de)crease[sd]?)$/,
    symbolised: /ium$|^tungsten$/,
    counting:
      /^(first(ly)?|second(ly)?|third(ly)?|fourth|fifth|next|last(ly)?|finally|followed|comes?|goes|plus|both|too|well|order|step|stage|gap|blank|answers?|needs?|all|afterwards)$/,
    reordering:
      /^(before|after|when|once|because|since|if|earlier|preceded|follow(s|ing)|backwards|reversed?|but|except)$/,
    title:
      /^(sir|dame|dr|doctor|prof|professor|mr|lord|king|queen|emperor|empress|president|general|captain|admiral|pope|saint|st|rev|reverend)$/,
    designator: /^(mount|mt|river|lake|ocean|sea|desert|mountains|planet|the)$/,
    particle: /^(van|von|de|da|di|del|della|der|den|du|la|le|bin|ibn|al|el|of|the|upon|on)$/,
    qualifier:
      /^(new|old|(north|south|east|west)(ern)?|central|upper|lower|great(er)?|little|equatorial|democratic|jr|junior|sr|senior|elder|younger|mrs|lady|miss|[ivx]{1,4})$/,
    group:
      /^(united|union|states?|kingdom|empire|republic|city|party|army|navy|forces?|company|brothers|sisters|family|church|nations?|court|council|congress|parliament|house|senate|government|bank|university|club|team|league|powers|people|islands?|\w+[ai]ns)$/,
  },
  truth: [
    {
      pattern: /(?:not|isn'?t|aren'?t) (?:true|correct|right)\b|untrue\b|incorrect\b/iy,
      value: false,
      family: 'true',
    },
    { pattern: /(?:not|isn'?t) (?:false|wrong)\b/iy, value: true, family: 'true' },
    {
      pattern: /(?:true+|ture|tru|treu|rtue|correct|right(?!\W*\w)|t(?![\w'/-]))\b/iy,
      value: true,
      family: 'true',
    },
    {
      pattern: /(?:false+|flase|fasle|fales|fals|flse|fase|wrong|f(?![\w'/-]))\b/iy,
      value: false,
      family: 'true',
    },
    { pattern: /(?:yes+|yeah|yep|yup|yea|y(?=\W*$))\b/iy, value: true, family: 'yes' },
    {
      pattern:
        /(?:nope|nah|n(?=\W*$)|no+(?=\W*$|\s*[^\w\s]|\n| (?:it|its|they|he|she|you|we|i|there|that|the|because|as|since|not)\b))\b/iy,
      value: false,
      family: 'yes',
    },
  ],
  option: /option|choice|letter|answer/,
  nicknames: [
    'william bill billy will',
    'robert bob bobby rob',
    'richard dick rick',
    'theodore teddy ted',
    'edward ted eddie ed',
    'james jim jimmy',
    'john jack johnny',
    'joseph joe',
    'thomas tom',
    'anthony tony',
    'charles charlie chuck',
    'henry harry hank',
    'michael mike mick',
    'abraham abe',
    'margaret maggie peggy',
    'elizabeth liz betty bess',
    'catherine katherine kate',
  ],
  expand,
});
