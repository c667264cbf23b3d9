import { rangeOf } from '../../text/passage.js';
import { conflict, conflictsIn, match, type Finding } from '../finding.js';
import type { Task } from '../read/task.js';
import { applyRules } from './apply-rules.js';
import { listItems } from './list-items.js';
import { saysKey } from './match-words.js';

/** The rules' findings. Naming one thing is no denial of another, so few conflicts count here. */
export function ruleOnCriteria(task: Task): (Finding | undefined)[] {
  const { criteria, answer } = task;
  if (criteria.length === 0) return [];
  const items = listItems(answer.terms) ?? [];
  const named = criteria.map((key) =>
    items.find((item) => key.forms.some((form) => saysKey(form.terms, item, task))),
  );
  const onlyNames = items.length > 0 && items.every((item) => named.includes(item));

  return criteria.map((key, at) => {
    const item = named[at];
    if (onlyNames) {
      return item ? match('same-words', { range: rangeOf(item) }) : conflict('criterion-missing');
    }
    const finding = applyRules(key, task);
    return criteria.length > 1 && conflictsIn(finding, 'value', 'term', 'direction')
      ? undefined
      : finding;
  });
}
