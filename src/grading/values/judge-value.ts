/** Judges an answer against a key's value, also where a short sentence or some working surrounds it. */

import { isA } from '../../languages/word-classes.js';
import type { Passage, Term } from '../../text/passage.js';
import { conflict, matches, type Finding } from '../finding.js';
import type { Setting, Task } from '../read/task.js';
import { onlyFrames, termsOutside } from './frame.js';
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

function judge(
  answer: Passage,
  sightings: Sighting[],
  ownWords: number,
  setting: Setting,
): Finding | undefined {
  const terms = claimOf(answer, sightings);
  const claimed = sightings.filter((it) =>
    terms.some((term) => term.start < it.end && it.start < term.end),
  );
  if (claimed.length === 0 || !onlyFrames(terms, claimed, ownWords, setting)) return undefined;

  // What the question gave may be repeated beside the result.
  const own =
    claimed.length > 1 ? claimed.filter((it) => matches(it.finding) || !it.isGiven()) : claimed;
  const findings = own.map((it) => it.finding);
  const [first] = findings;
  if (findings.length === 1) return first;
  if (!first || findings.includes(undefined)) return undefined;
  if (findings.every(matches)) return findings.find((it) => it.unsure) ?? first;
  // Side by side, two values may make a third: "1 in 6".
  const around = termsOutside(terms, claimed);
  const hedges =
    around.some((term) => isA('hedge', term)) || (around.length === 0 && own.length > 2);
  if (!hedges) return undefined;
  const unsure = findings.some((it) => it!.unsure);
  return findings.some(matches) ? conflict('several-guesses', { unsure }) : { ...first, unsure };
}

/** `undefined` where the reader can't read the answer, or the values don't settle it. */
export function judgeValue(value: KeyValue, task: Task): Finding | undefined {
  const answer = value.kind === 'code' ? task.answer : withoutLatex(task.answer, task);
  const sightings = value.find(answer);
  // Beside a name, any other word may be another name.
  const ownWords = value.exact ? MAX_OWN_WORDS : 0;
  return sightings.length > 0 ? judge(answer, sightings, ownWords, task) : undefined;
}

/** Whether the answer has a part of a name or a list, and the reader can't tell if that is enough. */
export function isNearMiss(value: KeyValue, { answer }: Task): boolean {
  const sightings = value.exact ? [] : value.find(answer);
  return (
    sightings.length > 0 && !sightings.some(({ finding }) => matches(finding) && !finding.unsure)
  );
}
