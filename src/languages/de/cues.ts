import type { Cues } from '../language.js';

export const GERMAN_CUES: Cues = {
  // A spelling; a form of a word; a translation; a text to complete or correct.
  spelling:
    /wie schreibt man|buchstabier|konjugier|deklinier|übersetze|korrigier|\bendung\b|\bsetze\b.{0,40}\bein\b|\b((in d..|ins|im|bilde d..) |(?=\w{1,20} von ))(plural|mehrzahl|singular|einzahl|präsens|präteritum|perfekt|partizip|genitiv|dativ|akkusativ)(form)?\b/i,
  caseSensitive: /\bgenotyp\b|großschreibung/i,
  ordered:
    /\b(sortier|ordne|zuerst|phasen|stadien|schritte|beginnend|alphabetisch|chronologisch|koordinaten|wofür steht)|reihenfolge|abfolge|der \S{1,20} nach\b|kette\b|(auf|ab)steigend/i,
  open: /(\b(nenne|gib|schreibe|wähle|finde)|en sie) (irgend)?ein(e[ns]?)?\b(?! \S{0,20}(gleichung|formel))|\bein beispiel|\bschätze/i,
  fewer: /\b(ein(e[ns]?|s|ige)?|mindestens)\b|beispiel/i,
  count: /\b(zwei|drei|vier|fünf|sechs)\b/i,
  several: /\b(nennen?|gib|geben|beschreiben?)( sie)? (zwei|drei|vier|[2-4])\b/i,
  reason: /\bwarum\b|begründ/i,
  notation:
    /bruch|dezimal|\b(in|als) (prozent|worten|ziffer)|kürz|römisch|\b(runde|wandle)|potenz|schreibweise/i,
  change: /änder|stieg|unterschied/i,
  division: /formel|gleichung|verhältnis|bruch|einheit|rechne/i,
  denial: /\b(nicht|nie|niemals|ohne|kein(e[mnrs]?)?)\b/i,
  mark: /zeichen\b|komma\b|punkt\b/i,
};
