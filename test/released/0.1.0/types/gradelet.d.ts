declare function createGrader(options?: GraderOptions): Promise<Grader>;
interface Grader {
  readonly backend: Backend;
  readonly domains: string[];
  grade(input: GradeInput, options?: CallOptions): Promise<Grade>;
  gradeAll(
    inputs: readonly GradeInput[],
    options?: BatchOptions,
  ): Promise<Grade[]>;
  explain(
    input: GradeInput,
    options?: CallOptions & {
      attention?: boolean;
    },
  ): Promise<Explanation>;
  dispose(): void;
}
declare function gradeAnswer(
  input: GradeInput,
  options?: GraderOptions,
): Promise<Grade>;
interface BatchOptions extends CallOptions {
  onResult?(grade: Grade, index: number): void;
}
declare function clearModels(): Promise<void>;
declare function getModelStatus(options?: GraderOptions): Promise<ModelStatus>;
declare function preloadModel(options?: GraderOptions): Promise<ModelStatus>;
declare class GraderError extends Error {
  readonly name = 'GraderError';
  readonly code: GraderErrorCode;
  readonly field?: string;
  readonly index?: number;
  constructor(
    code: GraderErrorCode,
    message: string,
    at?: {
      field?: string;
      index?: number;
    },
  );
}
type GraderErrorCode =
  | 'invalid-input'
  | 'invalid-option'
  | 'invalid-file'
  | 'limit-exceeded'
  | 'download-failed'
  | 'invalid-pack'
  | 'version-mismatch'
  | 'unsupported'
  | 'backend-failed'
  | 'worker-failed'
  | 'storage-failed'
  | 'disposed';
declare function checkAnswer(input: GradeInput): Grade | undefined;
declare function compareMarks(
  marks: readonly (Mark | null | undefined)[],
  grades: readonly Grade[],
): MarkComparison;
type Mark = Label | boolean;
interface MarkComparison {
  count: number;
  agreement: number | null;
  kappa: number | null;
  classes: string[];
  confusion: number[][];
  disagreements: {
    index: number;
    mark: Mark;
    grade: Grade;
    certainty: number;
  }[];
}
interface TrainedDomain {
  format: 1;
  name: string;
  model: string;
  report: {
    helps: boolean;
    message: string;
    examples: number;
    before: number;
    after: number;
  };
  marks: MarkedAnswer[];
  examples?: DomainExample[];
}
declare function toSignedScore(grade: Scored): number;
declare function toThreeWay({ probabilities: p }: Scored): {
  correct: number;
  contradictory: number;
  incorrect: number;
};
declare function toTwoWay({ probabilities }: Scored): {
  correct: number;
  incorrect: number;
};
type Criterion =
  | string
  | {
      text: string;
      points?: number;
      feedback?: string;
    };
interface CriterionResult {
  status: 'met' | 'missing' | 'contradicted';
  points: number;
  span?: Span;
}
interface Explanation {
  grade: Grade;
  pairs: {
    reference: Span;
    answer: Span;
    similarity: number;
  }[];
  missing: Span[];
  weights: (Span & {
    weight: number;
  })[];
  attention?: {
    tokens: string[];
    maps: Float32Array[][];
  };
}
interface Grade {
  label: Label;
  correct: boolean;
  score: number;
  confidence: number;
  needsReview: boolean;
  probabilities: Probabilities;
  reasons: string[];
  feedback: string[];
  reference?: {
    index: number;
    text: string;
  };
  criteria?: CriterionResult[];
  model: string;
}
interface GradeInput {
  question?: string;
  reference?: Reference | Reference[];
  answer: string | null;
  domain?: string | TrainedDomain;
  rubric?: Rubric;
  keywords?: {
    required?: Keyword[];
    forbidden?: Keyword[];
  };
  context?: string;
  strict?: boolean;
  literal?: boolean;
  tolerance?: number;
  language?: string;
}
type Keyword = string | string[];
type Label =
  'correct' | 'partial' | 'contradictory' | 'irrelevant' | 'non-domain';
type Probabilities = Record<Label, number>;
type Reference =
  | string
  | {
      text: string;
      credit?: number;
      feedback?: string;
    };
interface Rubric {
  criteria: Criterion[];
  needed?: number;
}
type Span = {
  start: number;
  end: number;
};
type Backend = 'webgpu' | 'wasm';
interface CallOptions {
  signal?: AbortSignal;
  onProgress?(progress: Progress): void;
}
interface GraderOptions extends CallOptions {
  model?:
    | 'distilroberta'
    | 'jmd'
    | 'multilingual'
    | {
        url: string;
      };
  backend?: 'auto' | Backend;
  assetsUrl?: string | URL;
  reviewBelow?: number;
}
interface ModelStatus {
  model: string;
  cached: boolean;
  bytes: number;
  cachedBytes: number;
}
interface Progress {
  phase: 'download' | 'load' | 'grade' | 'train';
  done: number;
  total: number;
}
interface MarkedAnswer {
  question: string;
  answer: string;
  label: Label | boolean;
  pull?: {
    sketch: string;
    lean: number;
    weights: number[];
  };
}
interface DomainExample extends Omit<GradeInput, 'domain'> {
  label: Label | boolean;
}
type Scored = Pick<Grade, 'probabilities'>;
export {
  createGrader,
  Grader,
  gradeAnswer,
  BatchOptions,
  clearModels,
  getModelStatus,
  preloadModel,
  GraderError,
  GraderErrorCode,
  checkAnswer,
  compareMarks,
  Mark,
  MarkComparison,
  TrainedDomain,
  toSignedScore,
  toThreeWay,
  toTwoWay,
  Criterion,
  CriterionResult,
  Explanation,
  Grade,
  GradeInput,
  Keyword,
  Label,
  Probabilities,
  Reference,
  Rubric,
  Span,
  Backend,
  CallOptions,
  GraderOptions,
  ModelStatus,
  Progress,
};
