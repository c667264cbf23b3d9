/** The words of English mark schemes. */

import { cue, WORD, type CuePattern, type SchemeWords } from '../scheme-words.js';

const COUNT = '(?:10|[1-9]|one|two|three|four|five|six|seven|eight|nine|ten)';
const N = `(?<![.,/])(\\d?\\.5|0\\.[27]5|(?:\\d )?1/2|1?\\d|20|half(?: a)?|${COUNT})`;
const MARKS = '(?:marks?|mks?)';
const POINTS = '(?:points?|pts?)';
const UNIT = `(?:${MARKS}|${POINTS})`;
const AWARD = '(?:(?:award|give|score|worth|gets?|earns?|scores) )?';
const GOOD = '(?:valid|sensible|reasonable|suitable|correct|relevant|appropriate|plausible)';
const ANSWER =
  '(?:answers?|responses?|points?|items?|reasons?|examples?|ideas?|suggestions?|alternatives?|bullets?(?: points?)?|ones?)';
const ACCEPT = '(?:accept|allow|credit|condone)';
const DO_NOT = "(?:do not|don't|dont|never)";
const AFTER_ACCEPT = '(?<=\\b(?:accept|allow) [^;\\n]{1,60} )(?<! or | and | but | to )';
/** The rest of a clause. */
const REST = '[^.;\\n()[\\]]{0,160}';
/** "Students should name" before "three of the following". */
const ASK = `(?:(?:(?:students?|candidates?|pupils?|answers?) )?(?:(?:should|must|may|needs?)(?: to)? )?(?:${ACCEPT}|name|give|list|state|include|mention|choose|needs?) )?(?:at least )?`;

