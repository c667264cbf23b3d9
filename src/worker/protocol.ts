/** The messages between the page and the worker. */

import type { GraderErrorCode } from '../grader-error.js';
import type { DomainExample, TrainedDomain } from '../grading/domain/trained-domain.js';
import type { Explanation, Grade, GradeInput } from '../grading/types.js';
import type { JointPack, JointPlan } from '../joint/types.js';
import type { Backend, CacheOptions, Progress } from '../options.js';
import type { PackSource } from '../packs/find-manifest.js';
import type { Manifest } from '../packs/manifest.js';

/** A worker loads what its first request names. Addresses are absolute. */
export interface Setup extends PackSource {
  assetsUrl: string;
  backend: 'auto' | Backend;
}

export interface Grading {
  input: GradeInput;
  reviewBelow?: number;
}

export interface Loaded {
  manifest: Manifest;
  saved: boolean;
}

/** Each method's arguments and result. */
export interface Methods {
  /** Stores the pack without running it. */
  preload: { args: Pick<CacheOptions, 'domains'>; result: void };
  load: { args: null; result: Loaded };
  /** A `background` grade is one of a batch, and gives way to the others. */
  grade: { args: Grading & { background?: boolean }; result: Grade };
  explain: { args: Grading & { attention?: boolean }; result: Explanation };
  fitDomain: {
    args: { examples: DomainExample[]; grades: Grade[] };
    result: Pick<TrainedDomain, 'model' | 'report' | 'marks'>;
  };
  /** Only the worker in `joint/` takes this, and it takes nothing else. */
  trainJoint: { args: JointPlan; result: JointPack };
}

export type Call = {
  [M in keyof Methods]: { id: number; setup: Setup; method: M; args: Methods[M]['args'] };
}[keyof Methods];

export type ToWorker = Call | { cancel: number } | 'ping';

/** An empty message says only that the worker is listening. */
export interface FromWorker {
  id?: number;
  progress?: Progress;
  result?: unknown;
  error?: { code: GraderErrorCode; message: string; at: { field?: string } };
  backend?: Backend;
}
