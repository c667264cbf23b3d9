import { GraderError, type GraderErrorCode } from '../grader-error.js';

/** An error that names the field, and the input's place where it is one of a list. */
export function inputError(
  field: string,
  problem: string,
  index?: number,
  code: GraderErrorCode = 'invalid-input',
): GraderError {
  const place = index === undefined ? '' : `Input ${index}: `;
  const at = index === undefined ? { field } : { field, index };
  return new GraderError(code, `${place}${field} ${problem}.`, at);
}