const marks = (): CuePattern[] => [
  {
    kind: 'levels',
    pattern: cue`levels? of response|indicative content|\d\d? ?(?:-|to) ?\d\d? ${MARKS}`,
  },
  {
    kind: 'levels',
    pattern: cue`(?:level|band|L) ?\d:? ?[([]\d\d?(?: ?- ?\d\d?(?: ${UNIT})?| ${UNIT})[)\]]`,
  },
  { kind: 'levels', pattern: cue`\d\d? ?- ?\d\d? ${POINTS}(?=:)` },
  {
    kind: 'instruction',
    pattern: cue`(?:max(?:imum)?\.?|only) (?:of )?${N}(?: ${UNIT})? (?:if|unless|without|when|where) ${REST}`,
    loose: true,
  },
  {
    kind: 'instruction',
    pattern: cue`(?:deduct|lose|subtract|take off|minus) ${N} ${UNIT}${REST}|penali[sz]e ${REST}`,
    at: 'start',
    loose: true,
  },
  {
    kind: 'instruction',
    pattern: cue`must be (?:spel(?:led|t) correctly|correctly spel(?:led|t))|correct spelling (?:only|(?:is )?(?:required|needed|essential))|spelling (?:must be correct|counts)`,
    at: 'alone',
  },
  { kind: 'instruction', pattern: cue`(?<=[([])dep(?: on ${REST})?(?=[)\]])`, loose: true },
  {
    kind: 'total',
    pattern: cue`(?:total|out of|in total)(?: ${UNIT})?:? (?:= |of )?${N} ${UNIT}|total ${MARKS}:? ?(\d\d?)|(?:total for (?:the |this )?question(?: \d\d?)?|question total)(?::| =| is)? (\d\d?)(?: ${MARKS})?|(?<=^|\n)marks?: (\d\d?)(?=\n|$)`,
  },
  {
    kind: 'total',
    pattern: cue`${N} ${UNIT} (?:in )?(?:total|all|available|altogether)`,
    at: 'start',
  },
  { kind: 'total', pattern: cue`total:? (?:= )?${N}`, at: 'alone', loose: true },
  {
    kind: 'sub-ceiling',
    pattern: cue`sub[ -]?max\.? ${N}(?: ${UNIT})?(?: for ${WORD}(?: ${WORD})?)?`,
  },
  {
    kind: 'ceiling',
    pattern: cue`${AWARD}(?:(?:up )?to )?(?:a )?(?:max(?:imum)?[.:]?|up to) ?(?:of )?${N} ${MARKS}(?: for)?|${N} ${MARKS} max(?:imum)?|(?:up )?to a max(?:imum)?\.? of ${N}(?: ${UNIT})?`,
  },
  {
    kind: 'ceiling',
    pattern: cue`${AWARD}(?:(?:up )?to )?(?:a )?(?:max(?:imum)?[.:]?|up to) ?(?:of )?${N}(?: ${POINTS})?(?: from| of)?|${N}(?: ${POINTS})? max(?:imum)?`,
    at: 'end',
    loose: true,
  },
  { kind: 'ceiling', pattern: cue`max(?:imum)?[.:]? ?[([]([1-9])[)\]]`, at: 'end', loose: true },
  {
    kind: 'each',
    pattern: cue`${AWARD}${N} ?${MARKS} (?:each|apiece|(?:for each|per)(?: of the following| of| ${GOOD}(?: ${WORD})?| ${ANSWER}(?: (?:made|given|named|stated|listed|identified|mentioned))?| (?!up |to )${WORD}(?=[,.:)\n]| (?:up )?to| max|$))?)(?: for| from)?`,
  },
  {
    kind: 'each',
    pattern: cue`${AWARD}${N} ?(?:${POINTS} )?(?:each|apiece|for each(?: of)?|per ${ANSWER})(?: ${GOOD})?(?: ${ANSWER})?(?: for| from)?`,
    at: 'end',
    loose: true,
  },
  {
    kind: 'each',
    pattern: cue`${AWARD}${N} ${POINTS} (?:each(?: for)?|for each(?: of)?)`,
    at: 'start',
    loose: true,
  },
  {
    kind: 'each',
    pattern: cue`${N} ${POINTS} (?:for each|per) ${GOOD} ${WORD}|(?<=[([])${N} ${POINTS} (?:for each|per) ${WORD}`,
    at: 'end',
    loose: true,
  },
  {
    kind: 'each',
    pattern: cue`each (?:${GOOD} )?(?:${ANSWER} )?(?:is worth|worth|earns|gets|scores|=) ${N} ${UNIT}`,
    at: 'start',
    loose: true,
  },
  {
    kind: 'part-mark',
    pattern: cue`(?:${ACCEPT}|only) ${N} ${UNIT} (?:only )?(?:for|if)|${N} ${UNIT} only (?:for|if)`,
  },
  {
    kind: 'part-mark',
    pattern: cue`(?:if (?:(?:the )?answer is )?(?:wrong|incorrect|not)|otherwise),? ${AWARD}${N} ${UNIT} (?:for|if)`,
  },
  {
    kind: 'mark',
    pattern: cue`${AWARD}(?:(?:an? |the )?(?:first|second|third|fourth|1st|2nd|3rd|4th|further|additional|other|final)|another|one more|a|full) ${MARKS}(?= for| if|:)`,
    loose: true,
  },
  { kind: 'mark', pattern: cue`(?:for )?${AWARD}${N} ?${MARKS}`, loose: true },
  { kind: 'mark', pattern: cue`${AWARD}${N} ?${POINTS}`, loose: true },
];

