/** The German words for and around exact values. */

import { months, onDial, type Notations, type ValueWords } from '../value-words.js';

const DECADES = ['zwanz', 'dreiß', 'vierz', 'fünfz', 'sechz', 'siebz', 'achtz', 'neunz'];

const notations = (): Notations => ({
  date: [
    months(
      'januar|jänner februar|feber märz|maerz|mär|mrz april mai juni juli august september okt(?:ober)? november dez(?:ember)?',
    ),
    [/\b(?:v\.? ?chr\b\.?|vor christus|vor christi geburt|v\.? ?u\.? ?z\b\.?)/gi, 'BC'],
    [/\b(?:n\.? ?chr\b\.?|nach christus|nach christi geburt)/gi, 'AD'],
    [
      /\b(zwanz|dreiß|vierz|fünfz|sechz|siebz|achtz|neunz)ig(?:ern?\b|er(?=jahr))/gi,
      (tens) => `${DECADES.indexOf(tens.toLowerCase()) + 2}0er`,
    ],
    [/\b(\d\d)?(\d0)ern?(?:[ -]?jahren?)?\b/gi, (century, tens) => `${century || "'"}${tens}s`],
    [/\b(\d\d?)(?:\.|th)? ?(?:jahrhunderts?|jhd?t?|jahrh)\b\.?/gi, '$1th century'],
  ],
  time: [
    [/\bein uhr\b/gi, '1 Uhr'],
    [/\b(\d\d?) uhr (\d\d?)\b/gi, (hour, minutes) => `${hour}:${minutes.padStart(2, '0')} Uhr`],
    [
      /\b(viertel|\d\d?)(?: min(?:uten?)?)? (vor|nach) (halb )?(\d\d?)\b(?: uhr)?/gi,
      (amount, direction, half, hour) => {
        const minutes = (Number(amount) || 15) * (/vor/i.test(direction) ? -1 : 1);
        return onDial(hour, minutes - (half ? 30 : 0));
      },
    ],
    [/\b(?:drei|3) ?viertel (\d\d?)\b(?: uhr)?/gi, (hour) => onDial(hour, -15)],
    [/\bviertel (\d\d?)\b(?: uhr)?/gi, (hour) => onDial(hour, -45)],
    [/\bhalb (\d\d?)\b(?: uhr)?/gi, (hour) => onDial(hour, -30)],
    [/(?<=\d) ?uhr\b/gi, ' h'],
    [/(?<=\b(?:12|[1-4])(?:[:.]\d\d)?(?: h| o'clock)? )(?:nachts|in der nacht)\b/gi, 'am'],
    [/(?<=(?:\d| h|clock) )(?:morgens|vormittags|früh|am (?:morgen|vormittag))/gi, 'am'],
    [/(?<=(?:\d| h|clock) )(?:(?:nach)?mittags|abends|nachts|am (?:nachmittag|abend))\b/gi, 'pm'],
    [/\bmittags?\b/gi, '12:00 pm'],
    [/\bmitternacht\b/gi, '12:00 am'],
  ],
  money: [
    [/(?<![a-z])(?:franken|chf|s?fr)(?![a-z])\.?/gi, '₣'],
    [/(?<=\d ?)(?:ct|rappen|rp)\b/gi, '¢'],
    [/\bein(?:en)? (?=euro|€)/gi, '1 '],
    [/(?<=\d)[,.]--?/g, ''],
    [/ und (?=\d\d? ?(?:¢|cent))/gi, ' '],
  ],
  range: [
    [/\bzwischen (\S+(?: \S+){0,3}?) und /gi, '$1 … '],
    [/ bis (?:zu )?/gi, ' … '],
  ],
  algebra: [
    [/(?:\bist )?(?:größer(?: als)?(?: oder)? ?gleich|\bmindestens)\b/gi, '≥'],
    [/(?:\bist )?\b(?:kleiner(?: als)?(?: oder)? ?gleich|höchstens)\b/gi, '≤'],
    [/(?:\bist )?\bgr(?:öß|oess|öss)er(?: als)?\b/gi, '>'],
    [/(?:\bist )?\bkleiner(?: als)?\b/gi, '<'],
    [/\b(?:ist )?gleich\b|(?<=(?:^|[ ,])[a-z] )ist(?= (?:-|\d|minus))/gi, '='],
    [/\bmal\b/gi, '*'],
    [/\b(?:geteilt )?durch\b/gi, '/'],
    [/ (?:zum |im )?quadrat\b/gi, '^2'],
    [/ hoch /gi, '^'],
    [/\b(?:die )?wurzel(?: aus| von)?\b/gi, '√'],
    [/(?<=\d) zu (?=\d)/gi, ':'],
    [/\bund\b/gi, ';'],
    [/\boder\b/gi, '∨'],
  ],
  reaction: [[/\b(?:ergibt|ergeben|(?:reagiert|reagieren|wird|werden) zu)\b/gi, '→']],
});

export const germanValueWords = (): ValueWords => ({
  notations: notations(),
  cues: {
    date: /\b(wann|datum|jahr|jahrzehnt|jahrhundert|tag)\b/i,
    year: /\bwelche[ms] jahr\b/i,
    time: /uhr|\b(wann|spät|zeit)\b/i,
    clock: /\b(12|24)-stunden|digital/i,
    money: /euro|\b(cent|kostet|kosten|preis|(be)?zahl(t|st|en))\b|geld\b/i,
    ratio: /verhältnis|maßstab|spielstand/i,
    range: /bereich|spanne|intervall|zeitraum|von wann|zwischen welchen|wie lange/i,
    form: /multipliziere|klammer|faktorisier|vereinfach|zusammen|kürze|form\b|\bnach \w (um|auf)\b|zerlege/i,
    chemistry: /formel|symbol|chemisch|\bion|molekül|verbindung|säure|reaktion/i,
    states: /aggregatzust/i,
    code: /befehl|anweisung|programm|abfrage|quelltext/i,
    person:
      /\b(wer|we[mn]|wessen)\b|autor|dichter|komponist|kanzler|präsident|erfinder|maler|forscher/i,
    place: /\b(wo|land|fluss|berg|insel|meer|kontinent)\b|stadt|bundesland/i,
    wh: /\b(welche[mnrs]?|wie|nenne|gib)\b(?!.*\b(wahr|richtig|ja)\b)/i,
    contraction: /kurzform|langform/i,
  },
  words: {
    filler:
      /^(etwa|ungefaehr|rund|zirka|genau|je|jeweils|jede[rs]?|insgesamt|um|gegen|jahre?|betraegt|ergibt|ergebnis|loesung|lautet|antwort|wahrscheinlich|punkt)$/,
    measuring: /^(lang|alt|breit|tief|gross|schwer|weit)$/,
    roughly: /^(etwa|ungefaehr|rund|zirka)$/,
    shift:
      /^(nicht|nie|keine?|vor|nach|bis|seit|mehr|weniger|ueber|unter|mindestens|hoechstens|doppelte?|haelfte|halb|mal|ausser|zwischen|spaeter|frueher|wurzel|hoch|durch|fast|falsch|statt|pro|von)$/,
    turning: /^(verl(iert|or)|schuldet|bezweifle|beg[ai]nnt?|endete?|fehl(t|en)|uebersteigt)$/,
    symbolised: /stoff$/,
    counting:
      /^(zuerst|erst(es|ens)?|zweitens|drittens|danach|anschliessend|zuletzt|schliesslich|schluss|ende|kommt|folgt|gefolgt|sowie|noch|luecke|schritt)$/,
    reordering: /^(vor|nach|bevor|nachdem|wenn|sobald|weil|davor|vorher|zuvor|umgekehrt|ausser)$/,
    title:
      /^(herr|koenig(in)?|kaiser(in)?|(bundes)?kanzler(in)?|praesident(in)?|papst|sankt|graf|fuerst)$/,
    designator: /^(fluss|berg)$/,
    particle: /^(zu|vom|am|an|im)$/,
    qualifier: /^(neu|alt|nord|sued|ost|ober|nieder|frau|juengere|aeltere)$/,
    group:
      /^(vereinigten?|staaten|reich|republik|partei|armee|brueder|gebrueder|kirche|deutsche[rs]?|rat)$/,
  },
  truth: [
    {
      pattern:
        /(?:nicht (?:wahr|richtig|korrekt)|stimmt (?:so )?nicht|trifft nicht zu|unwahr|falsch|flasch)\b/iy,
      value: false,
      family: 'true',
    },
    {
      pattern: /(?:wahr|richtig|korrekt|stimmt|trifft zu|[wr](?=\W*$))\b/iy,
      value: true,
      family: 'true',
    },
    { pattern: /(?:ja+|jawohl|jo|j(?=\W*$))\b/iy, value: true, family: 'yes' },
    { pattern: /(?:nein|nee?|nö)(?![a-z])/iy, value: false, family: 'yes' },
  ],
  option: /antwort|buchstabe|lösung/,
  nicknames: ['friedrich fritz', 'johannes johann hans', 'wilhelm willi willy', 'josef sepp'],
  expand: () => [],
});
