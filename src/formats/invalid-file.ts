import { GraderError } from '../grader-error.js';

/** @param field The option with which the file may be read after all. */
export function invalidFile(message: string, field?: string): GraderError {
  return new GraderError('invalid-file', message, { field });
}

/** A text cut to a length that suits a message or a list. */
export function excerpt(text: string, length = 60): string {
  const line = text.slice(0, length * 4).replace(/\s+/g, ' ');
  const characters = [...line.trim()];
  return characters.length > length ? `${characters.slice(0, length - 1).join('')}…` : line.trim();
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
