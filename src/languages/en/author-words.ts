import type { AuthorWords } from '../author-words.js';

const ANSWER = '(?:answer|response|opinion|idea|example|word)s?';
const LEARNER = '(?:student|pupil|candidate|learner)s?';
const SOURCE =
  '(?:rubric|mark(?:ing)? (?:scheme|guide)|text ?book|notes|page|p\\.|slide|chapter|above|below|attached|diagram|figure|solution|worksheet|model answer|answer key)';
const SAYING =
  '(?:mention|explain|state|identify|describe|include|refer|note|name|discuss|list|say|show|give|recogni[sz]e|understand|demonstrate|answer|write)';

export const ENGLISH_AUTHOR_WORDS: AuthorWords = {
  placeholder: new RegExp(
    `^(?:${[
      `(?:${LEARNER}'?s? )?${ANSWER} (?:will|may|can|might) vary`,
      `(?:${LEARNER}'?s? own|own|individual|personal|various) ${ANSWER}`,
      `(?:accept |allow )?any (?:other )?(?:reasonable|sensible|valid|suitable|acceptable|correct|appropriate|plausible) (?:${ANSWER}|explanation|suggestion|reason|point)`,
      `(?:see|refer to|check) (?:the |your )?${SOURCE}(?:,? (?:on )?${SOURCE})?(?: ?[\\w.]{0,3}\\d[\\w.-]*| above| below)?`,
      `(?:teacher|marker)(?:'s)? (?:to (?:check|mark|assess)|discretion|judge?ment)`,
      'open[- ]ended(?: question)?|todo|tb[acd]|n/a|x{3,}|\\?{2,}',
    ].join('|')})[.!]?$`,
    'i',
  ),
  direction: new RegExp(
    `^(?:(?:the |a )?(?:good |full |correct |complete )?(?:${LEARNER}|answers?|responses?) (?:should|must|needs? to|ought to|(?:is|are) expected to) (?:be able to |\\w+ly )?${SAYING}\\b|(?:award|give) (?:full |a |one |\\d )?(?:marks?|credit|points?) (?:if|for|to)\\b|(?:should|must) mention\\b)`,
    'i',
  ),
  report:
    /^(?:(?:correctly|clearly) )?(?:mentions|identifies|(?:explains|states|notes|recogni[sz]es|describes) (?:that|how|why)|(?:some )?mention of|(?:the )?idea that)\b/i,
  offers: /\b(?:or|following|these|which is|choose|select|pick|underline)\b|[:"]/i,
  denyTerm: (key) => `not ${key}`,
  denyStatement: (key) => `It is not true that ${key}`,
};
