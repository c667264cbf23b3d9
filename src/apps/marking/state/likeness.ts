const LEAD_IN = /^((because|cause|cos|i think( that)?) )?((it is|it's|its|they are|they're) )?/;

/**
 * Equal for answers that differ only in case, spacing, punctuation, articles or a lead-in such as
 * "because it is". Word order, numbers and signs always count, since one key marks a whole group.
 */
export function likenessOf(answer: string): string {
  const words = answer
    .toLowerCase()
    .replace(/[‘’`´]/g, "'")
    .replace(/["“”]|[.,;:?](?!\d)|(?<!\d)!(?!=)/g, ' ')
    .replace(/\s+/g, ' ')
    .trim();
  return (
    words.replace(LEAD_IN, '').replace(/(?<=^| )(the|an?) (?=\p{L}{3})(?!and )/gu, '') || answer
  );
}
