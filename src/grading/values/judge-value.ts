/** Judges an answer against a key's value, also where a short sentence or some working surrounds it. */

import { isA } from '../../languages/word-classes.js';
import type { Passage, Term } from '../../text/passage.js';
import { conflict, matches, type Finding } from '../finding.js';
import type { Setting, Task } from '../read/task.js';
import { mayQualify, onlyFrames, termsOutside } from './frame.js';
import { withoutLatex, type KeyValue, type Sighting } from './read-value.js';

/** With more words of its own than this, an answer says more than a value. */
const MAX_OWN_WORDS = 4;
/** After these, a result follows its working. */
const CONCLUDES = /^(=|≈|→|⇒|∴|>|so|therefore|thus|hence|answer|equals|gives|makes)$/;

/** The terms that hold the result: not the working before it, nor the reason after it. */
function claimOf({ terms, text }: Passage, sightings: Sighting[]): Term[] {
  const outside = termsOutside(terms, sightings);
  if (outside.some((term) => term.gloss === 'or')) return terms;
  const first = sightings[0]!;
  const opensReason = (term: Term) =>
    term.start >= first.end &&
    (term.gloss === 'because' ||
      (matches(first.finding) && /^ \([^()]+\)\.?$/.test(text.slice(first.end))));
  const end = outside.find(opensReason)?.start ?? text.length;
  const [last, previous] = sightings.filter((it) => it.end <= end).reverse();
  const isArrow = (term: Term) => term.text !== '>' || /[-=]/.test(text[term.start - 1] ?? '');
  const marker = outside.findLast(
    (term) =>
      term.end <= last!.start &&
      term.start >= (previous?.end ?? 0) &&
      CONCLUDES.test(term.gloss) &&
      isArrow(term),
  );
  const start = marker && (previous || marker.kind === 'symbol') ? marker.end : 0;
  return terms.filter((term) => term.start >= start && term.start < end);
}

/** One verdict on all the values that a claim holds. */
function judgeClaim(terms: Term[], claimed: Sighting[], setting: Setting): Finding | undefined {
  const around = termsOutside(terms, claimed);
  const isHedged = around.some((term) => isA('hedge', term));
  // What the question gave may be repeated beside the result, but not as another guess.
  const offers = setting.question.terms.some((term) => isA('offering', term));
  const isGuess = ({ start, end }: Sighting) =>
    around.some((it) => isA('hedge', it) && (it.start === end + 1 || it.end === start - 1));
  const mayRepeat = claimed.length > 1 && around.length > 0 && !offers;
  const own = claimed.filter(
    (it) => !mayRepeat || matches(it.finding) || isGuess(it) || !it.isGiven(),
  );
  const findings = own.map((it) => it.finding);
  const [first] = findings;
  if (findings.length === 1) return first;
  if (!first || findings.includes(undefined)) return undefined;
  if (findings.every(matches)) return findings.find((it) => it.unsure) ?? first;
  // Side by side, two values may make a third: "1 in 6".
  const hedges = isHedged || (around.length === 0 && own.length > 2);
  if (!hedges) return undefined;
  const unsure = findings.some((it) => it!.unsure);
  if (findings.some(matches)) return conflict('several-guesses', { unsure });
  // "Four four zero zero" is one number.
  return { ...first, unsure: unsure || !isHedged };
}

/** `undefined` where the reader can't read the answer, or the values don't settle it. */
export function judgeValue(value: KeyValue, task: Task): Finding | undefined {
  const answer = value.kind === 'code' ? task.answer : withoutLatex(task.answer, task);
  const sightings = value.find(answer);
  if (sightings.length === 0) return undefined;
  const terms = claimOf(answer, sightings);
  const claimed = sightings.filter((it) =>
    terms.some((term) => term.start < it.end && it.start < term.end),
  );
  // Beside a name, any other word may be another name.
  const ownWords = value.exact ? MAX_OWN_WORDS : 0;
  if (claimed.length === 0 || !onlyFrames(terms, claimed, ownWords, task)) return undefined;
  const finding = judgeClaim(terms, claimed, task);
  return finding && mayQualify(terms, claimed, task) ? { ...finding, unsure: true } : finding;
}
