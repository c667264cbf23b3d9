import { gradeOnPage } from '../grading/read/blank-or-huge.js';
import { checkDomainName } from '../grading/check-domain-name.js';
import { readInput } from '../grading/read/read-input.js';
import type { Explanation, Grade, GradeInput } from '../grading/types.js';
import type { Backend, CallOptions, GraderOptions } from '../options.js';
import { gradeBatch, type BatchHost, type BatchOptions } from './grade-batch.js';
import { LINK } from './grader-link.js';
import { otherHost } from './host.js';
import { checkCallOptions, readOptions } from './read-options.js';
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

const MOST_WORKERS = 4;

/** Each worker holds its own copy of the model, so memory bounds their number as cores do. */
function workerLimit(manifestUrl: string, saved: boolean): number {
  const host = otherHost();
  // Without a stored pack, each further worker would download the model again.
  if (!(host ? host.status(manifestUrl) : saved)) return 1;
  if (host) return Math.min(host.cores, MOST_WORKERS);
  const gigabytes = (navigator as { deviceMemory?: number }).deviceMemory ?? 4;
  const fit = gigabytes >= 8 ? MOST_WORKERS : gigabytes >= 2 ? 2 : 1;
  return Math.min(navigator.hardwareConcurrency || 1, fit);
}

/**
 * Loads a model, downloading it if it is not cached.
 *
 * @example
 * const grader = await createGrader({ onProgress: ({ done, total }) => (bar.value = done / total) });
 * const grade = await grader.grade({ reference: 'The mitochondria', answer: 'mitochondrion' });
 */
export async function createGrader(options: GraderOptions = {}): Promise<Grader> {
  const link = new WorkerLink(readOptions(options));
  const reviewBelow = options.reviewBelow ?? undefined;
  const { saved, domains } = await link.call('load', null, options).catch((error: unknown) => {
    link.dispose();
    throw error;
  });

  const helpers = new Set<WorkerLink>();
  const borrow: BatchHost['borrow'] = (wanted) => {
    const limit = link.backend === 'wasm' ? workerLimit(link.setup.manifestUrl, saved) : 1;
    const spare = limit - 1 - helpers.size;
    return Array.from({ length: Math.min(wanted, spare) }, () => {
      const helper = new WorkerLink({ ...link.setup, backend: 'wasm' });
      helpers.add(helper);
      const release = () => {
        helpers.delete(helper);
        helper.dispose();
      };
      return { link: helper, release };
    });
  };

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
      return gradeBatch({ link, domains, reviewBelow, borrow }, inputs, batchOptions);
    },

    async explain(given, callOptions = {}) {
      const input = accept(given, callOptions);
      const attention = Boolean(callOptions.attention);
      return link.call('explain', { input, reviewBelow, attention }, callOptions);
    },

    dispose() {
      for (const each of [link, ...helpers]) each.dispose();
    },
  };
  // Behind a function, so that a framework's proxy of the grader does not wrap the link too.
  return Object.defineProperty(grader, LINK, { value: () => link });
}
