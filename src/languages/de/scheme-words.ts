/** The words of German mark schemes. */

import { cue, WORD, type CuePattern, type SchemeWords } from '../scheme-words.js';

const COUNT = '(?:10|[1-9]|eine?[nrs]?|zwei|drei|vier|fünf|sechs|sieben|acht|neun|zehn)';
const N = `(?<![.,/])(\\d[,.]5|0,[27]5|(?:\\d )?1/2|1?\\d|20|(?:ein(?:en)? )?halbe[nr]|${COUNT})`;
const UNIT = '(?:punkte?n?|pkte?\\.?|p\\.?|be|vp|bewertungseinheit(?:en)?)';
const GOOD = '(?:sinnvolle|richtige|korrekte|passende|plausible|schlüssige|zutreffende)[mnrs]?';
const ANSWER =
  '(?:antwort(?:en)?|nennung(?:en)?|lösung(?:en)?|beispiele?|aspekte?|angaben?|begriffe?|gründe|grund)';
const ACCEPTED =
  '(?:richtig|korrekt|möglich|zulässig|erlaubt|akzeptiert|akzeptabel|gültig|ok|okay)';
const ACCEPT = '(?:akzeptieren?|gelten lassen|zulassen|anerkennen|werten)';
const MOST = '(?:max(?:imal)?\\.?|höchstens|bis zu)';
/** The rest of a clause. */
const REST = '[^.;\\n()[\\]]{0,160}';

const marks = (): CuePattern[] => [
  {
    kind: 'levels',
    pattern: cue`(?:niveau|stufe) ?(?:\d|i{1,3}):? ?\(\d\d?(?: ?- ?\d\d?)? ${UNIT}\)|\d\d? ?(?:-|bis) ?\d\d? ${UNIT}(?=:)`,
  },
  {
    kind: 'instruction',
    pattern: cue`(?:${N} ${UNIT} abzug|punktabzug|abzug)${REST}|${MOST} ${N} ${UNIT},? (?:wenn|falls|ohne|bei) ${REST}`,
    at: 'start',
    loose: true,
  },
  {
    kind: 'total',
    pattern: cue`(?:insgesamt|gesamt|summe|zusammen):? ${N} ?${UNIT}|${N} ${UNIT} (?:insgesamt|gesamt)`,
    at: 'alone',
    loose: true,
  },
  {
    kind: 'ceiling',
    pattern: cue`(?:insgesamt )?${MOST} ?${N}(?: ?${UNIT})?`,
    at: 'end',
    loose: true,
  },
  {
    kind: 'ceiling',
    pattern: cue`${MOST} ?${N} ?${UNIT} für(?=:)`,
    at: 'start',
  },
  {
    kind: 'each',
    pattern: cue`(?:je|jeweils|(?:je|pro|für jede[ns]?) (?:${GOOD} )?${WORD}:?) ${N} ?${UNIT}(?: für)?`,
    loose: true,
  },
  {
    kind: 'each',
    pattern: cue`${N} ?${UNIT} (?:je|pro|für jede[ns]?) (?:${GOOD} )?${WORD}`,
    loose: true,
  },
  { kind: 'part-mark', pattern: cue`nur ${N} ?${UNIT},? (?:für|bei|wenn)`, at: 'start' },
  { kind: 'mark', pattern: cue`${N} ?${UNIT}`, loose: true },
];

