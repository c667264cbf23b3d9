import { patternsFor } from '../../languages/index.js';
import { isContent } from '../../languages/word-classes.js';
import { conflict, type Finding } from '../finding.js';
import type { Key, Task } from '../read/task.js';

/** For "melting (of ice)", "ice" gives only the part that may be left out. Some markers pass that. */
export function findRemarkOnly({ passage, forms }: Key, task: Task): Finding | undefined {
  const remark = patternsFor('remark')
    .map((pattern) => pattern.exec(passage.text))
    .find(Boolean);
  if (!remark || forms.length === 1) return undefined;
  const end = remark.index + remark[0].length;
  const inside = passage.terms.filter((term) => term.start > remark.index && term.end < end);
  const roots = new Set(inside.map((term) => term.root));
  const given = task.answer.terms.filter(isContent);
  const only = given.length > 0 && given.every((term) => roots.has(term.root));
  return only ? conflict('remark-only', { unsure: true }) : undefined;
}
