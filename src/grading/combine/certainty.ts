/** When a verdict may be given as sure. No rule and no reader decides that for itself. */

import type { Finding } from '../finding.js';
import { isSettled, type Judgement } from '../judgement.js';
import { labelOf } from '../probabilities.js';
import { isTerm, type Key } from '../read/task.js';
import type { Reason } from '../reasons.js';
import { isNearMiss } from '../values/near-miss.js';
import type { Verdict } from './make-grade.js';
import { verdictOf } from './verdict.js';

/** The reasons that call for a person. No likeness to a marked answer takes them away. */
export const DOUBTS = [
  'guessed-expectation',
  'open-question',
  'unread-value',
  'near-miss',
  'unread-scheme',
] as const satisfies Reason[];

type Doubt = (typeof DOUBTS)[number];

/** What a verdict is worth, without its finer labels. */
function outcomeOf({ probabilities }: Pick<Verdict, 'probabilities'>): 'all' | 'part' | 'nothing' {
  const label = labelOf(probabilities);
  return label === 'correct' ? 'all' : label === 'partial' ? 'part' : 'nothing';
}

/** What the rules say of each key and of the key words. */
function rulings({ references, criteria, keywords }: Judgement): string {
  const outcomes = [...references, ...criteria].map((finding) =>
    finding && finding.kind !== 'model' ? outcomeOf(finding) : 'open',
  );
  return [...outcomes, keywords.found, keywords.forbidden].join();
}

/** A guess is never certain: with nothing guessed, the rules must be sure of the same outcome. */
function restsOnGuess(verdict: Verdict, judgement: Judgement): boolean {
  const { unguessed } = judgement;
  if (!unguessed || rulings(unguessed) === rulings(judgement)) return false;
  if (!isSettled(unguessed)) return true;
  const other = verdictOf(unguessed);
  return other.unsure === true || outcomeOf(other) !== outcomeOf(verdict);
}

/** To "Name a mammal", the model can tell that an answer is not the key, but not that it is wrong. */
function refusesAnotherAnswer(verdict: Verdict, { task, references }: Judgement): boolean {
  const at = verdict.reference?.index ?? -1;
  const key = task.references[at];
  return (
    task.expects.open &&
    references[at]?.kind === 'model' &&
    references[at].probabilities.correct < 0.5 &&
    isTerm(key!.passage.terms)
  );
}

/** The model doesn't do sums: on a value that no reader could compare, it only has an opinion. */
function leansOnModelForValue(
  verdict: Verdict,
  { task, references, criteria }: Judgement,
): boolean {
  const at = verdict.reference?.index ?? -1;
  const unread = (key: Key | undefined, finding?: Finding) =>
    finding?.kind === 'model' && key!.exact;
  return task.criteria.length > 0
    ? task.criteria.some((key, index) => unread(key, criteria[index]))
    : unread(task.references[at], references[at]);
}

/** The model passes "Guinea" for "Guinea-Bissau", and a list with one item changed. */
function passesNearMiss(verdict: Verdict, { task, references }: Judgement): boolean {
  const at = verdict.reference?.index ?? -1;
  return (
    references[at]?.kind === 'model' &&
    references[at].probabilities.correct >= 0.5 &&
    !references[at].unsure &&
    !task.references[at]!.exact &&
    task.references[at]!.forms.some((form) => isNearMiss(form, task))
  );
}

/** The verdict, sent to a person where it rests on something that can't be sure. */
export function withDoubts(verdict: Verdict, judgement: Judgement): Verdict {
  const doubts: Partial<Record<Doubt, boolean>> = {
    'guessed-expectation': restsOnGuess(verdict, judgement),
    'open-question': refusesAnotherAnswer(verdict, judgement),
    'unread-value': leansOnModelForValue(verdict, judgement),
    'near-miss': passesNearMiss(verdict, judgement),
  };
  const found = DOUBTS.filter((doubt) => doubts[doubt]);
  if (found.length === 0) return verdict;
  return { ...verdict, reasons: [...verdict.reasons, ...found], unsure: true };
}