const menus = (): CuePattern[] => [
  {
    kind: 'menu',
    pattern: cue`(?:beliebige |mindestens |mind\. )?(${COUNT})(?: beliebige)?(?: ${WORD})? (?:(?:von |aus )?(?:der |den )?folgenden(?: ${WORD})?|(?:von|aus)(?: ${COUNT}(?=:))?|der ${COUNT}(?: ${WORD})?(?=:)|davon)(?= ?[:\n•]| [-([])`,
    loose: true,
  },
  {
    kind: 'menu',
    pattern: cue`(?:beliebige |mindestens |mind\. )?(${COUNT}) (?:der folgenden(?: ${WORD})?|davon|beliebige|nennungen)(?: (?:genügen|genügt|reichen|reicht|nötig|erforderlich))?`,
    at: 'end',
    loose: true,
  },
  { kind: 'menu', pattern: cue`(?<=\()(${COUNT}) (?:von|aus) ${COUNT}(?=, je)`, loose: true },
  { kind: 'menu', pattern: cue`beliebige (${COUNT})(?: von| aus)?`, at: 'start', loose: true },
  {
    kind: 'menu',
    pattern: cue`(${COUNT})(?: ${WORD})? (?:genügen|genügt|reichen|reicht)(?: aus)?`,
    at: 'alone',
    loose: true,
  },
  {
    kind: 'menu',
    pattern: cue`(?:nenne )?(${COUNT}) (?:von|aus)(?! (?:de[mnr]|ihnen|vielen|\d))`,
    at: 'start',
    loose: true,
  },
];

const notes = (): CuePattern[] => [
  { kind: 'carried-error', pattern: cue`folgefehler${REST}`, loose: true },
  {
    kind: 'method-marks',
    pattern: cue`teilpunkte ${REST}|(?:für (?:den )?)?(?:rechenweg|lösungsweg)${REST}`,
    loose: true,
  },
  {
    kind: 'open',
    pattern: cue`(?:auch |oder )?(?:andere|weitere) (?:${GOOD} ${ANSWER}${REST}|${ANSWER} (?:sind )?${ACCEPTED})|individuelle (?:schüler)?${ANSWER}`,
  },
  { kind: 'open', pattern: cue`usw\.?|u\. ?a\.`, loose: true },
  { kind: 'harmless', pattern: cue`o\. ?ä\.?`, at: 'end' },
  {
    kind: 'harmless',
    pattern: cue`(?:oder |auch )?sinngemäß(?:e ${ANSWER})?(?: (?:genügt|reicht|${ACCEPTED}))?|oder ähnlich(?:es)?`,
    at: 'end',
    loose: true,
  },
  {
    kind: 'harmless',
    pattern: cue`(?:reihenfolge|rechtschreibung|schreibweise) (?:ist )?(?:egal|beliebig|zählt nicht|unwichtig|wird nicht (?:bewertet|gewertet))|(?:in )?beliebiger? reihenfolge|rechtschreibfehler (?:ignorieren|zählen nicht)`,
    at: 'alone',
  },
  {
    kind: 'ordered',
    pattern: cue`(?:nur )?in dieser reihenfolge|reihenfolge (?:muss stimmen|beachten|zählt)`,
    at: 'alone',
    loose: true,
  },
  {
    kind: 'instruction',
    pattern: cue`(?:hinweis|anmerkung|achtung): ${REST}`,
    at: 'start',
    loose: true,
  },
];

