export { createGrader, type Grader } from './client/create-grader.js';
export { gradeAnswer } from './client/grade-answer.js';
export type { BatchOptions } from './client/grade-batch.js';
export { clearModels, getModelStatus, preloadModel } from './client/model-cache.js';
export { GraderError, type GraderErrorCode } from './grader-error.js';
export { checkAnswer } from './grading/check-answer.js';
export { compareMarks, type Mark, type MarkComparison } from './grading/compare-marks.js';
export type { TrainedDomain } from './grading/domain/trained-domain.js';
export { toSignedScore, toThreeWay, toTwoWay } from './grading/projections.js';
export type { Reason } from './grading/reasons.js';
export type {
  Criterion,
  CriterionResult,
  Expect,
  Explanation,
  Grade,
  GradeInput,
  KeyKind,
  Keyword,
  Label,
  Probabilities,
  Reference,
  Rubric,
  Span,
} from './grading/types.js';
export type {
  Backend,
  CacheOptions,
  CallOptions,
  GraderOptions,
  ModelStatus,
  Progress,
} from './options.js';
