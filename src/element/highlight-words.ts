/** The answer again, with some of its words marked. */

import type { Explanation, Grade, Span } from '../index.js';
import { type Scene, surelyMade, verdictIn } from './flow.js';
import { make } from './make.js';

/** A word is marked if it weighs at least this share of the weightiest. */
const NOTABLE_SHARE = 0.3;

type Side = 'for' | 'against';
type Marked = Span & { side: Side };

function weighty(weights: Explanation['weights']): Marked[] {
  const least = NOTABLE_SHARE * Math.max(0, ...weights.map(({ weight }) => Math.abs(weight)));
  return weights
    .filter(({ weight }) => weight !== 0 && Math.abs(weight) >= least)
    .map(({ start, end, weight }) => ({ start, end, side: weight > 0 ? 'for' : 'against' }));
}

/** The words that earned points. If they are the whole answer, they tell the learner nothing. */
function earning(grade: Grade, answer: string): Marked[] {
  const isPart = ({ start, end }: Span) =>
    /[\p{L}\p{N}]/u.test(answer.slice(0, start) + answer.slice(end));
  if ((grade.criteria?.length ?? 0) < 2 || grade.score === 0) return [];
  return surelyMade(grade).flatMap(({ span }) =>
    span && isPart(span) ? { ...span, side: 'for' } : [],
  );
}

/** Nothing if no word stands out. */
export function highlightWords({ state, answer, strings }: Scene): Node[] {
  const { grade, weights, selfMark } = verdictIn(state) ?? {};
  const names = {
    for: weights ? strings.wordsFor : strings.wordsEarned,
    against: strings.wordsAgainst,
  };
  if (!grade || selfMark || !names.for) return [];
  const marked = weights ? weighty(weights) : earning(grade, answer);

  const text = make('p', { 'aria-hidden': 'true', dir: 'auto' });
  const words = { for: [] as string[], against: [] as string[] };
  let done = 0;
  for (const { start, end, side } of marked.toSorted((a, b) => a.start - b.start)) {
    if (start < done) continue;
    const word = answer.slice(start, end);
    text.append(answer.slice(done, start), make('mark', { part: `word ${side}` }, word));
    words[side].push(word);
    done = end;
  }
  if (done === 0) return [];
  text.append(answer.slice(done));

  // Screen readers pass over marks, so the legend tells them the words.
  const keys = (['for', 'against'] as const)
    .filter((side) => words[side].length > 0)
    .map((side) =>
      make(
        'li',
        {},
        make('mark', { part: side }, names[side]),
        make('span', { class: 'spoken' }, `: ${words[side].join(', ')}`),
      ),
    );
  return [text, make('ul', { part: 'legend' }, ...keys)];
}
