export { checkQuestion } from './check-question.js';
export { describeKey } from './describe-key.js';
export type {
  DescribedGroup,
  DescribedKey,
  DescribedPoint,
  KeyDescription,
  Problem,
  ProblemCode,
} from './types.js';
