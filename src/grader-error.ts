/** Why a call failed. `docs/errors.md` gives the remedy for each. */
export type GraderErrorCode =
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

/**
 * The library's only error class. What a learner types never causes one.
 *
 * @example
 * try {
 *   await gradeAnswer({ reference: '', answer: 'ice' });
 * } catch (error) {
 *   if (error instanceof GraderError) console.log(error.code, error.field); // invalid-input reference
 * }
 */
export class GraderError extends Error {
  override readonly name = 'GraderError';
  declare readonly code: GraderErrorCode;
  /** The input or option at fault, such as `rubric.criteria[2].points`. */
  declare readonly field?: string;
  /** The place in a list of the input at fault. */
  declare readonly index?: number;

  constructor(code: GraderErrorCode, message: string, at: { field?: string; index?: number } = {}) {
    super(message);
    Object.assign(this, { code }, at);
  }
}
