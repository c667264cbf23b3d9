import type { Passage, Term } from '../../text/passage.js';
import { swapPrefixCase } from '../../text/units.js';
import { conflict, type Finding } from '../finding.js';
import type { Task } from '../read/task.js';

/** The model sees no case, so it would pass a sentence with "5 mW" for the key's "5 MW". */
export function findOtherPrefix({ terms: key }: Passage, task: Task): Finding | undefined {
  const joined = (terms: readonly Term[]) =>
    new Set(terms.map((term) => term.text.replaceAll(' ', '')));
  if (!key.some((term) => swapPrefixCase(term.text))) return undefined;
  const [wanted, given] = [joined(key), joined(task.answer.terms)];
  const swapped = key.some(({ text }) => {
    const other = swapPrefixCase(text)?.replaceAll(' ', '');
    return other && given.has(other) && !wanted.has(other) && !given.has(text.replaceAll(' ', ''));
  });
  return swapped ? conflict('wrong-case', { unsure: true }) : undefined;
}
