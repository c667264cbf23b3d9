/** Runs one thing at a time on the network, batching the passes that are waiting. */

import type { Network, Sized } from '../models/network.js';
import { nextTask } from '../next-task.js';

export type Passes = Pick<Network<Sized>, 'logits' | 'trace'>;

export interface Runner extends Passes {
  /** The most tokens to run at once, unless one sequence alone is longer. */
  readonly batchTokens: number;
}

interface Job {
  input: Sized;
  /** Absent for a plain pass. */
  trace?: Parameters<Network['trace']>[1];
  signal: AbortSignal;
  resolve(result: never): void;
  reject(error: unknown): void;
}

export class PassQueue {
  #urgent: Job[] = [];
  #background: Job[] = [];
  #draining = false;

  constructor(private readonly runner: Runner) {}

  /** The network as one request sees it. Its waiting passes are dropped when `signal` aborts. */
  passes(signal: AbortSignal, background = false): Passes {
    const add = <T>(input: Sized, trace?: Job['trace']) =>
      new Promise<T>((resolve, reject) => {
        (background ? this.#background : this.#urgent).push({
          input,
          trace,
          signal,
          resolve,
          reject,
        });
        if (!this.#draining) void this.#drain();
      });
    return {
      logits: (inputs) => Promise.all(inputs.map((input) => add<Float32Array>(input))),
      trace: add,
    };
  }

  /** A trace alone, or as many plain passes as fit. */
  #takeBatch(jobs: Job[]): Job[] {
    const batch: Job[] = [];
    let tokens = 0;
    for (let job = jobs[0]; job; job = jobs[0]) {
      if (job.signal.aborted) {
        job.reject(job.signal.reason);
      } else {
        tokens += job.trace ? Infinity : job.input.length;
        if (batch.length > 0 && tokens > this.runner.batchTokens) break;
        batch.push(job);
      }
      jobs.shift();
    }
    return batch;
  }

  async #run(batch: Job[]): Promise<void> {
    const [first] = batch;
    if (!first) return;
    try {
      const results = first.trace
        ? [await this.runner.trace(first.input, first.trace)]
        : await this.runner.logits(batch.map((job) => job.input));
      batch.forEach((job, i) => job.resolve(results[i] as never));
    } catch (error) {
      for (const job of batch) job.reject(error);
    }
  }

  async #drain(): Promise<void> {
    this.#draining = true;
    while (this.#urgent.length + this.#background.length > 0) {
      await nextTask();
      await this.#run(this.#takeBatch(this.#urgent.length > 0 ? this.#urgent : this.#background));
    }
    this.#draining = false;
  }
}
