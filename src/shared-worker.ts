/**
 * A private option of `createGrader`: use the worker of `gradeAnswer`, so that a page holds one copy
 * of the model. Such a grader is never disposed. Registered, so that every bundle has the same.
 */
export const SHARED_WORKER = /* @__PURE__ */ Symbol.for('gradelet.shared-worker');
