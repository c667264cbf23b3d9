/** How the key was understood. It needs no model, so it follows each keystroke. */

import type { GradeInput } from 'gradelet';
import { checkQuestion, describeKey, type KeyDescription } from 'gradelet/author';
import { make } from './dom.js';

const KINDS: Record<KeyDescription['kind'], string> = {
  text: 'a statement, which is compared by meaning',
  term: 'a term or a short statement, which is compared by its words and then by meaning',
  name: 'a name',
  number: 'a number, which is compared by its value',
  date: 'a date',
  time: 'a time',
  money: 'a sum of money',
  expression: 'a mathematical expression',
  formula: 'a chemical formula',
  boolean: 'yes or no',
  list: 'a list',
  code: 'code',
  scheme: 'a mark scheme',
  rubric: 'a rubric',
};

const EXPECTS = {
  strict: 'Spelling counts',
  ordered: 'The order counts',
  caseSensitive: 'Capitals count',
  open: 'Other answers may be right too',
};

const line = (name: string, terms: string[]) =>
  terms.length > 0 ? [make('p', {}, make('strong', {}, `${name}: `), terms.join(' · '))] : [];

function reading(key: KeyDescription): HTMLElement[] {
  const groups = key.groups.flatMap(({ points, needed }) => [
    ...(needed < points.length ? [make('p', {}, `Any ${needed} of:`)] : []),
    make(
      'ul',
      {},
      ...points
        .map((at) => key.points[at]!)
        .map(({ accepted, marks }) => make('li', {}, `${accepted.join(' / ')} (${marks})`)),
    ),
  ]);
  const earning = key.references.filter(({ credit }) => credit > 0);
  const expected = (Object.keys(EXPECTS) as (keyof typeof EXPECTS)[])
    .filter((name) => key.expects[name])
    .map((name) => EXPECTS[name] + (key.guessed.includes(name) ? ' (a guess)' : ''));
  return [
    make('p', {}, `As ${KINDS[key.kind]}${key.marks ? `, worth ${key.marks}` : ''}.`),
    ...groups,
    ...line(
      'Accepted',
      earning.flatMap(({ accepted, credit }) =>
        accepted.map((text) => (credit < 1 ? `${text} (credit ${credit})` : text)),
      ),
    ),
    ...line('Refused', key.refused),
    ...line('Ignored', key.ignored),
    ...line('Expected', expected),
  ];
}

export function keyView(input: GradeInput): HTMLElement[] {
  if (!input.reference && !input.rubric) return [];
  const question = { ...input, answer: undefined };
  const problems = checkQuestion(question);
  const isMalformed = problems.some(({ code }) => code === 'invalid-field');
  return [
    make('h2', {}, 'How the key was read'),
    ...(isMalformed ? [] : reading(describeKey(question))),
    ...problems.map(({ level, message }) =>
      make('p', { className: level === 'error' ? 'alert' : 'quiet' }, message),
    ),
  ];
}
