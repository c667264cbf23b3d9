import type { Setup } from '../worker/protocol.js';
import { WorkerLink } from './worker-link.js';

const links = new Map<string, WorkerLink>();

/** The one worker that `gradeAnswer` and the page's elements have for this model and back end. */
export function sharedLink(setup: Setup): WorkerLink {
  const key = JSON.stringify(setup);
  if (!links.has(key)) links.set(key, new WorkerLink(setup));
  return links.get(key)!;
}
