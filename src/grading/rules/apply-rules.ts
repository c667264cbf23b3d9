/** All rules for one key, in their order. */

import { conflictsIn, match, matches, type Finding, type MatchFinding } from '../finding.js';
import type { Form, Key, Task } from '../read/task.js';
import { judgeValue } from '../values/judge-value.js';
import { matchWords } from './match-words.js';
import { findMispunctuation } from './mispunctuated.js';
import { findMisspelling } from './misspelled.js';
import { findNegation } from './negated.js';
import { findNoAttempt } from './no-attempt.js';
import { matchNewPart } from './new-part.js';
import { findOtherCase } from './other-case.js';
import { findOtherPerson } from './other-person.js';
import { findRemarkOnly } from './remark-only.js';
import { findRepeatedQuestion } from './repeats-question.js';
import { findRetraction } from './retracted.js';
import { findRivalTerm } from './rival-term.js';
import { findScramble } from './scrambled.js';
import { findStrayLetters } from './stray-letters.js';
import { findSwap } from './swapped.js';
import { findWordHeap } from './word-heap.js';

/** Judges the answer against one form of a key; `undefined` where it has nothing to say. */
type Rule = (form: Form, task: Task) => Finding | undefined;

/** It outranks a match that ignores case, for keys such as "CO" and "Co". */
const matchExactly: Rule = (form, { answer }) =>
  form.text === answer.text || (form.text === `${answer.text}.` && form.value?.kind !== 'code')
    ? match('exact-match', { rank: -1 })
    : undefined;

/** A value's reader has the last word. Word by word, "x < 4" is close to "x > 4", and far from "4 > x". */
const matchWordsOrValue: Rule = ({ terms, value }, task) => {
  const byWords = matchWords(terms, task.answer.terms, task);
  if (!value || (!value.exact && matches(byWords))) return byWords;
  const byValue = judgeValue(value, task);
  // The words show more closely how it matches.
  if (matches(byWords) && (!byValue || (matches(byValue) && !byValue.unsure))) return byWords;
  return byValue ?? (!value.exact || conflictsIn(byWords, 'form') ? byWords : undefined);
};

/** The first that has a finding decides. */
const RULES: Rule[] = [
  matchExactly,
  findMispunctuation,
  matchWordsOrValue,
  matchNewPart,
  findNegation,
  findSwap,
  findMisspelling,
  findRivalTerm,
  findNoAttempt,
  findRepeatedQuestion,
  findRetraction,
  findWordHeap,
  findScramble,
  findOtherCase,
  findStrayLetters,
  findOtherPerson,
];

/** Where the key is one answer of many, another value or term is no fault. */
function mayBeRightToo(finding: Finding, { expects }: Task): boolean {
  return expects.open && conflictsIn(finding, 'value', 'term', 'direction');
}

function applyToForm(form: Form, task: Task): Finding | undefined {
  for (const rule of RULES) {
    const finding = rule(form, task);
    if (finding && !mayBeRightToo(finding, task)) return finding;
  }
  return undefined;
}

/** A match with what the key's shorthand stands for. */
function asKeyForm(finding: MatchFinding): MatchFinding {
  const { rank, reasons } = match('key-form');
  const exact = finding.rank < rank;
  return exact
    ? { ...finding, rank, reasons }
    : { ...finding, reasons: [...reasons, ...finding.reasons] };
}

/** The rules' finding for one key; `undefined` where it takes the model. */
export function applyRules(key: Key, task: Task): Finding | undefined {
  // Where a reason is asked for, the bracket of "Yes (it is denser)" may hold it.
  const needed = task.expects.reason && /\(([^()]+)\)/.exec(key.passage.text)?.[1];
  const findings = key.forms.map((form, at) => {
    const finding = applyToForm(form, task);
    if (at === 0 || !matches(finding)) return finding;
    return needed && !form.text.includes(needed) ? undefined : asKeyForm(finding);
  });
  const [closest] = findings
    .filter(matches)
    .sort((a, b) => Number(a.unsure ?? 0) - Number(b.unsure ?? 0) || a.rank - b.rank);
  if (closest) return closest;
  const ofValues = findings.filter((_, at) => key.exact && key.forms[at]!.value?.exact);
  if (ofValues.length > 0 && !ofValues.includes(undefined))
    return ofValues.find((it) => it!.unsure) ?? ofValues[0];
  if (findings.length === 1 || !findings.includes(undefined)) return findings.at(-1);
  // A look-alike or the negation of one alternative is none of the others either.
  return (
    findings.find((finding) => conflictsIn(finding, 'term', 'form', 'sense')) ??
    findRemarkOnly(key, task) ??
    (findings[0] && findings[1])
  );
}
