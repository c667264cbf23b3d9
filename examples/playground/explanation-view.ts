import type { Explanation, Span } from 'gradelet';
import { make } from './dom.js';

/** Weights below this share of the largest are not shown. */
const NOTABLE = 0.25;

interface Highlight extends Span {
  className: string;
  note?: string;
  hue?: number;
}

function highlighted(name: string, text: string, highlights: Highlight[]): HTMLElement {
  const line = make('p', {}, make('span', { className: 'quiet' }, `${name}: `));
  let shown = 0;
  for (const { start, end, className, note, hue } of highlights.toSorted(
    (a, b) => a.start - b.start,
  )) {
    if (start < shown) continue;
    const mark = make('mark', { className }, text.slice(start, end));
    if (note) mark.dataset.note = note;
    mark.style.setProperty('--hue', String(hue ?? 0));
    line.append(text.slice(shown, start), mark);
    shown = end;
  }
  line.append(text.slice(shown));
  return line;
}

export function explanationView({ grade, pairs, missing, weights }: Explanation, answer: string) {
  const side = (name: 'reference' | 'answer') =>
    pairs.map((pair, i) => ({
      ...pair[name],
      className: 'pair',
      note: `${i + 1}`,
      hue: 250 + i * 137,
    }));
  const largest = Math.max(...weights.map((it) => Math.abs(it.weight)));
  const weighed = weights
    .filter((it) => Math.abs(it.weight) > NOTABLE * largest)
    .map((it) => ({
      ...it,
      className: it.weight > 0 ? 'for' : 'against',
      note: it.weight > 0 ? '+' : '−',
    }));
  const absent = missing.map((it) => ({ ...it, className: 'missing', note: 'missing' }));
  return [
    ...(grade.reference
      ? [
          make('h3', {}, 'Words of like meaning'),
          highlighted('Reference', grade.reference.text, [...side('reference'), ...absent]),
          highlighted('Answer', answer, side('answer')),
        ]
      : []),
    make('h3', {}, 'Words for and against'),
    make(
      'small',
      {},
      'How the model’s opinion moves without each word. It describes the model, and is no advice for a learner.',
    ),
    highlighted('Answer', answer, weighed),
  ];
}
