/** The grade's fields, each with its meaning. */

import type { Grade, Label } from 'gradelet';
import { make, percent } from './dom.js';
import { MEANINGS } from './grade-view.js';

const field = (name: string, value: string, meaning: string) => [
  make('dt', {}, make('code', {}, name), ` ${value}`),
  make('dd', { className: 'quiet' }, meaning),
];

/** @param timing How long the grade took, and where it ran. */
export function figuresView(grade: Grade, timing: string): HTMLElement {
  const bars = Object.entries(grade.probabilities).map(([label, value]) =>
    make(
      'tr',
      {},
      make('th', { scope: 'row' }, label, make('small', {}, MEANINGS[label as Label])),
      make('td', {}, make('meter', { value, ariaLabel: label })),
      make('td', {}, percent(value)),
    ),
  );
  return make(
    'details',
    { className: 'stack' },
    make('summary', {}, 'The figures'),
    make(
      'dl',
      {},
      ...field('label', grade.label, `The answer ${MEANINGS[grade.label]}.`),
      ...field('score', `${+grade.score.toFixed(2)}`, 'The credit to award, from 0 to 1.'),
      ...field(
        'confidence',
        percent(grade.confidence),
        'The chance that “right or not” is the right call. At 50% it is a coin toss.',
      ),
      ...field(
        'needsReview',
        `${grade.needsReview}`,
        'True when the confidence is low, or the grade rests on a guess.',
      ),
      ...field('model', grade.model, `What decided. ${timing}`),
      ...field('probabilities', '', 'The chance of each label. They add up to 100%.'),
    ),
    make('table', {}, ...bars),
  );
}
