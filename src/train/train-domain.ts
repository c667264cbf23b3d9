import type { Grader } from '../client/create-grader.js';
import { linkOf } from '../client/grader-link.js';
import { checkCallOptions, demand } from '../client/read-options.js';
import { readExamples } from '../grading/domain/read-examples.js';
import type { DomainExample, TrainedDomain } from '../grading/domain/trained-domain.js';
import type { CallOptions } from '../options.js';

/**
 * Options of `trainDomain`. Progress has the phase `grade`, which counts examples, and then `train`.
 *
 * @example
 * await trainDomain(grader, { name: 'Circuits', examples, keepExamples: false });
 */
export interface TrainOptions extends CallOptions {
  name: string;
  /** From 5 to 2,000 marked answers, some right and some wrong. */
  examples: readonly DomainExample[];
  /** The default, true, keeps the learners' text in the domain, to refit it over newer weights. */
  keepExamples?: boolean;
}

/**
 * Learns from a teacher's marks. The model and its generic grades don't change.
 *
 * @example
 * const domain = await trainDomain(grader, { name: 'Circuits', examples });
 * console.log(domain.report.message);
 * const grade = await grader.grade({ question, reference, answer, domain });
 */
export async function trainDomain(grader: Grader, options: TrainOptions): Promise<TrainedDomain> {
  const link = linkOf(grader);
  demand(link, 'grader', 'a grader from createGrader');
  checkCallOptions(options);
  const { name, signal, onProgress } = options;
  const keepExamples = options.keepExamples ?? true;
  demand(typeof name === 'string' && name.trim(), 'name', 'a string that is not blank');
  demand(typeof keepExamples === 'boolean', 'keepExamples', 'true or false');
  const examples = readExamples(options.examples);

  const grades = await grader.gradeAll(examples, { signal, onProgress });
  const fitted = await link.call('fitDomain', { examples, grades }, { signal, onProgress });
  return { format: 1, name, ...fitted, ...(keepExamples && { examples }) };
}
