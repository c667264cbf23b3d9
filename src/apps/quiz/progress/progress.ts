/**
 * A learner's progress. Every value bears the time of its last change, so that two copies, as two
 * tabs have, merge without loss.
 */

import type { Result } from '../../../formats/types.js';

/** The last checked answer to a question. */
export type Checked = Omit<Result, 'question'>;

/** What each table holds. All but `learner` go by a question's key. */
export interface Values {
  learner: string;
  /** What each box holds. */
  drafts: string;
  results: Checked;
  /** Whether the model answer has been shown. */
  seen: boolean;
}

type Table<Value> = Record<string, { at: number; value: Value }>;

export type Progress = { [Name in keyof Values]: Table<Values[Name]> } & {
  /** When the learner last started again. Nothing older counts. */
  since: number;
};

export const noProgress = (): Progress => ({
  since: 0,
  learner: {},
  drafts: {},
  results: {},
  seen: {},
});

export const isSame = (a: unknown, b: unknown) => JSON.stringify(a) === JSON.stringify(b);

/** The later of each value. One that has not changed stays the same object. */
export function merge(own: Progress, other: Progress): Progress {
  const since = Math.max(own.since, other.since);
  function table<Value>(a: Table<Value>, b: Table<Value>): Table<Value> {
    const later = Object.entries(b).filter(
      ([key, it]) => it.at >= (a[key]?.at ?? 0) && !isSame(it, a[key]),
    );
    const all = Object.entries({ ...a, ...Object.fromEntries(later) });
    return Object.fromEntries(all.filter(([, { at }]) => at > since));
  }
  return {
    since,
    learner: table(own.learner, other.learner),
    drafts: table(own.drafts, other.drafts),
    results: table(own.results, other.results),
    seen: table(own.seen, other.seen),
  };
}

/** A time after every one in the progress, even if the device's clock has been put back. */
export function nextTime({ since, ...tables }: Progress): number {
  const times = Object.values(tables).flatMap((table) => Object.values(table).map(({ at }) => at));
  return times.reduce((latest, at) => Math.max(latest, at + 1), Math.max(Date.now(), since + 1));
}

/** A question whose model answer was changed loses its mark, but keeps the learner's words. */
export function carryDrafts(progress: Progress, keys: string[]): Progress {
  const textOf = (key: string) => key.split('.')[0];
  const current = new Set(keys);
  const left = Object.entries(progress.drafts)
    .filter(([key]) => !current.has(key))
    .sort(([, a], [, b]) => a.at - b.at);
  const byText = new Map(left.map(([key, draft]) => [textOf(key), draft]));
  const carried = keys.flatMap((key) => {
    const draft = byText.get(textOf(key));
    return draft ? [[key, draft] as const] : [];
  });
  return { ...progress, drafts: { ...Object.fromEntries(carried), ...progress.drafts } };
}
