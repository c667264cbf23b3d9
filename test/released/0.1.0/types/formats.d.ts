import type { Grade } from './gradelet.js';
import type { GradeInput } from './gradelet.js';
import type { Label } from './gradelet.js';
declare function readQuestions(file: FileData): Promise<QuestionFile>;
declare function readResponses(file: FileData): Promise<ResponseFile>;
declare function writeMarks(
  file: ResponseFile,
  marks: readonly (Mark | undefined)[],
): string;
declare function writeResults(
  results: readonly Result[],
  options?: {
    learner?: string;
  },
): string;
declare function writeXapi(
  results: readonly Result[],
  options: {
    actor: object;
    activityId: string;
  },
): string;
type FileData = Blob | ArrayBuffer | Uint8Array | string;
interface LearnerResponse {
  row: number;
  question: number;
  learner: string;
  answer: string;
  mark?: number;
}
interface Mark {
  label: Label | 'incorrect';
  score: number;
  needsReview?: boolean;
  by?: 'grader' | 'teacher';
}
interface Question extends Omit<GradeInput, 'answer'> {
  id: string;
  question: string;
  title?: string;
  points: number;
}
interface QuestionFile {
  title?: string;
  questions: Question[];
  skipped: Skipped[];
}
interface ResponseFile {
  layout: 'plain' | 'moodle' | 'canvas' | 'google-forms' | 'microsoft-forms';
  questions: Question[];
  responses: LearnerResponse[];
  skipped: Skipped[];
  header: string[];
  rows: string[][];
  delimiter: string;
}
interface Result {
  question: Question;
  answer: string;
  grade: Grade;
  answeredAt: string;
  attempts?: number;
}
interface Skipped {
  item: string;
  reason: string;
}
export {
  readQuestions,
  readResponses,
  writeMarks,
  writeResults,
  writeXapi,
  FileData,
  LearnerResponse,
  Mark,
  Question,
  QuestionFile,
  ResponseFile,
  Result,
  Skipped,
};
