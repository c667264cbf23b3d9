/** A key of one term, name or value has no parts, so an answer can't hold a part of it. */

import { withoutArticles } from '../../languages/grammar.js';
import { isContent } from '../../languages/word-classes.js';
import type { Passage, Term } from '../../text/passage.js';
import type { Judged } from '../judgement.js';
import { isTerm, type Key, type Task } from '../read/task.js';

/** "Bay of Biscay", but not "red and blue" or "yes, it floats". */
function isOneThing({ terms }: Passage): boolean {
  const plain = (term: Term, at: number) =>
    (isContent(term) || term.gloss === 'of') && (at === 0 || term.pause !== ',');
  return isTerm(terms) && withoutArticles(terms).every(plain);
}

function isOneFact(key: Key, { expects }: Task): boolean {
  const [whole, ...shorthand] = key.forms;
  // The bracket of "Yes (it is denser)" is a second part.
  const isValue = key.exact && key.kind !== 'boolean';
  return (
    !expects.several && (isValue || (shorthand.length > 0 ? shorthand : [whole!]).every(isOneThing))
  );
}

/** The finding with the model's chance of `partial` counted as plainly wrong, where that holds. */
export function withoutPartCredit({ key, finding }: Judged, task: Task): Judged {
  if (finding.kind !== 'model' || !isOneFact(key, task)) return { key, finding };
  const { partial, irrelevant } = finding.probabilities;
  const probabilities = { ...finding.probabilities, partial: 0, irrelevant: irrelevant + partial };
  return { key, finding: { ...finding, probabilities } };
}
