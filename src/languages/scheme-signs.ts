/**
 * A test that mark schemes pass and most plain keys fail. It runs on the page, which has no room
 * for the reader of schemes.
 */

const LAYOUT = /[\n;•▪◦‣●○■□➢►✓✔<]|[([] ?[\d½]|^\s*[-*]|: |\b(?:[MB]|MP ?)1\b|\b1[.)] |[x×] ?1\b/;
const ENGLISH =
  /\b(?:any|accept|allow|condone|reject|ignore|disregard|credit|each|max|level|vary|other|order|spelling|or (?:sim|equ|words|rev)|o\.?w\.?t|(?:aw|ora|o\.?e|ft)\b|not (?:en|su|ac)|\w+ (?:of|from) [^,/]+[,/])|(?:\b|\d)(?:mark|mk|point|pt)|[-–.(] ?not\b|\b(?:fine|ok|spel|own|enough|suff|scores)/i;
const GERMAN =
  /punkt|nennung|genüg|reich|akzept|folgende|beliebig|sinngemäß|ignor|gelten|werten|reihenfolge|auch|davon|andere|o\. ?ä|[-–.(] ?nicht|\d ?(?:p|pkte?|be|vp)\b| (?:von|aus) [^,/]+[,/]/i;

export const mayBeScheme = (text: string): boolean =>
  [LAYOUT, ENGLISH, GERMAN, /\bN(?:OT|ICHT)\b/].some((signs) => signs.test(text));
