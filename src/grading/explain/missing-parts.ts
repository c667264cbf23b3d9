/** The phrases of a reference that an answer leaves out. */

import { isA, isNegation } from '../../languages/word-classes.js';
import { sourceRange } from '../../text/clean-text.js';
import { rangeOf, splitTerms, type Passage, type Term } from '../../text/passage.js';
import type { Task } from '../read/task.js';
import type { Span } from '../types.js';
import { meaningful, type WordPair } from './word-pairs.js';

/** From this similarity, the answer has the word. Below it, it only has one of the same field. */
const SAID = 0.6;

function clausesOf({ text, terms }: Passage, words: Term[]): Term[][] {
  const joined = new Set<Term>();
  const isWord = new Set(words);
  let afterConjunction = false;
  for (const term of terms) {
    if (isWord.has(term) && afterConjunction) joined.add(term);
    afterConjunction = !isWord.has(term) && (afterConjunction || isA('conjunction', term));
  }
  return splitTerms(
    words,
    (word, at) => joined.has(word) || /[,.;:\n]/.test(text.slice(words[at - 1]!.end, word.start)),
  );
}

export function missingParts(reference: Passage, pairs: WordPair[], task: Task): Span[] {
  const words = meaningful(reference.terms);
  const rootsOf = (some: WordPair[]) => new Set(some.map((pair) => pair.reference.root));
  const [near, said] = [rootsOf(pairs), rootsOf(pairs.filter((it) => it.similarity >= SAID))];
  const unpaired = words.filter((word) => !near.has(word.root) && !isA('preposition', word));
  // The question's words go without saying, unless the key has no others.
  const fresh = unpaired.filter((word) => !task.asked.has(word.root));
  const absent = new Set(fresh.length > 0 ? fresh : unpaired);

  /** Without the question's words before it, or a preposition that leads nowhere. */
  function trimmed(run: Term[]): Term[] {
    const first = run.findIndex((word) => absent.has(word) || !task.asked.has(word.root));
    return run.slice(first, run.findLastIndex((word) => !isA('preposition', word)) + 1);
  }
  /** One word of a clause that is otherwise there is mostly just another way to put it. */
  function matters(run: Term[], clause: Term[]): boolean {
    const lacking = run.filter((word) => absent.has(word));
    if (lacking.length !== 1) return lacking.length > 1;
    const [word] = lacking;
    const decisive = absent.size === 1 || word!.kind === 'number' || isNegation(word!);
    return decisive || run.length === clause.length;
  }

  return clausesOf(reference, words).flatMap((clause) =>
    splitTerms(clause, (word, at) => said.has(word.root) || said.has(clause[at - 1]!.root))
      .filter((run) => matters(run, clause))
      .map((run) => sourceRange(reference, rangeOf(trimmed(run)))),
  );
}
