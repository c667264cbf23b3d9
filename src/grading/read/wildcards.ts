/**
 * A reference's `pattern`, in which `*` matches anything, as in Moodle. Between words a star needs
 * no help, since answers are graded by meaning. Inside a word it is filled from the answer, and the
 * key that results is graded as any other: so "not evaporating" still fails `evaporat*`.
 */

/** A longer answer fills no pattern, which bounds the cost of many references. */
const MAX_ANSWER_CHARACTERS = 1000;
/** Two runs of this many letters around a star are two words: `fuel*oxygen`, but `colo*r`. */
const WORD = 3;

/** A star, unless it is escaped or makes a product, as in `2*3`. */
const STAR = /(?<!\\)(?:(?<!\d)\*|\*(?!\d))/;

/** The word as the answer has it, with the author's own letters where the pattern gives them. */
function fillWord(pieces: string[], word: string): string | undefined {
  const lower = word.toLowerCase();
  let [filled, from] = ['', 0];
  for (const [at, piece] of pieces.entries()) {
    const wanted = piece.toLowerCase();
    const last = at === pieces.length - 1;
    const start = at === 0 ? 0 : last ? lower.length - wanted.length : lower.indexOf(wanted, from);
    const gap = word.slice(from, start);
    // Another digit makes another number.
    if (start < from || !lower.startsWith(wanted, start) || /\d/.test(gap)) return undefined;
    filled += gap + piece;
    from = start + wanted.length;
  }
  return filled;
}

function withoutStars(pieces: string[]): string {
  // Between single letters, it may well be meant as a product.
  if (pieces.every((piece) => piece.length === 1)) return pieces.join('*');
  const isWord = (piece = '') => piece.length >= WORD;
  return pieces.map((it, at) => (isWord(it) && isWord(pieces[at - 1]) ? ` ${it}` : it)).join('');
}

/** With an empty answer, it is the pattern without its stars. */
export function fillPattern(pattern: string, answer: string): string {
  const words =
    answer.length > MAX_ANSWER_CHARACTERS ? [] : (answer.match(/[\p{L}\p{N}*]+/gu) ?? []);
  // A star at each end says "contains". It does not make "inorganic" a form of "organic".
  const inner = pattern.endsWith('*') ? pattern.replace(/^\*+/, '') : pattern;
  const filled = inner.replace(/\S+/g, (token) => {
    const pieces = token.split(STAR).map((piece) => piece.replaceAll('\\*', '*'));
    if (pieces.length === 1 || !/\p{L}/u.test(token)) return withoutStars(pieces);
    const forms = words.flatMap((word) => fillWord(pieces, word) ?? []);
    return forms.sort((a, b) => a.length - b.length)[0] ?? withoutStars(pieces);
  });
  return filled.replace(/ +/g, ' ').trim();
}
