/** A key's description in a few lines of English, for a terminal or a page. */

import { quote } from './problem.js';
import type { DescribedPoint, KeyDescription } from './types.js';

const KINDS: Record<KeyDescription['kind'], string> = {
  text: 'a statement',
  term: 'a term or short phrase',
  name: 'a name',
  number: 'a number',
  date: 'a date',
  time: 'a time',
  money: 'money',
  expression: 'algebra',
  formula: 'a chemical formula',
  boolean: 'true or false',
  list: 'a list',
  code: 'code',
  scheme: 'a mark scheme',
  rubric: 'a rubric',
};

const marksOf = (marks: number) => `${marks} ${marks === 1 ? 'mark' : 'marks'}`;
const listed = (lead: string, terms: string[], joint = ', ') =>
  terms.length > 0 ? [lead + terms.map(quote).join(joint)] : [];

function lineOf({ label, kind, accepted, refused, ignored, marks }: DescribedPoint): string {
  const parts = [listed('', accepted, ' or '), listed('not ', refused), listed('ignore ', ignored)];
  const value = kind === 'text' || kind === 'term' ? '' : `, ${KINDS[kind]}`;
  return `${label ? `${label}: ` : ''}${parts.flat().join('; ')} (${marks}${value})`;
}

/** A headline, then a line for each point, indented under its group. */
export function summarizeKey(key: KeyDescription): [string, ...string[]] {
  const { kind, marks, points, groups } = key;
  const loose = (list: 'accepted' | 'refused' | 'ignored') =>
    key[list].filter((term) => !points.some((point) => point[list].includes(term)));
  if (marks === undefined) {
    const parts = [listed('', key.accepted, ' or '), listed('not ', key.refused)];
    return [`Read as ${KINDS[kind]}: ${parts.flat().join('; ')}`];
  }
  const lines = groups.flatMap((group) => {
    const own = group.points.map((at) => lineOf(points[at]!));
    if (group.needed === own.length && !group.open) return own;
    const heading = `any ${group.needed} of${group.open ? ' these or others' : ''}:`;
    return [heading, ...own.map((line) => `  ${line}`)];
  });
  return [
    `Read as ${KINDS[kind]} worth ${marksOf(marks)}`,
    ...lines,
    ...listed('also ', loose('accepted')),
    ...listed('not ', loose('refused')),
    ...listed('ignore ', loose('ignored')),
  ];
}
