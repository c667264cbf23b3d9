/**
 * What counts in an answer: as the author says, or else as the question's wording suggests. Rules
 * need not know which, since `combine/certainty.ts` keeps a guess from making a grade sure.
 */

import { hasCue } from '../../languages/index.js';
import type { Cue } from '../../languages/language.js';
import type { GradeInput } from '../types.js';

export type Expectations = Record<Cue, boolean>;

const NOTHING: Expectations = {
  spelling: false,
  punctuation: false,
  caseSensitive: false,
  symbol: false,
  ordered: false,
  open: false,
  fewer: false,
  count: false,
  several: false,
  reason: false,
  notation: false,
  change: false,
  division: false,
  markup: false,
  mark: false,
  denial: false,
  verdict: false,
};

/** What the author has said, in so many words or by giving a rubric or a tolerance. */
function stated({ strict, rubric, tolerance, expect = {} }: GradeInput): Partial<Expectations> {
  return {
    spelling: strict,
    several: rubric && false,
    caseSensitive: expect.caseSensitive,
    symbol: expect.caseSensitive,
    markup: expect.kind === 'code' || undefined,
    ordered: expect.ordered,
    open: expect.open ?? (tolerance === undefined ? undefined : false),
  };
}

/** @param question Without it, nothing is guessed. */
export function readExpectations(input: GradeInput, question = ''): Expectations {
  const said = stated(input);
  const expects = { ...NOTHING };
  for (const cue of Object.keys(expects) as Cue[]) {
    expects[cue] = said[cue] ?? hasCue(cue, question);
  }
  return expects;
}
