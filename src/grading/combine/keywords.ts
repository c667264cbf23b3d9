import type { KeywordResult } from '../judgement.js';
import { rewrite } from '../probabilities.js';
import { expectedCredit, type Verdict } from './make-grade.js';

/** Key words only ever lower a verdict: holding them earns nothing. */
export function applyKeywords(verdict: Verdict, { forbidden, found }: KeywordResult): Verdict {
  const { probabilities: base, reasons } = verdict;
  // Praise for a matched reference no longer fits.
  const feedback = base.correct >= 0.5 && !verdict.criteria ? [] : verdict.feedback;
  if (forbidden) {
    const probabilities = rewrite(base, 0, 'contradictory', 1);
    return {
      ...verdict,
      probabilities,
      feedback,
      reasons: [...reasons, 'forbidden-keyword'],
      unsure: false,
    };
  }
  if (found === 1) return verdict;
  // The meaning earns half of the credit, and the key words the rest.
  const ceiling = (1 + found) / 2;
  const probabilities = rewrite(base, 0, 'partial', base.correct >= 0.5 ? base.correct : 0);
  const credit =
    base.correct >= 0.5 ? ceiling : Math.min(verdict.credit ?? expectedCredit(base), ceiling);
  return { ...verdict, probabilities, feedback, credit, reasons: [...reasons, 'missing-keyword'] };
}
