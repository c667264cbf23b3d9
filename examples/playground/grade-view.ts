import type { Grade } from 'gradelet';
import { make, percent } from './dom.js';
import type { FormInput } from './form.js';

const SIGNS = { met: '✓', missing: '○', contradicted: '✗' };

function checklist({ criteria = [] }: Grade, { rubric, answer }: FormInput): HTMLElement[] {
  const items = criteria.map(({ status, span }, index) =>
    make(
      'li',
      {},
      make('strong', { className: status }, `${SIGNS[status]} ${status}: `),
      rubric!.criteria[index]!.text,
      span ? make('small', {}, ` “${answer.slice(span.start, span.end)}”`) : '',
    ),
  );
  return items.length > 0 ? [make('ul', { className: 'checklist' }, ...items)] : [];
}

export function gradeView(grade: Grade, input: FormInput): HTMLElement[] {
  const badges = [
    `score ${+grade.score.toFixed(2)}`,
    `confidence ${percent(grade.confidence)}`,
    ...(grade.needsReview ? ['a person should look'] : []),
    ...grade.reasons,
  ];
  const bars = Object.entries(grade.probabilities).map(([label, value]) =>
    make(
      'tr',
      {},
      make('th', { scope: 'row' }, label),
      make('td', {}, make('meter', { value, ariaLabel: label })),
      make('td', {}, percent(value)),
    ),
  );
  return [
    make('h2', { className: grade.label }, grade.label),
    make(
      'p',
      { className: 'row' },
      ...badges.map((it) => make('span', { className: 'badge' }, it)),
    ),
    ...grade.feedback.map((it) => make('p', {}, it)),
    ...checklist(grade, input),
    make('table', {}, ...bars),
  ];
}
