/** What a question asks for, where that changes a rule. */

import type { Style } from './passage.js';

const ENGLISH = {
  spelling:
    /\bspell(ing|ed|t)?\b|\b(plural|singular)( form)? of\b|\b(past|present|future) (tense|participle)( form)? of\b/i,
  division: /\b(formula|equation|ratio|fraction|units?|calculated?|expression)\b/i,
  notation:
    /\b(fraction|decimal|percentage|simplif\w+|simplest|lowest terms|mixed number|roman|standard form|scientific notation|in (words|figures|digits)|power of|a power|signature|convert|round(ed)?|significant)\b/i,
  order:
    /\b(order|sequence|first|then|next|rank|arrange|sort|respectively|stages|steps|phases|stands? for|chain|coordinates?|and|from|start\w*|begin\w*|title|called|film|book|song)\b/i,
  some: /\b(one|any|examples?|some|least|(name|give|state) an?)\b/i,
  all: /\b(list|all( of)? the)\b/i,
  several: /\b(name|state|give|list|suggest|identify|describe) (any )?(two|three|four|[2-4])\b/i,
};

const GERMAN: typeof ENGLISH = {
  spelling:
    /wie schreibt man|buchstabier|konjugier|deklinier|\bendung|\b((in d..|ins|bilde d..) |(?=\S+ von ))(plural|mehrzahl|singular|einzahl|präteritum|partizip|genitiv|dativ|akkusativ)(form)?\b/i,
  division: /formel|gleichung|verhältnis|bruch|einheit|rechne/i,
  notation:
    /bruch|dezimal|(in|als) (prozent|wort|ziffer)|kürz|römisch|runde|wandle|potenz|schreibweise/i,
  order:
    /folge|ordne|sortier|erst|phasen|stadien|schritte|kette|koordinat|beginn|titel|\b(und|von|dann|steht|heißt)\b/i,
  some: /\bein(e[ns]?|s|ige)?\b|beispiel|mindestens/i,
  all: /\balle\b/i,
  several: /\b(nennen?|gib|geben|beschreiben?)( sie)? (zwei|drei|vier|[2-4])\b/i,
};

export function asksFor(topic: keyof typeof ENGLISH, question: string, style: Style): boolean {
  return (style.german ? GERMAN : ENGLISH)[topic].test(question);
}
