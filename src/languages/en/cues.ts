import type { Cues } from '../language.js';

export const ENGLISH_CUES: Cues = {
  // "Spell" as an order or with its object; a form of a word; a translation; a text to correct.
  spelling:
    /(^|[.:?,] |\b(you|to|and|please) )spell\b|\bspel(ling|led|t)\b|\b(plural|singular|possessive|comparative|superlative|tense|participle|short)( form)? of\b|\b(conjugate|translate)\b(?! (acid|base))|\b(french|spanish|german|italian|latin)( word)?( for\b|[:?])|\bas a contraction|^correct\b|_ \(/i,
  punctuation:
    /\bpunctuate\b|\b(add|insert|put|rewrite|correct|fix)\b.{0,60}\b(punctuation|commas?|apostrophes?|capital letters?|speech marks)\b/i,
  // Capitals, a genotype, or what a program's text or output is.
  caseSensitive:
    /\bcapital letter|\bcapitali[sz]e\b|\bgenotype|\bkeyword\b|^(?=.*\b(python|java|c[+#])).*\b(print|output|evaluate|give in)/i,
  symbol: /\b(symbol|formula)/i,
  ordered:
    /\b((re)?order(ed)?(?<!in order(?= to\b))|sequence|rank|(re)?arrange|sort(?! of)|respectively|stages|steps|phases|chain|stands? for|co-?ordinates?|(a|de)scending|first\b.{1,60}\b(then|last|second)|(start|beginn)ing (with|from|at)|a to z|\w{2,20}(est|most) (first|to))\b|\b(alphabetic|chronologic)al|\b(least|most) (\w+ )?to\b|\bfrom\b.{1,40}wards?\b|__[^_]{1,200}__/i,
  // An order to give "a" or "any" thing, but not an equation, whose equals its reader knows.
  open: /\b(name|give|state|suggest|write|find|think of|choose|pick|select|list|identify|provide|type|enter|say|tell me|mention|offer|supply|come up with)( me| us| down)? (an?|any|one|another)\b(?! (\w+ )?(equation|expression|formula|inequality))|\b(an|one|another) example|\b(a|one) possible\b|\bwhat(.s| is) (one|another|an? (\w+ ){0,2}(number|multiple|factor)(?= ))\b|\bwhat (\w+ )?(could|might)\b|\bestimate\b/i,
  fewer: /\b(one|any|examples?|some|least|(name|give|state) an?)\b/i,
  count: /\b(two|three|four|five|six|[1-9])\b/i,
  several: /\b(name|state|give|list|suggest|identify|describe) (any )?(two|three|four|[2-4])\b/i,
  reason: /\b(explain|why|reason|justify)/i,
  notation:
    /\b(fraction|decimal|percentage|simplif\w+|simplest|lowest terms|mixed number|roman|standard form|scientific notation|in (words|figures|digits)|power of|a power|signature|convert|round(ed)?|significant)\b/i,
  change: /\b(r[io]se|fall|fell|drop|by how|change|differ|(in|de)crease)/i,
  division: /\b(formula|equation|ratio|fraction|units?|calculated?|expression)\b/i,
  markup: /\b(html|xml|markdown|markup)\b/i,
  mark: /\b(punctuat|symbol|operator)|((?<!\d )\bmark|comma|colon|stop|period)\b/i,
  verdict:
    /\b(true|false|right|wrong|correct|incorrect|agree|claims?|says?|said|thinks?|believes?|myth|statement|mistake|error|evaluate)\b|(^|[.?] )(is|are|do|does|did|can|will|was|were)\b/i,
};