const menus = (): CuePattern[] => [
  {
    kind: 'menu',
    pattern: cue`${ASK}any (${COUNT})(?: ${WORD}){0,3}? (?:from|of)(?: the following| these| the list)?(?: below| ${WORD})?(?: (?:are|is) (?:acceptable|accepted|correct|needed|required))?(?= ?[:\n•]| [-([])`,
  },
  {
    kind: 'menu',
    pattern: cue`${ASK}any (${COUNT})(?! for )(?: ${WORD}){0,3}(?= ?:)`,
    at: 'start',
    loose: true,
  },
  {
    kind: 'menu',
    pattern: cue`${ASK}(${COUNT})(?: ${ANSWER})? (?:from|of)(?: (?:the following|these)(?: ${WORD})?| ${COUNT}(?=:))?(?= ?[:\n•]| [-([]| for ${COUNT} ${UNIT})`,
    loose: true,
  },
  {
    kind: 'menu',
    pattern: cue`${ASK}any (${COUNT})(?: ${GOOD})?(?: ${WORD})? from(?: the following)?`,
    loose: true,
  },
  {
    kind: 'menu',
    pattern: cue`${ASK}any (${COUNT})(?: ${WORD})? ${ANSWER}(?=,? (?:such as|e\.g|including))`,
    at: 'start',
    loose: true,
  },
  {
    kind: 'menu',
    pattern: cue`${ASK}(?:any )?(${COUNT}) (?:of|from)(?! (?:the|these|those|them|its|his|her|their|our|your|my|us|you|which|whom|several|many|each|an? (?:pair|group|set|number|kind|type|class|category|series|few)|${COUNT}|\d{2,9})\b)`,
    at: 'start',
    loose: true,
  },
  {
    kind: 'menu',
    pattern: cue`${ASK}any (${COUNT})(?: (?:of|from) (?:these|the above)| ${GOOD} ${ANSWER})?(?: (?:will do|needed|required))?(?: for(?= \d)|(?= for ${COUNT} ${UNIT}))?`,
    at: 'end',
    loose: true,
  },
  {
    kind: 'menu',
    pattern: cue`any (${COUNT})(?= (?:for|=) ${COUNT} ${UNIT})`,
    at: 'start',
    loose: true,
  },
  {
    kind: 'menu',
    pattern: cue`(${COUNT}) (?:needed|required)|needs? (?:any )?(${COUNT})`,
    at: 'alone',
    loose: true,
  },
  {
    kind: 'menu',
    pattern: cue`${ASK}(?:any|either) (?:of|from)(?: the following| these)?(?= ?[:\n•])`,
    at: 'start',
    loose: true,
  },
];

