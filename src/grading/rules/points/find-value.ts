/** Finds the values of a key's kind in an answer that makes several points. */

import { isA, isFunctionWord } from '../../../languages/word-classes.js';
import { sourceRange } from '../../../text/clean-text.js';
import { readPassage, type Passage } from '../../../text/passage.js';
import type { Task } from '../../read/task.js';
import type { KeyValue, Sighting } from '../../values/read-value.js';
import { overlaps, type Clause } from './clauses.js';

/** Later clauses are searched only for the key's own words. */
const MAX_CLAUSES = 24;

export class ValueFinder {
  readonly #clauses: (Clause & { passage?: Passage })[];
  readonly #found = new Map<KeyValue, Sighting[]>();

  constructor(
    clauses: Clause[],
    private readonly task: Task,
  ) {
    this.#clauses = clauses.slice(0, MAX_CLAUSES).map((clause) => ({ ...clause }));
  }

  find(value: KeyValue): Sighting[] {
    if (!this.#found.has(value)) this.#found.set(value, this.#search(value));
    return this.#found.get(value)!;
  }

  /** A value may span clauses, as "May 8, 1945" does, or be clear only in its own. */
  #search(value: KeyValue): Sighting[] {
    const whole = value.kind === 'boolean' ? [] : value.find(this.task.answer);
    const settled = whole.filter(
      (it) => it.finding && this.#clauses.some((clause) => overlaps(clause, it)),
    );
    const apart = this.#inClauses(value).filter(
      (it) => !settled.some((other) => overlaps(other, it) && !this.#spansList(other, value)),
    );
    return [...settled, ...apart];
  }

  /** The reader of expressions takes "3x + 6, x = 2" for one answer. */
  #spansList({ start, end, finding }: Sighting, { kind }: KeyValue): boolean {
    const text = this.task.answer.text.slice(start, end);
    return finding?.kind !== 'match' && kind !== 'date' && /[,;\n]\s| and /.test(text);
  }

  #inClauses(value: KeyValue): Sighting[] {
    const { answer, style } = this.task;
    return this.#clauses.flatMap((clause) => {
      const text = answer.text.slice(clause.start, clause.end);
      const passage = (clause.passage ??= readPassage(text, { ...style, literal: true }));
      return value.find(passage).map((sighting) => {
        // A verdict is one word, though its reader lets it stand for all that follows.
        const verdict =
          value.kind === 'boolean' &&
          passage.terms.find((term) => !isFunctionWord(term) && !isA('idle', term));
        const { start, end } = sourceRange(passage, verdict || sighting);
        return { ...sighting, start: clause.start + start, end: clause.start + end };
      });
    });
  }
}
