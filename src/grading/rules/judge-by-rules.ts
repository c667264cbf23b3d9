/** The second step of a grade: what the rules make of each key. No model is needed here. */

import { readPassage } from '../../text/passage.js';
import { conflict, matches, type Finding } from '../finding.js';
import { closestMatch, judged, type Judgement } from '../judgement.js';
import { translateAnswer } from '../read/course.js';
import type { Key, Task } from '../read/task.js';
import { MATCHES } from '../reasons.js';
import { applyRules } from './apply-rules.js';
import { checkKeywords } from './check-keywords.js';
import { ruleOnCriteria } from './criteria.js';

function ruleOnReference(key: Key, task: Task): Finding | undefined {
  const own = applyRules(key, task);
  const translation = matches(own) ? undefined : translateAnswer(key, task);
  if (translation === undefined) return own;
  const finding = applyRules(key, { ...task, answer: readPassage(translation, task.style) });
  if (!matches(finding)) return finding && own;
  return { ...finding, reasons: ['context'], rank: MATCHES.length };
}

/** The model answer of a rubric meets all of its criteria, and a known wrong answer none. */
function impliedByReference(judgement: Judgement): Finding | undefined {
  const { input, criteria } = judgement.task;
  const closest = closestMatch(judged(judgement));
  if (!closest) return undefined;
  const reasons = closest.finding.reasons.slice(0, 1);
  if (closest.key.worth === 0) return { ...conflict('criterion-missing'), reasons };
  const needsAll = (input.rubric?.needed ?? criteria.length) === criteria.length;
  return closest.key.worth === 1 && needsAll ? { ...closest.finding, reasons } : undefined;
}

export function judgeByRules(task: Task): Judgement {
  const judgement: Judgement = {
    task,
    keywords: checkKeywords(task),
    references: task.references.map((key) => ruleOnReference(key, task)),
    criteria: [],
  };
  const implied = impliedByReference(judgement);
  return {
    ...judgement,
    criteria: implied ? task.criteria.map(() => implied) : ruleOnCriteria(task),
  };
}