const notes = (): CuePattern[] => [
  {
    kind: 'carried-error',
    pattern: cue`(?:${ACCEPT} )?(?:e\.?c\.?f\.?(?= from| for| on| if| appl| allow|[.;,)\]\n]|$)|errors? carried forward|own figure rule|OFR)${REST}`,
    loose: true,
  },
  {
    kind: 'carried-error',
    pattern: cue`${ACCEPT} (?:ecf|ft|follow[ -]through)${REST}|(?:ft|follow[ -]through) (?:from|their|on their) ${REST}`,
  },
  {
    kind: 'method-marks',
    pattern: cue`method ${MARKS}${REST}|${MARKS} for (?:the |correct )?(?:method|working)${REST}`,
  },
  { kind: 'open', pattern: /\bAVP\b(?=[.;,)\]\n]| e\.g| [;([]|$)/g, loose: true },
  {
    kind: 'open',
    pattern: cue`(?:student |students' )?(?:answers|responses) (?:will|may|can|might) vary|(?:student|pupil|candidate|learner)'?s'? own ${ANSWER}`,
    at: 'start',
  },
  {
    kind: 'open',
    pattern: cue`(?:(?:also )?(?:${ACCEPT}|reward)|or) (?:any |all )?(?:other (?:${GOOD} ${WORD}|${ANSWER})|${GOOD} ${ANSWER})(?! (?:e\.g|such|that|like|between|in the))${REST}`,
  },
  {
    kind: 'open',
    pattern: cue`(?:any other|other) ${GOOD} ${WORD}(?: (?:are |is )?(?:also )?(?:accepted|acceptable|possible|allowed))?|other ${ANSWER} (?:are )?possible|(?:this |the )?list is not (?:exhaustive|complete)`,
    at: 'alone',
  },
  { kind: 'open', pattern: cue`any ${GOOD} (?:answer|response)`, at: 'alone' },
  {
    kind: 'open',
    pattern: cue`${ACCEPT} (?:any )?other(?! people|s)(?: ${WORD}){1,3}`,
    at: 'alone',
    loose: true,
  },
  { kind: 'open', pattern: cue`etc\.?`, loose: true },
  {
    kind: 'harmless',
    pattern: cue`o\.?w\.?t\.?t\.?e|or words to that effect|or reverse argument|${ACCEPT} (?:the )?(?:converse|reverse argument)`,
  },
  {
    kind: 'harmless',
    pattern: /(?<=[\p{Ll}\d)] ?[ /(]|\/ |; )(?:AW|ORA|o\.?e)\b(?=[.;,)\]\n]| [;([\dA-Z]|$)/gu,
  },
  {
    kind: 'harmless',
    pattern: cue`(?:${ACCEPT}|or) (?:any )?(?:similar|equivalents?|synonyms)(?: (?:wording|phrasing|${ANSWER}))?`,
    at: 'alone',
  },
  {
    kind: 'harmless',
    pattern: cue`${ACCEPT} (?:any )?(?:other|different|alternative) (?:wordings?|phrasings?)${REST}|(?:both|all(?: ${COUNT})?)(?: parts)? (?:are )?(?:needed|required) for (?:the|1|one) ${MARKS}`,
  },
  {
    kind: 'harmless',
    pattern: cue`(?:(?:minor )?(?:spelling(?: errors| mistakes)?|misspellings|typos)|(?:surname|last name)(?: only| alone)?) (?:is |are )?(?:fine|ok|okay|acceptable|allowed|accepted|enough|sufficient|not important)`,
    at: 'alone',
  },
  {
    kind: 'harmless',
    pattern: cue`or (?:similar|equivalent)(?: wording)?|ora|cao|isw|wtte`,
    at: 'end',
    loose: true,
  },
  {
    kind: 'harmless',
    pattern: cue`(?:${ACCEPT} )?(?:${ANSWER} )?(?:in )?(?:any|either) order|order (?:does not|doesn't) matter|(?:both|all(?: ${COUNT})?)(?: parts)? (?:are )?(?:needed|required)(?: for (?:the|1|one|full) ${UNIT})?`,
    at: 'end',
    loose: true,
  },
  {
    kind: 'harmless',
    pattern: cue`(?:${ACCEPT}|ignore|${DO_NOT} penali[sz]e) (?:any |minor |small |phonetic |incorrect |poor |close |recognisable |reasonable ){0,2}(?:mis-?)?(?:spellings?|case|capitals|capitali[sz]ation|punctuation|grammar|typos)${REST}`,
    at: 'start',
  },
  {
    kind: 'harmless',
    pattern: cue`${ACCEPT} (?:either )?(?:initials|abbreviations|full names|surnames?|symbols|words|singular|plurals?)(?: (?:only|alone|(?:or|and) ${WORD}(?: ${WORD})?))?|spelling (?:does not|doesn't) (?:count|matter)`,
    at: 'alone',
  },
  {
    kind: 'harmless',
    pattern: cue`in words or (?:in )?(?:symbols|figures)|(?:${WORD} ){0,2}${MARKS} (?:is|are) independent|mark independently`,
    loose: true,
  },
  {
    kind: 'harmless',
    pattern: cue`(?:(?:additional |extra )?guidance|note|nb):(?= (?:${ACCEPT}|ignore|reject|${DO_NOT}))|no other answers?(?: (?:is |are )?(?:accepted|allowed))?`,
    at: 'start',
  },
  {
    kind: 'ordered',
    pattern: cue`(?:${ANSWER} )?(?:must be )?(?:in )?(?:this|that|the correct|the right|correct) order(?: only)?|order matters`,
    at: 'alone',
    loose: true,
  },
  {
    kind: 'instruction',
    pattern: cue`(?:note|nb|n\.b\.|guidance):? (?!${ACCEPT}|ignore|reject|${DO_NOT})${REST}|(?:the )?(?:candidates?|students?|answers?|responses?) (?:must|should) (?:not|be|have|show) ${REST}|must (?:have|see|show|be|include) ${REST}`,
    at: 'start',
    loose: true,
  },
];

