import { readFileSync } from 'node:fs';

export interface SchemeCase {
  id: string;
  /** A `decoy` is plain text that only looks like a scheme. */
  kind: string;
  language?: string;
  question: string;
  scheme: string;
  marks: number;
  answers: { text: string; marks: number }[];
}

/** Both sets are model-written and model-labelled. */
export function schemeCases(name: 'mark-schemes' | 'mark-schemes-development'): SchemeCase[] {
  const text = readFileSync(new URL(`../cases/${name}.jsonl`, import.meta.url), 'utf8');
  return text
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
}

export const allCases = () => [
  ...schemeCases('mark-schemes'),
  ...schemeCases('mark-schemes-development'),
];
