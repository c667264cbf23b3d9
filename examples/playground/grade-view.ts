/** The verdict in plain words, and why. */

import type { Grade, Label } from 'gradelet';
import { make } from './dom.js';
import { REASONS } from './reasons.js';

const SIGNS = { met: '✓', missing: '○', contradicted: '✗' };

export const MEANINGS: Record<Label, string> = {
  correct: 'says what the key says',
  partial: 'says a part of it',
  contradictory: 'says something against it',
  irrelevant: 'is on the subject, but beside the point',
  'non-domain': 'is not about the subject',
};

function verdict({ label, needsReview, reasons }: Grade): string {
  if (reasons.includes('too-long') || reasons.includes('unsupported-language')) return 'Not sure';
  if (label === 'correct') return needsReview ? 'Probably right' : 'Correct';
  if (label === 'partial') return needsReview ? 'Probably partly right' : 'Partly correct';
  return needsReview ? 'Probably not right' : 'Not correct';
}

function why({ reasons, model, label, criteria, needsReview }: Grade): (Node | string)[][] {
  const finding = criteria
    ? 'The model looked for each point in the answer.'
    : reasons.length > 0
      ? 'The model compared its meaning with the key’s.'
      : `The model finds that the answer ${MEANINGS[label]}.`;
  return [
    [model === 'rules' ? 'A rule decided, so the model was not needed.' : finding],
    ...reasons.map((code) => [`${REASONS[code] ?? ''} `, make('code', {}, code)]),
    ...(needsReview
      ? [['It is not sure, so a person should look. ', make('code', {}, 'needsReview')]]
      : []),
  ];
}

function checklist({ criteria = [] }: Grade, answer: string): HTMLElement[] {
  const items = criteria.map(({ text, status, span }) =>
    make(
      'li',
      {},
      make('strong', { className: status }, `${SIGNS[status]} ${status}: `),
      text,
      span ? make('small', {}, ` “${answer.slice(span.start, span.end)}”`) : '',
    ),
  );
  return items.length > 0 ? [make('ul', { className: 'checklist' }, ...items)] : [];
}

export function gradeView(grade: Grade, answer: string): HTMLElement[] {
  const { marks, needsReview, label } = grade;
  const count = marks ? `: ${+marks.awarded.toFixed(2)} of ${marks.of}` : '';
  return [
    make('h2', { className: needsReview ? 'unsure' : label }, verdict(grade) + count),
    make('ul', { className: 'why' }, ...why(grade).map((line) => make('li', {}, ...line))),
    ...checklist(grade, answer),
    ...grade.feedback.map((it) => make('p', {}, make('strong', {}, 'Feedback: '), it)),
  ];
}
