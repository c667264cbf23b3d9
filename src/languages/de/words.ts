/** The little German grammar that the rules need. Words are in lower case, umlauts spelled out. */

import type { Term } from '../../text/passage.js';

/**
 * The words that the rules look for, each after the English word whose part it plays. So one set
 * of rules reads both languages. "als" is always "than", since an idle "as" would hide a comparison.
 */
const GLOSSES =
  'the der die das den dem des,a ein eine einen einem einer eines,it es er man,they sie,i ich,' +
  'this dies diese dieser dieses,their sich ihr ihre seine,is ist,are sind,was war waren,' +
  'be sein wird werden wurde wurden,has hat haben,can kann koennen,could koennte,must muss muessen,' +
  'in in im,on an am auf,at bei beim,to zu zum zur,from von vom aus,for fuer,with mit,and und,' +
  'or oder,but aber sondern,so so also damit,if wenn wenns falls,then dann,than als,that dass,also auch,' +
  'because weil denn da wegen,what was,which welche welcher welches welchem welchen,who wer,' +
  'where wo,when wann,why warum,how wie,many viel viele,just nur,very sehr,' +
  'not nicht,no nein kein keine keinen keinem keiner keines,never nie niemals,without ohne,' +
  'nothing nichts nix,neither weder,instead-of statt anstatt,yes ja,' +
  'think glaube glaub denke denk meine,answer antwort,called heisst heissen nennt,list nenne,' +
  'maybe vielleicht eventuell,either entweder,alternatively alternativ,following folgenden,' +
  'plus plus,minus minus,x x';

/** A shorter word with an ending is too often another word: Eis and Eisen, Schal and Schale. */
const SHORTEST_FOR_ENDING = 6;

let glosses: Map<string, string> | undefined;

/** The English word whose part a German one plays; empty for most words. */
export function glossOf(word: string): string {
  glosses ??= new Map(
    GLOSSES.split(',').flatMap((row) => {
      const [gloss, ...words] = row.split(' ');
      return words.map((each) => [each, gloss!]);
    }),
  );
  return glosses.get(word) ?? '';
}

/** Writes ä, ö, ü and ß as a keyboard without them does. Dropping the dots would make schön schon. */
export function spellOutUmlauts(lowerCase: string): string {
  return lowerCase.replace(/[äöü]/g, (it) => `${it.normalize('NFD')[0]}e`).replaceAll('ß', 'ss');
}

/** One form for a word's inflections. It is rough: "Lehre" and "Lehrer" share one. */
export function germanStem(word: string): string {
  return word.replace(/(?<=.{4})(e[mnrs]?|ern|(?<=el)n|(?<!s)s)$/, '');
}

/**
 * Whether two words surely differ in number or case alone.
 *
 * @param adjective They may take any adjective ending: "roter", "rotes".
 */
export function isInflection(a: string, b: string, adjective = false): boolean {
  const [short, long] = a.length < b.length ? [a, b] : [b, a];
  const pair = `${short} ${long}`;
  return (
    /^(.{3,}e[lr]?) \1n$|^(.{6,})(um \2en|en \2um)$/.test(pair) ||
    (short.length >= SHORTEST_FOR_ENDING && /^(.+) \1(e[ns]?|s)$/.test(pair)) ||
    (adjective && /^(.{3,}e)[mnrs]? \1[mnrs]$/.test(pair))
  );
}

/** Whether "un-" reverses the one into the other. In "Unkosten" and "Unmenge" it stresses. */
export function differByUn(a: string, b: string): boolean {
  return [`${a} ${b}`, `${b} ${a}`].some((pair) =>
    /^(?!kosten|menge|summe|masse|zahl|tiefe)(.{4,}) un\1$/.test(pair),
  );
}

/** Whether the rest of a clause denies what stands before it: "… wird nicht gebraucht". */
export function deniesAfterInGerman(clause: readonly Term[]): boolean {
  return /^((ist|sind|wird|werden|brauch\w+|spiel\w+|man|es|er|sie|dabei|dafuer|gar) )*(nicht|nie|keine)($| (gebraucht|benoetigt|noetig|notwendig|erforderlich|beteiligt|vorhanden|rolle)\b)/.test(
    clause.map((term) => term.bare).join(' '),
  );
}
