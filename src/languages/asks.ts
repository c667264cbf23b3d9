/** What a question asks for, where that changes a rule. */

import type { Language } from './language.js';

const ENGLISH = {
  spelling:
    /\bspell(ing|ed|t)?\b|\b(plural|singular)( form)? of\b|\b(past|present|future) (tense|participle)( form)? of\b/i,
  division: /\b(formula|equation|ratio|fraction|units?|calculated?|expression)\b/i,
  notation:
    /\b(fraction|decimal|percentage|simplif\w+|simplest|lowest terms|mixed number|roman|standard form|scientific notation|in (words|figures|digits)|power of|a power|signature|convert|round(ed)?|significant)\b/i,
  order:
    /\b(first|then|next|rank|arrange|sort|respectively|stages|steps|phases|stands? for|chain|and|from|start\w*|begin\w*|title|called|film|book|song)\b/i,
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
  order: /sortier|erst|phasen|stadien|schritte|kette|beginn|titel|\b(und|von|dann|steht|heißt)\b/i,
  some: /\bein(e[ns]?|s|ige)?\b|beispiel|mindestens/i,
  all: /\balle\b/i,
  several: /\b(nennen?|gib|geben|beschreiben?)( sie)? (zwei|drei|vier|[2-4])\b/i,
};

/** These are tried in any language, since a short German question may pass for English. */
const SHARED = {
  /** To "Name a prime", the key is only one of the right answers. */
  any: /(name|give|state|suggest|write( down)?|find|think of) (an?y?|one) |an example|a possible|estimate|(nenne|gib|schreibe|n sie) ein/i,
  sequence: /\b((re)?order|sequen|[ck]o-?ordinat)|ordne|folge/i,
  /** In a language exercise, an ending, an accent or an article may be the whole point. */
  wordForm:
    /plural|possessive|(compar|superl|akkus|\bd)ativ|suffix|conjugat|translate|^correct|_ \(|(french|spanish|german|latin)( for|[:?])|contraction|short form|genitiv|präsens|perfekt\b|setze\b|ergänze|korrigier/i,
  /** In code, "true" is not "True" and "prints" is not "print". */
  code: /python|java|\bc[+#]|keyword/i,
  punctuating:
    /\bpunctuate\b|\b(add|insert|put|rewrite|correct|fix)\b.{0,60}\b(punctuation|commas?|apostrophes?|capital letters?|speech marks)\b/i,
  capitals: /capital/i,
  /** A punctuation mark may be the answer. */
  mark: /punctuat|symbol|operator|zeichen|((?<!\d )\bmark|omma|colon|stop|period|punkt)\b/i,
  reason: /explain|why|reason|justify|warum|begründ/i,
  /** It offers a claim, which an answer may reject. */
  judgement:
    /\b(true|false|right|wrong|correct|incorrect|agree|claims?|says?|said|thinks?|believes?|myth|statement|mistake|error|evaluate)\b|(^|[.?] )(is|are|do|does|did|can|will|was|were)\b/i,
  change: /r[io]se|fall|drop|by how|change|differ|crease|änder|stieg/i,
  genotype: /genotype/i,
  symbol: /symbol|formula/,
};

type Topic = keyof typeof ENGLISH | keyof typeof SHARED;

/**
 * The wide topics add mere hints ("and", "least") to a narrow one. That is enough to hold back a
 * rule on lists, but would keep too many wrong numbers from theirs.
 */
const NARROWER: Partial<Record<Topic, Topic>> = { order: 'sequence', some: 'any' };

export function asksFor(topic: Topic, question: string, language: Language): boolean {
  const patterns: Partial<Record<Topic, RegExp>> =
    topic in SHARED ? SHARED : language.tag === 'de' ? GERMAN : ENGLISH;
  const narrower = NARROWER[topic];
  return patterns[topic]!.test(question) || (!!narrower && asksFor(narrower, question, language));
}