const riders = (): CuePattern[] => [
  {
    kind: 'refuse',
    pattern: cue`(?:${DO_NOT} (?:${ACCEPT}|award(?: (?:a |the )?${UNIT})?(?: for| if)?|give (?:a |the )?(?:${UNIT}|credit) (?:for|if))|reject|disallow)`,
    at: 'start',
    loose: true,
  },
  {
    kind: 'refuse',
    pattern: cue`(?:no|0|zero) (?:${MARKS}|credit)(?: for| if|(?=:| -))|(?:no|0|zero) ${POINTS}(?: for| if|(?=:| -))|(?:not(?: accept(?:ed|able)| allowed)?|unacceptable|incorrect|wrong)(?: answers?)?(?=:)`,
    at: 'start',
  },
  {
    kind: 'refuse',
    pattern:
      /(?<!\b(?:is|are|was|were|do|does|did|can|will|must|should|ha[sd]|have|it's|AND|OR|DO) )\bNOT\b(?=:? ['"]?\w+ ?[a-z])|(?<=[([]|; |[.\n] ?(?=N)| - |\(not [^()]{1,40}, |\b(?:[Aa]ccept|[Aa]llow) [^.;\n]{1,80}(?:,| but) )[Nn]ot\b(?! (?:only|necessarily|always|all|to|be|a lot|very|needed|required|shown|including|enough|really|much|many|at|in|if|yet|sufficient|accept\w*)\b)/g,
    loose: true,
  },
  {
    kind: 'refuse',
    pattern: /(?<=[;\n(] ?|[;\n(] ?A [^;\n]{1,80} )R[:.]?(?= [\p{Ll}'"]\p{L})/gu,
    loose: true,
  },
  { kind: 'ignore', pattern: /(?<=[;\n(\])] ?)NE[:.]?(?= [\p{Ll}'"]\p{L})/gu, loose: true },
  // One rider may run on into the next: "allow drag ignore friction".
  { kind: 'ignore', pattern: cue`${AFTER_ACCEPT}ignore`, loose: true },
  { kind: 'refuse', pattern: cue`${AFTER_ACCEPT}(?:reject|${DO_NOT} ${ACCEPT})`, loose: true },
  {
    kind: 'accept',
    pattern:
      /(?<=[;\n(] ?)A[:.]?(?= [\p{Ll}'"]\p{L})(?=[^]{0,200}(?:[;\n] ?[RI][:.]? | R \p{Ll}{2}))/gu,
    loose: true,
  },
  {
    kind: 'ignore',
    pattern:
      /(?<=[;\n(] ?)I:?(?= [\p{Ll}'"]\p{L})(?:(?<=[;\n(] ?[AR]:? [^]{0,200})|(?=[^]{0,200}[;\n] ?R:? ))/gu,
    loose: true,
  },
  { kind: 'ignore', pattern: cue`ignore|disregard`, at: 'start', loose: true },
  { kind: 'ignore', pattern: cue`(?:insufficient|not enough|too vague)(?=:)`, at: 'start' },
  {
    kind: 'accept',
    pattern: cue`(?:(?:we |you (?:may |can )?)?also |you may )?(?:accept|allow|condone)(?: also)?|also credit|credit(?= ['"]| references?| answers?)`,
    at: 'start',
    loose: true,
  },
  {
    kind: 'accept',
    pattern: cue`(?:also )?(?:acceptable|accepted|allowed)(?: answers?)?(?=:)|also (?:correct|ok|okay|fine|right)(?=:)|alternative answers?(?=:)`,
    at: 'start',
  },
  {
    kind: 'accept',
    pattern: cue`(?:(?:is|are) (?:also )?|also )(?:fine|ok|okay|acceptable|accepted|allowed)(?: too)?|also counts|(?:can|may|should) (?:also )?be accepted|(?:(?<!ly )accepted|is (?:enough|sufficient))(?=\))`,
    at: 'end',
    follows: true,
    loose: true,
  },
  {
    kind: 'ignore',
    pattern: cue`(?:(?:is|are) )?(?:not enough|insufficient|not sufficient|too vague)`,
    at: 'end',
    follows: true,
    loose: true,
  },
  {
    kind: 'refuse',
    pattern: cue`(?:(?:is|are) )?not (?:accepted|acceptable)|(?:should not|must not|cannot) be accepted|scores (?:0|zero)|(?:gets?|scores?|earns?|=) (?:no|0|zero) ${UNIT}|(?:does not|doesn't|do not|don't) count|is (?:wrong|incorrect)`,
    at: 'end',
    follows: true,
    loose: true,
  },
];

export const englishSchemeWords = (): SchemeWords => ({
  signs: {
    mark: /(?:\d|\b)(?:marks?|mks?|points?|pts?)\b/i,
    'part-mark': /(?:mark|point|pt)s? (?:only|for|if)/i,
    each: /\b(?:each|apiece|per)\b/i,
    menu: /\b(?:any|either|needs?|needed|required)\b|(?:\d|one|two|three|four|five|six|seven|eight|nine|ten)(?: \w+)? (?:of|from)\b/i,
    ceiling: /max|up to/i,
    'sub-ceiling': /sub.?max/i,
    total: /total|marks?:|out of|\ball\b|available|altogether/i,
    accept: /accept|allow|enough|sufficient|condone|credit|alternative|also|fine|\bok|[;\n(] ?A\b/i,
    ignore: /ignore|disregard|sufficient|enough|vague|\bNE\b|[;\n(] ?I\b/i,
    refuse: /\b(?:no|not|never|zero|0|R)\b|n'?t\b|reject|disallow|unacceptable|incorrect|wrong/i,
    harmless:
      /no other|reject|guidance|w\.?t\.?t|effect|verse|\b(?:aw|ora|o\.?e|cao|isw)\b|similar|equivalent|synonym|order|needed|required|accept|allow|credit|condone|ignore|penali|spelling|typos|surname|last name|in words|independent/i,
    open: /AVP|vary|own |any \w+ (?:ans|res)|condone|other|accept|allow|credit|reward|exhaustive|not complete|etc\b/i,
    ordered: /order/i,
    levels: /level|band|\bL ?\d|indicative|\d ?(?:-|to) ?\d+ (?:m|p)/i,
    'carried-error': /e\.?c\.?f|carried|own figure|OFR|\bft\b|follow.through/i,
    'method-marks': /method|working/i,
    instruction:
      /max|only \w+ (?:m|p|if)|deduct|lose|subtract|take off|minus|penali|note|\bn\.?b|guidance|must|should|spelling|\bdep\b/i,
  },
  // prettier-ignore
  numbers: {
    half: 0.5, 'half a': 0.5, a: 1, an: 1, one: 1, two: 2, three: 3, four: 4, five: 5, six: 6,
    seven: 7, eight: 8, nine: 9, ten: 10,
  },
  cues: [...marks(), ...menus(), ...notes(), ...riders()],
  phrases: {
    leadsPoint: /^ ?(?:for|if)\b/i,
    leadIn:
      /^(?:(?:for|if|and|so|plus|then|because|therefore|either) ){0,2}(?:(?:must|should) (?:mention|include|say|state|name) (?:both |that )?|needs? both )?(?:(?:the )?(?:student|candidate|answer|response) (?:(?:must|should) )?)?(?:(?:correctly )?(?:mentions?|mentioning|stating|saying|naming|names(?= the| an? )|identifying|identifies|explaining|(?:states?|says?|explains?)(?= that)|(?:the )?idea(?= that| of)|(?:a )?(?:reference|ref\.?) to)(?: that| of)? )?/i,
    leadOut: /,? (?:and|but|plus|or)$|(?<=\d) only$/i,
    filler:
      /^(?:(?:(?:must|should) (?:include|mention|contain)|look for|such as|including|mark scheme|model|sample|possible|expected|correct|suggested|key|marking|answers?|points?|include|may|could|and|plus|then|also|but|or|for|from|either|with|the|following|e\.?g\.?)[ ,:]*)*$/i,
    prose:
      /^(?:it|its|them|him|her|his|you|your|their|our|this|that|these|those|to|for|time|what|when|and|or|of|by|is|are|H0)\b|\b(?:null|alternative|the) hypothesis\b|^(?!references?|ref|answers?|close|up|from|\d).*\p{L} to (?!the |a |an |\d)\p{Ll}/iu,
    riderLeadIn:
      /^(?:(?:any |all )?(?:references?|refs?\.?|mentions?) (?:to|of) |(?:any |an )?(?:answers?|responses?|anything) (?:that|which) (?:describes?|shows?|mentions?|says?|suggests?|implies|refers? to|conveys?) (?:that )?|(?:the )?idea (?:of|that) |(?:any |an )?(?:answers?|values?|anything) (?:such as |like |of |in the range (?:of )?|from (?=\d)|(?=between))|(?:in the )?range (?:of )?|either )/i,
    alone: /^(?:just|only|simply) | (?:on (?:its|their) own|alone|by itself|unqualified|only)$/i,
    target:
      / (?:for|as|instead of|in place of) (?:(?:the )?(?<place>first|second|third|fourth|1st|2nd|3rd|4th|last) (?:marking )?(?:mark|point)|(?:mp|mark|point) ?(?<number>\d)|(?<marks>\d|one|two) (?:marks?|points?)(?: only)?|(?<point>.{1,60}))$/i,
    ordinal: /(first|1st)|(second|2nd)|(third|3rd)|(fourth|4th)/i,
    lesser: /\b(?:only|just|partial(?:ly)?|partly|alone|without|incomplete|vague|basic|one of)\b/i,
    leftOver:
      /\b(?:\d|one|two|three|no|full|half) marks?\b|\bmax(?:imum)?\.? (?:of )?\d+:|\b(?:any|all) (?:\d|two|three|four)$|\bdo not (?:allow|credit|award)\b|^(?:it|them)\b(?:$|[.,])/i,
    share:
      /^(?:only |just |any )?(?:one|1|either)(?: of (?:them|these|the two))?(?: only| correct| alone)?$/i,
    method:
      /^(?:method|working)$|\b(?:correct|valid|complete|shows?|showing) (?:method|working|work|substitution)\b/i,
    example:
      /(?:\b(?:examples?|for example|for instance)[:,]? )?(?:\be\.? ?g\b\.?|\bsuch as\b|\bfor example\b)[:,]?/i,
    anyOf: /^(?:any|an? (?:named|suitable|valid|correct)|named|suitable) /i,
    modifier:
      /^(?:more|less|fewer|(?:high|low|fast|slow|quick|deep|bigg|small|larg|great|long|short|strong|weak|hott|cold|warm|cool|bett|cheap|easi|thick|thinn)er|(?:increas|decreas|reduc|rais|ris|improv|produc|releas|los|mak|remov|provid|stor)(?:e[sd]?|ing)|(?:lower|fall|drop|prevent|stop|absorb|gain|cut)s?|(?:goes|speeds|slows) (?:up|down)|(?:gets|becomes) \w+er)$/i,
    sharedOpening: /^(?:no|not|less|more|fewer|lack of|loss of) /i,
    abbreviation: /\b(?:conc|approx|temp|vs|no|st|dr|mr|mrs|ms|ref|incl|esp|fig|max|min)$/i,
    and: /\band\b/i,
    or: /\bor\b/i,
    article: /^(?:the|an?) /i,
    markWord: /marks?$/i,
    markersVerb: /accept|also|marks?$|enough|insufficient/i,
    asksCount: new RegExp(
      `\\b(?:name|give|state|list|suggest|identify|describe|explain|outline|write down) (?:any |at least )?(${COUNT}|an?(?= ))\\b`,
      'i',
    ),
    asksScore: /\b(?:how (?:many|are) (?:points|marks)|scor(?:e|ed|es|ing)|awarded|worth)\b/i,
    asksConduct:
      /\bassum|\badvi[cs]e\b|\b(?:what|how) (?:should|must|can|would|do) (?:you|we|one|an? \w+) /i,
    statesMarks: /(?:\(([1-9]) (?:marks?|points?|pts?)\)|\[([1-9])(?: marks?)?\])\.?\s*$/i,
    asksOrder: /\b(?:order|sequence|arrange|rank|steps|stages)\b/i,
  },
});
