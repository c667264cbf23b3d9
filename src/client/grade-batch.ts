/** Grades many inputs: each distinct one once, on further cores where that pays. */

import { GraderError } from '../grader-error.js';
import { gradeOnPage } from '../grading/read/blank-or-huge.js';
import { checkDomainName } from '../grading/check-domain-name.js';
import { readInput } from '../grading/read/read-input.js';
import type { Grade, GradeInput } from '../grading/types.js';
import { nextTask } from '../next-task.js';
import type { CallOptions } from '../options.js';
import type { HelperPool } from './helper-pool.js';
import { checkCallOptions, demand } from './read-options.js';
import { notify, WorkerLink } from './worker-link.js';

/**
 * Options of `gradeAll`.
 *
 * @example
 * await grader.gradeAll(inputs, { onResult: (grade, index) => show(rows[index], grade) });
 */
export interface BatchOptions extends CallOptions {
  /** Called once for each input, as soon as it is graded, in any order. */
  onResult?(grade: Grade, index: number): void;
}

export interface BatchHost {
  link: WorkerLink;
  /** Those in the pack. */
  domains: string[];
  reviewBelow?: number;
  helpers: HelperPool;
}

/** The calls that one worker has in hand: enough that it can batch, and never waits for the page. */
const IN_FLIGHT = { wasm: 8, webgpu: 64 };
/** A further worker takes about as long to start as this many grades. */
const ANSWERS_PER_WORKER = 24;
/** The longest that the page's thread is held. */
const SLICE_MS = 10;

interface Job {
  input: GradeInput;
  places: number[];
}

/** Resolves at once, or in a later task if this one has had its share of the page's thread. */
function pacer(): () => Promise<void> | undefined {
  let until = performance.now() + SLICE_MS;
  let pause: Promise<void> | undefined;
  return () =>
    performance.now() < until
      ? undefined
      : (pause ??= nextTask().then(() => {
          [until, pause] = [performance.now() + SLICE_MS, undefined];
        }));
}

async function distinctJobs(
  inputs: readonly unknown[],
  names: string[],
  pace: () => unknown,
): Promise<Job[]> {
  const jobs = new Map<string, Job>();
  // A domain is large, so in a key its number stands for it.
  const domains = new Map<unknown, number>();
  for (const [index, given] of inputs.entries()) {
    const input = readInput(given, index);
    checkDomainName(input.domain, names, index);
    if (!domains.has(input.domain)) domains.set(input.domain, domains.size);
    const key = JSON.stringify({ ...input, domain: domains.get(input.domain) });
    const job = jobs.get(key) ?? { input, places: [] };
    jobs.set(key, job);
    job.places.push(index);
    const pause = pace();
    if (pause) await pause;
  }
  return [...jobs.values()];
}

/** Adds the index to a fault in an input that only the worker could see. */
function placed(error: unknown, { places: [index] }: Job): unknown {
  return error instanceof GraderError && error.field ? Object.assign(error, { index }) : error;
}

export async function gradeBatch(
  { link, domains, reviewBelow, helpers }: BatchHost,
  inputs: readonly GradeInput[],
  options: BatchOptions,
): Promise<Grade[]> {
  if (!Array.isArray(inputs)) {
    throw new GraderError('invalid-input', 'inputs must be a list.', { field: 'inputs' });
  }
  checkCallOptions(options);
  const { signal, onProgress, onResult } = options;
  demand(onResult == null || typeof onResult === 'function', 'onResult', 'a function');
  const pace = pacer();
  const total = inputs.length;
  const waiting = (await distinctJobs([...inputs], domains, pace)).reverse();
  const grades = new Array<Grade>(total);
  const ended = new AbortController();
  const cancel = () => ended.abort(signal!.reason);
  let done = 0;

  async function grade(job: Job, worker: WorkerLink): Promise<void> {
    const args = { input: job.input, reviewBelow, background: true };
    const result = gradeOnPage(job.input) ?? (await worker.call('grade', args, ended));
    for (const index of job.places) {
      await pace();
      ended.signal.throwIfAborted();
      link.check();
      grades[index] = structuredClone(result);
      notify(onResult, grades[index], index);
      notify(onProgress, { phase: 'grade', done: ++done, total });
    }
  }

  async function lane(worker: WorkerLink): Promise<void> {
    for (let job = waiting.pop(); job; job = waiting.pop()) {
      try {
        await grade(job, worker);
      } catch (error) {
        if (worker === link) throw placed(error, job);
        // A further worker is a convenience: if it fails, the first takes its answer over.
        return grade(job, link);
      }
    }
  }
  const lanes = (worker: WorkerLink) =>
    Array.from({ length: IN_FLIGHT[link.backend!] }, () => lane(worker));

  signal?.throwIfAborted();
  signal?.addEventListener('abort', cancel);
  const borrowed = helpers.borrow(Math.floor(waiting.length / ANSWERS_PER_WORKER));
  try {
    await new Promise((resolve, reject) => {
      const watch = (work: Promise<void>) =>
        work.then(() => done === total && resolve(undefined), reject);
      lanes(link).forEach(watch);
      for (const helper of borrowed) {
        helper.call('load', null, ended).then(
          () => lanes(helper).forEach(watch),
          () => helpers.release(helper),
        );
      }
    });
    signal?.throwIfAborted();
    return grades;
  } finally {
    signal?.removeEventListener('abort', cancel);
    ended.abort();
    for (const helper of borrowed) helpers.release(helper);
  }
}
