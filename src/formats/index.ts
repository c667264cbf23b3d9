export { readQuestions } from './read-questions.js';
export { readResponses } from './read-responses.js';
export { writeMarks } from './write-marks.js';
export { writeResults } from './write-results.js';
export { writeXapi } from './write-xapi.js';
export type {
  Example,
  FileData,
  LearnerResponse,
  Mark,
  Question,
  QuestionFile,
  ResponseFile,
  Result,
  Skipped,
} from './types.js';
