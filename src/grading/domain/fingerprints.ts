/** Hashes of questions and answers. Saved domains hold them, so none may change within format 1. */

import type { GradeInput } from '../types.js';
import { SKETCH_BITS } from './trained-domain.js';

function hash(text: string, seed = 0x811c9dc5): number {
  let state = seed;
  for (let at = 0; at < text.length; at++)
    state = Math.imul(state ^ text.charCodeAt(at), 0x01000193);
  return mix(state);
}

function mix(value: number): number {
  const once = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return (twice ^ (twice >>> 16)) >>> 0;
}

const hex = (word: number): string => word.toString(16).padStart(8, '0');
const longHash = (text: string): string => hex(hash(text)) + hex(hash(text, 1));

function plain(text: string, keepCase = false): string {
  const spaced = text.normalize('NFC').trim().split(/\s+/).join(' ').replace(/\.$/, '');
  return keepCase ? spaced : spaced.toLowerCase();
}

export function questionId(input: Omit<GradeInput, 'answer'>): string {
  const { question = '', reference = [], rubric } = input;
  const references = [reference, rubric?.criteria ?? []]
    .flat()
    .map((it) => plain(typeof it === 'string' ? it : it.text));
  return longHash([plain(question), ...references.sort()].join('\n'));
}

export const answerId = ({ answer, strict }: GradeInput): string =>
  longHash(plain(answer ?? '', strict));

/** Pieces of words survive a slip or an ending; pairs of words carry order and negation. */
function features(answer: string): Set<string> {
  const words = plain(answer).match(/[\p{L}\p{N}]+/gu) ?? [];
  const found = new Set<string>();
  words.forEach((word, at) => {
    found.add(`${words[at - 1] ?? ''}+${word}`);
    const padded = ` ${word} `;
    for (let i = 0; i + 4 <= Math.max(4, padded.length); i++) found.add(padded.slice(i, i + 4));
  });
  return found;
}

/** SimHash (Charikar 2002), in hex: the more features two answers share, the more bits agree. */
export function sketchOf(answer: string): string {
  const votes = new Float32Array(SKETCH_BITS);
  for (const feature of features(answer)) {
    const seed = hash(feature);
    // Unequal weights, so that a vote is never tied.
    const weight = 1 + (seed % 1000) / 10_000;
    for (let word = 0; word < SKETCH_BITS / 32; word++) {
      const bits = mix(seed + Math.imul(word, 0x9e3779b9));
      for (let bit = 0; bit < 32; bit++)
        votes[word * 32 + bit]! += (bits >>> bit) & 1 ? weight : -weight;
    }
  }
  let sketch = '';
  for (let at = 0; at < SKETCH_BITS; at += 32) {
    sketch += hex(
      votes.subarray(at, at + 32).reduce((word, vote) => word * 2 + Number(vote > 0), 0),
    );
  }
  return sketch;
}

export const unpackSketch = (sketch: string): Uint32Array =>
  Uint32Array.from({ length: SKETCH_BITS / 32 }, (_, i) =>
    parseInt(sketch.slice(8 * i, 8 * i + 8), 16),
  );

function countBits(word: number): number {
  const pairs = word - ((word >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** An estimate of the cosine between two answers' features. */
export function likeness(a: Uint32Array, b: Uint32Array): number {
  let differing = 0;
  for (let i = 0; i < a.length; i++) differing += countBits(a[i]! ^ b[i]!);
  return Math.cos((Math.PI * differing) / SKETCH_BITS);
}
