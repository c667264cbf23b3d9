import { isContent, isNegation } from '../../languages/word-classes.js';
import type { Passage } from '../../text/passage.js';
import { conflict, type Finding } from '../finding.js';
import { isTerm, type Task } from '../read/task.js';
import { nearWords, type NearWord } from './near-words.js';

/** Among the words of a sentence, a shorter look-alike is often chance. */
const SHORTEST_RIVAL = 7;

/** The key is a term, and the answer has its opposite or a look-alike instead. */
export function findRivalTerm({ terms: key }: Passage, task: Task): Finding | undefined {
  if (!task.language.knowsWords || !isTerm(key) || [...key, ...task.answer.terms].some(isNegation))
    return undefined;
  const content = key.filter(isContent).filter((term) => !task.asked.has(term.root));
  // The answer may say the same the other way round, "y decreases" for "x increases": so the key
  // must bring one word only, and that no direction.
  if (content.length !== 1) return undefined;
  const near = nearWords(key, task).filter((it) => it.wanted === content[0]);
  const isRival = ({ wanted, given, relation }: NearWord): boolean =>
    (relation === 'contrast' && !task.language.areOpposites(wanted.bare, given.bare)) ||
    (relation === 'look-alike' && wanted.bare.length >= SHORTEST_RIVAL);
  return near.length > 0 && near.every(isRival) ? conflict('different-term') : undefined;
}
