/**
 * Chooses among references by best match. Each is judged on its own, so a further one with full
 * credit can only raise the chance of `correct`; a sum over them would let alternatives such as
 * "speech", "press" and "religion" outvote the one that the answer gives.
 */

import { closestMatch, type Judged } from '../judgement.js';
import { certainly, rewrite } from '../probabilities.js';
import { expectedCredit, type Verdict } from './make-grade.js';

const chance = ({ finding }: Judged): number => finding.probabilities.correct;
const closeness = ({ finding }: Judged): number =>
  finding.probabilities.partial * (finding.share ?? 0.5);

/** The first that is greatest by the first measure, then by the next. */
function greatest(all: Judged[], ...measures: ((each: Judged) => number)[]): Judged | undefined {
  const lead = (a: Judged, b: Judged) =>
    measures.map((measure) => measure(a) - measure(b)).find(Boolean) ?? 0;
  return all.reduce<Judged | undefined>(
    (best, each) => (!best || lead(each, best) > 0 ? each : best),
    undefined,
  );
}

/** The verdict that `key` gives when the answer says what it says. */
function earn({ key, finding }: Judged, correct: number, base = finding.probabilities): Verdict {
  const verdict: Verdict = {
    ...finding,
    reference: { index: key.index, text: key.source },
    feedback: key.feedback ? [key.feedback] : [],
  };
  if (key.worth === 1) return verdict;
  const wrong = key.worth === 0;
  return {
    ...verdict,
    probabilities: rewrite(
      base,
      correct,
      wrong ? 'contradictory' : 'partial',
      finding.probabilities.correct,
    ),
    reasons: [...finding.reasons, wrong ? 'known-wrong-answer' : 'part-credit'],
    credit: key.worth,
  };
}

export function judgeReferences(all: Judged[]): Verdict {
  const byRule = closestMatch(all);
  if (byRule) return earn(byRule, 0);

  const credited = all.filter(({ key }) => key.worth > 0);
  const full = greatest(
    all.filter(({ key }) => key.worth === 1),
    chance,
    closeness,
  );
  const isSaid = (each: Judged) => chance(each) >= 0.5;
  // A complete answer also says what a part-credit reference says.
  const right = greatest(credited.filter(isSaid), ({ key }) => key.worth, chance);
  const wrong = greatest(all.filter(({ key }) => key.worth === 0).filter(isSaid), chance);
  const correct = full ? chance(full) : 0;
  const base = full?.finding.probabilities;

  if (right && wrong) {
    const surest = Math.max(...credited.map(chance));
    const verdict =
      chance(wrong) > surest
        ? earn(wrong, correct / (correct + chance(wrong)))
        : earn(right, correct);
    return { ...verdict, reasons: [...verdict.reasons, 'conflicting-references'], unsure: true };
  }
  const match = right ?? wrong;
  if (match) return earn(match, correct, base);

  const nearest = full ?? greatest(credited, chance, closeness);
  if (!nearest) return { probabilities: certainly('irrelevant'), reasons: [] };
  const { key, finding } = nearest;
  return {
    ...finding,
    probabilities: full
      ? finding.probabilities
      : rewrite(finding.probabilities, 0, 'partial', chance(nearest)),
    credit: key.worth * (finding.share ?? expectedCredit(finding.probabilities)),
    reference: { index: key.index, text: key.source },
  };
}
