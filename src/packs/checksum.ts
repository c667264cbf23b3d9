/** Odd, so that multiplying by it loses no bit. */
const MULTIPLIER = 0x9e3779b1;

/** One to one in `sum` and in `word`, so no change to a single word can go unseen. */
function mix(sum: number, word: number): number {
  const product = Math.imul(sum ^ word, MULTIPLIER);
  return (product << 15) | (product >>> 17);
}

/** Four sums run side by side, since each step of one must wait for the last. */
function sumWords(words: Int32Array): number {
  let [a, b, c, d] = [1, 2, 3, 4];
  for (let at = 0; at < words.length; at += 4) {
    a = mix(a, words[at]!);
    b = mix(b, words[at + 1]!);
    c = mix(c, words[at + 2]!);
    d = mix(d, words[at + 3]!);
  }
  return mix(mix(mix(a, b), c), d);
}

/**
 * 32 bits that tell whether a stored file has been damaged. Unlike SHA-256 it reads the bytes in
 * place, in a fraction of the time, and is no defence against a forgery.
 */
export function checksum(data: ArrayBuffer): number {
  const words = new Int32Array(data, 0, 4 * Math.floor(data.byteLength / 16));
  return new Uint8Array(data, words.byteLength).reduce(mix, sumWords(words));
}
