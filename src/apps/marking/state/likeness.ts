const LEAD_IN =
  /^(i think (that )?)?(because )?((it is|it's|its|they are|they're) )?(?=\p{L}{3})/iu;
/** An ordinary word, whose case means nothing. In "Co", "mW", "NaCl" and "Aabb" it may. */
const ORDINARY = /^(\p{L}\p{Ll}{2,}|\p{Lu}{5,})$/u;

const foldCase = (word: string): string =>
  ORDINARY.test(word) && word[0]!.toLowerCase() !== word[1] ? word.toLowerCase() : word;

/**
 * Equal for answers that differ only in spacing, the case of ordinary words, a final stop, "the",
 * or a lead-in such as "because it is". One key marks a whole group, so all else counts: the "a"
 * of "vitamin A" and "a few", and the comma of "no, more".
 */
export function likenessOf(answer: string): string {
  const tidy = answer
    .replace(/[‘’´]/g, "'")
    .replace(/\s+/g, ' ')
    .trim()
    .replace(/(?<=\p{L}{2})[.!?]{1,3}$|(?<=[\p{L}\p{N}])\.$/u, '');
  return tidy
    .replace(LEAD_IN, '')
    .replace(/\p{L}+/gu, foldCase)
    .replace(/(?<=^| )the (?=\p{L}{3})/gu, '');
}
