import type { Grader } from '../client/create-grader.js';
import { linkOf } from '../client/grader-link.js';
import { checkCallOptions, demand } from '../client/read-options.js';
import { WorkerLink } from '../client/worker-link.js';
import { GraderError } from '../grader-error.js';
import { readExamples } from '../grading/domain/read-examples.js';
import type { DomainExample } from '../grading/domain/trained-domain.js';
import type { JointPack, JointPlan, Protocol } from '../joint/types.js';
import type { CallOptions } from '../options.js';
import { isDomainName, isName, MAX_DOMAINS } from '../packs/manifest.js';

const MAX_EPOCHS = 100;

/**
 * Options of `trainJoint`. Progress has the phase `train`, and counts batches.
 *
 * @example
 * await trainJoint(grader, { name: 'our-school', domains: { biology, history }, epochs: 8 });
 */
export interface JointOptions extends CallOptions {
  /** The pack's name, which `Grade.model` will show: letters, digits, `-`, `_` and `.`. */
  name: string;
  /** Each domain's marked answers, from 5 to 2,000, by the name that inputs will give as `domain`. */
  domains: Record<string, readonly DomainExample[]>;
  /** The default is `'batch'`. Under `'domain'`, earlier domains are partly forgotten. */
  protocol?: Protocol;
  /** The default is the paper's 15. */
  epochs?: number;
}

function readDomain([name, given]: [string, unknown]): JointPlan['domains'][number] {
  demand(isDomainName(name), 'domains', 'named with 1 to 100 characters');
  try {
    return [name, readExamples(given)];
  } catch (error) {
    if (error instanceof GraderError) error.message = `Domain "${name}": ${error.message}`;
    throw error;
  }
}

/**
 * Trains JMD's generic scorer together with a scorer for each domain (Saha et al., Algorithm 1), and
 * gives the files of a new pack. The grader, which must have a JMD model, does not change.
 *
 * @example
 * const grader = await createGrader({ model: 'jmd' });
 * const { files } = await trainJoint(grader, { name: 'our-school', domains: { biology, history } });
 */
export async function trainJoint(grader: Grader, options: JointOptions): Promise<JointPack> {
  const link = linkOf(grader);
  demand(link, 'grader', 'a grader from createGrader');
  link.check();
  checkCallOptions(options);
  const { name, domains } = options;
  const [protocol, epochs] = [options.protocol ?? 'batch', options.epochs ?? 15];
  demand(isName(name), 'name', 'up to 100 letters, digits, "-", "_" and "."');
  demand(
    ['batch', 'epoch', 'domain'].includes(protocol),
    'protocol',
    "'batch', 'epoch' or 'domain'",
  );
  const inRange = Number.isInteger(epochs) && epochs >= 1 && epochs <= MAX_EPOCHS;
  demand(inRange, 'epochs', `a whole number from 1 to ${MAX_EPOCHS}`);
  const named =
    typeof domains === 'object' && !Array.isArray(domains) ? Object.entries(domains ?? {}) : [];
  const what = `an object that holds 1 to ${MAX_DOMAINS} lists of examples, by name`;
  demand(named.length >= 1 && named.length <= MAX_DOMAINS, 'domains', what);
  const plan = { name, domains: named.map(readDomain), protocol, epochs };

  // Ending this worker gives back all of training's memory, which a WASM heap never does.
  const trainer = new WorkerLink(link.setup, GRADELET_JOINT_WORKER_FILE);
  try {
    return await trainer.call('trainJoint', plan, options);
  } finally {
    trainer.dispose();
  }
}
