import type { WorkerLink } from './worker-link.js';

/** Where a grader keeps its worker, for `gradelet/train`. Registered, so every bundle has the same. */
export const LINK = /* @__PURE__ */ Symbol.for('gradelet.link');

export const linkOf = (grader: unknown): WorkerLink | undefined => Object(grader)[LINK]?.();