const riders = (): CuePattern[] => [
  {
    kind: 'refuse',
    pattern: cue`nicht (?:zu )?(?:${ACCEPT}|${ACCEPTED}|gewertet)(?: wird| werden)?(?=:)|nicht (?:akzeptiert|gewertet) (?:wird|werden)|akzeptiere nicht|(?:nicht|falsch|ablehnen)(?=:)|(?:keine?n?|0) ${UNIT}(?: für| bei|(?=:))`,
    at: 'start',
  },
  {
    kind: 'refuse',
    pattern:
      /(?<=[([]|[;,.\n] ?)NICHT\b|(?<=[([]|; | - |[.\n] ?(?=N)|\(nicht [^()]{1,40}, )[Nn]icht\b(?! (?:nur|immer|alle|zu|mehr|sehr|nötig|ganz|unbedingt|wenn)\b)/g,
    loose: true,
  },
  { kind: 'ignore', pattern: cue`(?:ignorieren?|nicht ausreichend|zu ungenau)(?=:)`, at: 'start' },
  { kind: 'ignore', pattern: cue`ignoriere`, at: 'start', loose: true },
  {
    kind: 'accept',
    pattern: cue`(?:auch|ebenfalls|ebenso) (?:${ACCEPTED}|${ACCEPT})(?: ist| sind| wird| werden|(?=:))|(?:auch|alternativ|${ACCEPT}|akzeptiert|akzeptabel|erlaubt|zulässig)(?=:)|(?:akzeptiert (?:wird|werden)|zu akzeptieren (?:ist|sind)|(?:richtig|zulässig) (?:ist|sind)|es gilt) auch|akzeptiere auch`,
    at: 'start',
  },
  { kind: 'accept', pattern: cue`akzeptiere|(?<=\()auch`, at: 'start', loose: true },
  {
    kind: 'refuse',
    pattern: cue`(?:zählt|zählen|gilt|gelten) nicht|(?:(?:wird|werden|ist|sind) )?nicht (?:${ACCEPT}|akzeptiert|gewertet)|(?<=(?:akzeptieren|gelten lassen), [^()\n]{1,60})nicht|(?:gibt|ergibt) keinen punkt|ist falsch`,
    at: 'end',
    follows: true,
    loose: true,
  },
  {
    kind: 'ignore',
    pattern: cue`(?:reicht|reichen|genügt|genügen) nicht(?: aus)?|ist zu ungenau|(?:wird |werden )?ignorier(?:en|t)`,
    at: 'end',
    follows: true,
    loose: true,
  },
  {
    kind: 'accept',
    pattern: cue`(?:gilt|gelten|zählt|zählen) (?:auch|ebenfalls)|(?:(?:ist|sind|wird|werden) )?(?:auch|ebenfalls) (?:${ACCEPTED}|${ACCEPT})|(?:wird|werden) akzeptiert|gelten lassen|(?<=\([^()\n]{1,60})akzeptieren|(?<=(?:[.;(\n] ?)auch [^.;\n]{1,60} )(?:${ACCEPT}|(?:ist|sind) ${ACCEPTED})`,
    at: 'end',
    follows: true,
    loose: true,
  },
];

export const germanSchemeWords = (): SchemeWords => ({
  signs: {
    mark: /punkt|\d ?(?:p|pkte?|be|vp)\b|bewertungseinheit/i,
    'part-mark': /\bnur /i,
    each: /\b(?:je|jeweils|pro|jede[ns]?)\b/i,
    menu: /folgenden|der (?:\d|drei|vier|fünf|sechs)|\b(?:von|aus|davon)\b|beliebige|nennungen|genüg|reich/i,
    ceiling: /max|höchstens|bis zu/i,
    total: /gesamt|summe|zusammen/i,
    accept: /auch|erlaubt|ebenfalls|ebenso|alternativ|akzept|gelten|zul[aä]ss|anerkennen|werten/i,
    ignore: /ignorier|nicht|ungenau/i,
    refuse: /nicht|falsch|ablehnen|kein|\b0 (?:p|be|vp)/i,
    harmless: /o\. ?ä|sinngemäß|ähnlich|reihenfolge|schreib/i,
    open: /andere|weitere|individuelle|usw|u\. ?a\./i,
    ordered: /reihenfolge/i,
    levels: /niveau|stufe|\d ?(?:-|bis) ?\d+ (?:p|be|vp)/i,
    'carried-error': /folgefehler/i,
    'method-marks': /teilpunkte|rechenweg|lösungsweg/i,
    instruction: /abzug|max|höchstens|bis zu|hinweis|anmerkung|achtung/i,
  },
  // prettier-ignore
  numbers: {
    halber: 0.5, halben: 0.5, 'ein halber': 0.5, 'einen halben': 0.5, ein: 1, eine: 1, einen: 1,
    einer: 1, eines: 1, eins: 1, zwei: 2, drei: 3, vier: 4, fünf: 5, sechs: 6, sieben: 7, acht: 8,
    neun: 9, zehn: 10,
  },
  cues: [...marks(), ...menus(), ...notes(), ...riders()],
  phrases: {
    leadsPoint: /^,? ?(?:für|wenn)(?= |:)/i,
    leadIn:
      /^(?:(?:für|wenn|und|sowie) )?(?:(?:die )?(?:nennung|angabe|erwähnung) (?:von|der|des) |(?:nennt|erklärt|erkennt),? (?:dass )?)?/i,
    leadOut: /,? (?:und|aber|sowie|oder)$/i,
    filler:
      /^(?:(?:erwartungshorizont|musterlösung|lösung|erwartet|werden|wird|mögliche|antworten|antwort|und|sowie|dazu|außerdem|aber|oder|für|z\. ?b\.)[ ,:]*)*$/i,
    prose: /^(?:es|ihn|sie|dich|dein\p{L}*|dass|wenn|als|bei|in|im)\b|nullhypothese/iu,
    riderLeadIn:
      /^(?:(?:hinweise?|verweise?) auf |(?:werte|antworten) (?:von |wie |(?=zwischen))|auch )/i,
    alone: /^(?:nur|bloß) | allein(?:e)?$/i,
    target:
      / (?:für|statt|anstelle von) (?:den (?<place>ersten|zweiten|dritten|vierten|letzten) punkt|(?<marks>\d|einen) (?:punkte?|p\.?)|(?<point>.{1,60}))$/i,
    ordinal: /(erste)|(zweite)|(dritte)|(vierte)/i,
    lesser: /\b(?:nur|teilweise|ohne|unvollständig|ungenau)\b/i,
    leftOver:
      /\b(?:je \d|\d (?:von|aus) \d$|(?:max\.?|maximal|höchstens) \d+ p)|\bnicht (?:akzeptier|werten)/i,
    share: /^(?:nur )?(?:eine[ns]?|eins)(?: davon| von beiden)?$/i,
    method: /\b(?:ansatz|rechnung)\b/i,
    example:
      /(?:\bbeispiele?[:,]? )?(?:\bz\. ?b\b\.?|\bzum beispiel\b|\bbeispielsweise\b|\bbspw\b\.?)[:,]?/i,
    anyOf: /^(?:jede[rs]?|(?:eine? )?beliebige[rs]?) /i,
    modifier:
      /^(?:mehr|weniger|(?:höh|niedrig|schnell|langsam|größ|klein|stärk|schwäch|wärm|kält)er(?:e[mnrs]?)?|(?:steig|sink|wächs|fäll)t|steigen|sinken|nimmt (?:zu|ab))$/i,
    sharedOpening: /^(?:keine?n?|weniger|mehr) /i,
    abbreviation: /\b(?:bzw|ca|ggf|evtl|vgl|inkl|mind|chr|jh|nr|bspw|sog)$/i,
    and: /\b(?:und|sowie)\b/i,
    or: /\b(?:oder|bzw)\b\.?/i,
    article: /^(?:der|die|das|den|eine?n?) /i,
    markWord: /\d ?(?:pkte?\.?|be|vp)$/i,
    markersVerb: /akzept|richtig|auch|ebenfalls|wert|gelten lassen|punkt/i,
    asksCount: new RegExp(
      `\\b(?:nennen?|gib|geben|beschreiben?|erklären?|notieren?)(?: sie)? (?:mindestens )?(${COUNT})(?= )`,
      'i',
    ),
    asksScore: /wie ?viele punkte|punktzahl|gewertet|gezählt/i,
    asksConduct: /annahme|\b(?:was|wie) (?:soll|muss|kann)\w* (?:man|du|ich) /i,
    statesMarks: /[([]([1-9]) ?(?:punkte?|pkte?\.?|p\.?|be)[)\]]\.?\s*$/i,
    asksOrder: /reihenfolge|ordne|sortier|schritte|phasen/i,
  },
});
