export { readQuestions } from './read-questions.js';
export { readResponses } from './read-responses.js';
export { writeGradebook } from './write-gradebook.js';
export { writeMarks, writeMarksXlsx } from './write-marks.js';
export { writeResults } from './write-results.js';
export { writeXapi } from './write-xapi.js';
export type {
  ColumnRole,
  Example,
  FileData,
  LearnerResponse,
  Mark,
  Question,
  QuestionColumnRole,
  QuestionFile,
  ResponseFile,
  Result,
  Skipped,
  TableOptions,
} from './types.js';
