/**
 * `gradelet/node`: all of `gradelet`, in Node, for tests and authoring. Once it is imported, the
 * other entry points grade too, so it is also the whole set-up of a test runner.
 *
 * @example
 * import { gradeAnswer } from 'gradelet/node';
 * const grade = await gradeAnswer({ reference: 'It is less dense than water.', answer });
 */

import { setHost } from '../client/host.js';
import { nodeHost } from './node-host.js';

export * from '../index.js';

setHost(nodeHost());
