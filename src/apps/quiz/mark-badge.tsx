import { fill } from './fill.js';
import type { Row } from './tally.js';

/** A question's mark, in the colour of its verdict. */
export function MarkBadge({ row: { question, report }, text }: { row: Row; text: string }) {
  const tone = report?.by === 'grader (unsure)' ? 'unsure' : (report?.verdict ?? '');
  return <span class={`badge mark ${tone}`}>{fill(text, report?.mark ?? 0, question.points)}</span>;
}
