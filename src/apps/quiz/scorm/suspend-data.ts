/**
 * Progress in the 4,096 characters of `cmi.suspend_data`: a version, a colon, and deflated JSON in
 * base 64. Where that is too long, the grades' details go first, and then the ends of the longest
 * answers. Marks never do.
 */

import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';
import type { SelfMark } from '../../../grading/standing.js';
import type { Grade, Label } from '../../../index.js';
import { type Checked, noProgress, type Progress } from '../progress/progress.js';
import { shorten } from './shorten.js';

const MAX_CHARACTERS = 4096;
const VERSION = '1:';
const MINUTE = 60_000;
/** The lengths to which answers are cut, each tried in turn. */
const LENGTHS = [Infinity, 1000, 500, 300, 200, 150, 100, 70, 50, 30, 15, 1];
/** The reasons that a mark or its words depend on. */
const TELLING = ['too-long', 'unsupported-language', 'part-credit'];

type Slim = Pick<Grade, 'label' | 'score' | 'needsReview' | 'reasons' | 'model'> & Partial<Grade>;
type PackedResult = Pick<Checked, 'selfMark' | 'keySeen' | 'attempts'> & { grade: Slim };

/** In columns, since like values side by side deflate best. */
interface Packed {
  minute: number;
  keys: string[];
  /** Null where the box holds the checked answer. */
  drafts: (string | null)[];
  answers: (string | null)[];
  results: (PackedResult | null)[];
  minutesAgo: number[];
  seen: number[];
}

const rounded = (_: string, value: unknown) =>
  typeof value === 'number' ? +value.toFixed(8) : value;

function slim(grade: Grade, detailed: boolean): Slim {
  const { label, needsReview, model, marks, criteria, feedback } = grade;
  const confidence = +grade.confidence.toFixed(2);
  const reasons = grade.reasons.filter((reason) => detailed || TELLING.includes(reason));
  const counted = criteria && { marks, criteria: [] };
  return {
    ...{ label, score: grade.score, needsReview, reasons, model },
    ...(detailed ? { confidence, feedback, marks, criteria } : counted),
  };
}

function whole(grade: Slim): Grade {
  const { label, needsReview } = grade;
  const none = { correct: 0, partial: 0, contradictory: 0, irrelevant: 0, 'non-domain': 0 };
  const probabilities: Record<Label, number> = { ...none, [label]: 1 };
  const confidence = needsReview ? 0.5 : 1;
  return { correct: label === 'correct', confidence, probabilities, feedback: [], ...grade };
}

function encode(progress: Progress, keys: string[], detailed: boolean, length: number): string {
  const minute = Math.floor(Date.now() / MINUTE);
  const results = keys.map((key) => progress.results[key]?.value);
  const slimMark = (mark?: SelfMark) =>
    mark?.made && !detailed ? { score: mark.score, made: [] } : mark;
  const packed: Packed = {
    minute,
    keys,
    drafts: keys.map((key, at) => {
      const draft = progress.drafts[key]?.value ?? '';
      return draft === results[at]?.answer ? null : shorten(draft, length);
    }),
    answers: results.map((it) => (it ? shorten(it.answer, length) : null)),
    results: results.map((it) => {
      if (!it) return null;
      const { attempts, keySeen } = it;
      return {
        grade: slim(it.grade, detailed),
        selfMark: slimMark(it.selfMark),
        keySeen,
        attempts,
      };
    }),
    minutesAgo: results.map((it) =>
      it && length > 1 ? minute - Math.floor(Date.parse(it.answeredAt) / MINUTE) : 0,
    ),
    seen: keys.map((key) => Number(progress.seen[key]?.value === true)),
  };
  const bytes = deflateSync(strToU8(JSON.stringify(packed, rounded)), { level: 9 });
  return VERSION + btoa(strFromU8(bytes, true));
}

/** `data` is undefined if even the marks don't fit. `shortened`: an answer lost its end. */
export function suspend(progress: Progress, all: string[]): { data?: string; shortened: boolean } {
  const { drafts, results, seen } = progress;
  const keys = all.filter((key) => drafts[key] ?? results[key] ?? seen[key]);
  const tries = [[true, Infinity] as const, ...LENGTHS.map((length) => [false, length] as const)];
  for (const [detailed, length] of tries) {
    const data = encode(progress, keys, detailed, length);
    if (data.length <= MAX_CHARACTERS) return { data, shortened: length < Infinity };
  }
  return { shortened: true };
}

/** Undefined if the data is not what `suspend` wrote. */
export function resume(data: string): Progress | undefined {
  const progress = noProgress();
  if (data === '') return progress;
  try {
    if (!data.startsWith(VERSION)) return undefined;
    const bytes = inflateSync(strToU8(atob(data.slice(VERSION.length)), true));
    const packed: Packed = JSON.parse(strFromU8(bytes));
    for (const [place, key] of packed.keys.entries()) {
      const [result, answer] = [packed.results[place], packed.answers[place] ?? ''];
      const answeredAt = new Date(
        (packed.minute - packed.minutesAgo[place]!) * MINUTE,
      ).toISOString();
      progress.drafts[key] = { at: 1, value: packed.drafts[place] ?? answer };
      progress.seen[key] = { at: 1, value: packed.seen[place] === 1 };
      if (!result) continue;
      const value = { ...result, grade: whole(result.grade), answer, answeredAt };
      progress.results[key] = { at: 1, value };
    }
    return progress;
  } catch {
    return undefined;
  }
}
