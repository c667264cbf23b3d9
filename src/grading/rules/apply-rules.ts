/** All rules for one key, in their order. */

import type { Passage } from '../../text/passage.js';
import { ruling, type Finding } from '../finding.js';
import { MATCHES } from '../reasons.js';
import type { Key, Task } from '../task.js';
import { findConflict } from './find-conflict.js';
import { findGaming } from './gaming.js';
import { matchList } from './match-list.js';
import { matchWords } from './match-words.js';

import { findMisspelling, findRivalTerm } from './near-words.js';

function applyToForm(form: Passage, task: Task): Finding | undefined {
  const { answer } = task;
  // It outranks a match that ignores case, for keys such as "CO" and "Co".
  if (form.text === answer.text) return ruling('correct', 'exact-match', { rank: -1 });
  return (
    matchWords(form.terms, answer.terms, task) ??
    matchList(form.terms, task) ??
    findConflict(form.terms, task) ??
    findMisspelling(form.terms, task) ??
    findRivalTerm(form.terms, task) ??
    findGaming(form.terms, task)
  );
}

/** The rules' finding for one key; `undefined` where it takes the model. */
export function applyRules(key: Key, task: Task): Finding | undefined {
  const findings = key.forms.map((form, at) => {
    const finding = applyToForm(form, task);
    if (at === 0 || finding?.rank === undefined) return finding;
    const rank = Math.max(finding.rank, MATCHES.indexOf('key-form'));
    const reasons = finding.reasons.filter((reason) => reason !== 'exact-match');
    return { ...finding, rank, reasons: ['key-form' as const, ...reasons] };
  });
  const matches = findings.filter((finding) => finding?.rank !== undefined) as Finding[];
  if (matches.length > 0) return matches.reduce((a, b) => (b.rank! < a.rank! ? b : a));
  if (findings.length === 1 || !findings.includes(undefined)) return findings.at(-1);
  // A look-alike or the negation of one alternative is none of the others either.
  return (
    findings.find((finding) =>
      /^(different-term|misspelled|negated)$/.test(finding?.reasons[0] ?? ''),
    ) ?? (findings[0] && findings[1] ? findings[1] : undefined)
  );
}
