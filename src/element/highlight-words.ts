import type { Explanation } from '../index.js';
import { make } from './make.js';
import type { ShortAnswerStrings } from './strings.js';

/** A word is marked if it weighs at least this share of the weightiest. */
const NOTABLE_SHARE = 0.3;

/** The answer with its weighty words marked, and a legend; nothing if no word stands out. */
export function highlightWords(
  answer: string,
  weights: Explanation['weights'],
  strings: ShortAnswerStrings,
): Node[] {
  const least = NOTABLE_SHARE * Math.max(0, ...weights.map(({ weight }) => Math.abs(weight)));
  const text = make('p', { 'aria-hidden': 'true', dir: 'auto' });
  const words = { for: [] as string[], against: [] as string[] };
  let done = 0;
  for (const { start, end, weight } of weights.toSorted((a, b) => a.start - b.start)) {
    if (start < done || weight === 0 || Math.abs(weight) < least) continue;
    const side = weight > 0 ? 'for' : 'against';
    const word = answer.slice(start, end);
    text.append(answer.slice(done, start), make('mark', { part: `word ${side}` }, word));
    words[side].push(word);
    done = end;
  }
  if (done === 0) return [];
  text.append(answer.slice(done));

  // Screen readers pass over marks, so the legend tells them the words.
  const names = { for: strings.wordsFor, against: strings.wordsAgainst };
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
