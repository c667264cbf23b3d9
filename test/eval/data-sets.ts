/** Reads grading sets: JSON Lines, gzipped or not, with one question a line. */

import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { LABELS } from '../../src/grading/labels.js';
import type { Label } from '../../src/index.js';

export interface Question {
  question?: string;
  context?: string;
  domain?: string;
  references: { text: string }[];
  answers: { text: string; labels: Label[] }[];
}

export interface Row {
  input: {
    question?: string;
    context?: string;
    reference: string[];
    answer: string;
  };
  domain?: string;
  /** Every label that agrees with the source: one, or several if it is coarser than five ways. */
  labels: Label[];
}

export interface Split {
  name: string;
  rows: Row[];
}

const HELD_OUT = /^(test|validation).*\.jsonl(\.gz)?$/;
const POOLED_SETS = ['scientsbank', 'beetle'];

export function readLines<T>(path: string, isValid: (record: T) => unknown): T[] {
  const bytes = readFileSync(path);
  const text = new TextDecoder().decode(bytes[0] === 0x1f ? gunzipSync(bytes) : bytes);
  return text.split('\n').flatMap((line, index) => {
    if (!line.trim()) return [];
    try {
      const record = JSON.parse(line);
      if (isValid(record)) return [record];
    } catch {
      // Reported below, with its place.
    }
    throw new Error(`${path}, line ${index + 1}: not a question as docs/accuracy.md describes it.`);
  });
}

export const readQuestions = (path: string): Question[] =>
  readLines<Question>(
    path,
    ({ references, answers }) =>
      references.length > 0 &&
      answers.every(({ labels }) => labels.length > 0 && labels.every((it) => LABELS.includes(it))),
  );

/** With `pooled`, an answer makes one row for each reference; otherwise one row with them all. */
function rowsOf(path: string, pooled: boolean): Row[] {
  return readQuestions(path).flatMap(({ question, context, domain, references, answers }) => {
    const texts = references.map((it) => it.text);
    return answers.flatMap(({ text: answer, labels }) =>
      (pooled ? texts.map((it) => [it]) : [texts]).map((reference) => ({
        input: { question, context, reference, answer },
        domain,
        labels,
      })),
    );
  });
}

const stem = (path: string) => basename(path).replace(/\.jsonl(\.gz)?$/, '');

function heldOutFiles(path: string, depth = 1): string[] {
  if (!statSync(path).isDirectory()) return [path];
  return readdirSync(path, { withFileTypes: true }).flatMap((entry) => {
    const inside = join(path, entry.name);
    if (entry.isDirectory()) return depth > 0 ? heldOutFiles(inside, depth - 1) : [];
    return HELD_OUT.test(entry.name) ? [inside] : [];
  });
}

/** `path` is a file, a set's folder, or a folder of sets. Training files are left out. */
export function readSplits(path: string): Split[] {
  return heldOutFiles(resolve(path)).map((file) => ({
    name: `${basename(dirname(file))}/${stem(file)}`,
    rows: rowsOf(file, false),
  }));
}

/** Camus's scoring: SciEntsBank and Beetle together. `path` is either's folder, or the one above. */
export function readPooledSplits(path: string): Split[] {
  const root = [path, dirname(resolve(path))].find((folder) =>
    POOLED_SETS.every((name) => existsSync(join(folder, name))),
  );
  if (!root) throw new Error(`--pooled needs the folders ${POOLED_SETS.join(' and ')} in ${path}.`);
  const files = POOLED_SETS.flatMap((name) => heldOutFiles(join(root, name)));
  return [...new Set(files.map(stem))].map((split) => ({
    name: `pooled/${split}`,
    rows: files.filter((file) => stem(file) === split).flatMap((file) => rowsOf(file, true)),
  }));
}
