import { gradeOnPage } from '../grading/read/blank-or-huge.js';
import { checkDomainName } from '../grading/check-domain-name.js';
import { readInput } from '../grading/read/read-input.js';
import type { Explanation, Grade, GradeInput } from '../grading/types.js';
import type { Backend, CallOptions, GraderOptions } from '../options.js';
import { SHARED_WORKER } from '../shared-worker.js';
import { gradeBatch, type BatchOptions } from './grade-batch.js';
import { LINK } from './grader-link.js';
import { HelperPool } from './helper-pool.js';
import { checkCallOptions, readOptions } from './read-options.js';
import { sharedLink } from './shared-link.js';
import { WorkerLink } from './worker-link.js';

/**
 * A loaded model in a worker of its own.
 *
 * @example
 * const grader = await createGrader();
 * const grades = await grader.gradeAll(answers.map((answer) => ({ question, reference, answer })));
 * grader.dispose();
 */
export interface Grader {
  /** Under `'auto'` this changes to `'wasm'` if the GPU fails. */
  readonly backend: Backend;
  /** The domain scorers in the model's pack. */
  readonly domains: string[];
  grade(input: GradeInput, options?: CallOptions): Promise<Grade>;
  /** Checks every input before it starts, and gives the grades in the inputs' order. */
  gradeAll(inputs: readonly GradeInput[], options?: BatchOptions): Promise<Grade[]>;
  /** The grade, and the words that it rests on. */
  explain(input: GradeInput, options?: CallOptions & { attention?: boolean }): Promise<Explanation>;
  /** Frees the model's memory. Pending and later calls reject with the code `disposed`. */
  dispose(): void;
}

/**
 * Loads a model, downloading it if it is not cached.
 *
 * @example
 * const grader = await createGrader({ onProgress: ({ done, total }) => (bar.value = done / total) });
 * const grade = await grader.grade({ reference: 'The mitochondria', answer: 'mitochondrion' });
 */
export async function createGrader(options: GraderOptions = {}): Promise<Grader> {
  const setup = readOptions(options);
  const isShared = SHARED_WORKER in options;
  const link = isShared ? sharedLink(setup) : new WorkerLink(setup);
  const reviewBelow = options.reviewBelow ?? undefined;
  const loaded = await link.call('load', null, options).catch((error: unknown) => {
    if (!isShared) link.dispose();
    throw error;
  });
  const { manifest } = loaded;
  const domains = manifest.domains?.map(({ name }) => name) ?? [];
  // A worker that replaces this one must give the same grades, whatever the server has by then.
  if (!isShared) link.setup = { ...setup, pinned: { manifest, ifMissing: 'fetch' } };
  const helpers = new HelperPool(link, loaded);

  function accept(input: GradeInput, callOptions: CallOptions): GradeInput {
    link.check();
    checkCallOptions(callOptions);
    const checked = readInput(input);
    checkDomainName(checked.domain, domains);
    return checked;
  }

  const grader: Grader = {
    get backend() {
      return link.backend!;
    },
    domains: [...domains],

    async grade(given, callOptions = {}) {
      const input = accept(given, callOptions);
      return gradeOnPage(input) ?? link.call('grade', { input, reviewBelow }, callOptions);
    },

    async gradeAll(inputs, batchOptions = {}) {
      link.check();
      return gradeBatch({ link, domains, reviewBelow, helpers }, inputs, batchOptions);
    },

    async explain(given, callOptions = {}) {
      const input = accept(given, callOptions);
      const attention = Boolean(callOptions.attention);
      return link.call('explain', { input, reviewBelow, attention }, callOptions);
    },

    dispose() {
      link.dispose();
      helpers.dispose();
    },
  };
  // Behind a function, so that a framework's proxy of the grader does not wrap the link too.
  return Object.defineProperty(grader, LINK, { value: () => link });
}
