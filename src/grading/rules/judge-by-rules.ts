/** The second step of a grade: what the rules make of each key. No model is needed here. */

import { readPassage } from '../../text/passage.js';
import { conflict, matches, type Finding } from '../finding.js';
import { closestMatch, judged, type Judgement } from '../judgement.js';
import { translateAnswer } from '../read/course.js';
import { isMenu } from '../read/rubric.js';
import { isScheme, type Key, type Task } from '../read/task.js';
import { MATCHES } from '../reasons.js';
import { applyRules } from './apply-rules.js';
import { checkKeywords } from './check-keywords.js';
import { judgePoints } from './points/judge-points.js';
import { survey } from './points/survey.js';

function ruleOnReference(key: Key, task: Task): Finding | undefined {
  if (isScheme(key, task)) return undefined;
  const own = applyRules(key, task);
  const translation = matches(own) ? undefined : translateAnswer(key, task);
  if (translation === undefined) return own;
  const finding = applyRules(key, { ...task, answer: readPassage(translation, task.style) });
  if (!matches(finding)) return finding && own;
  return { ...finding, reasons: ['context'], rank: MATCHES.length };
}

/** The model answer of a rubric meets all of its criteria, and a known wrong answer none. */
function impliedByReference(judgement: Judgement): Finding | undefined {
  const { input, rubrics } = judgement.task;
  const closest = closestMatch(judged(judgement));
  if (!closest) return undefined;
  const reasons = closest.finding.reasons.slice(0, 1);
  if (closest.key.worth === 0) return { ...conflict('criterion-missing'), reasons };
  const needsAll = !rubrics.some(({ groups }) => groups.some(isMenu));
  if (closest.key.worth < 1) return undefined;
  if (needsAll) return { ...closest.finding, reasons };
  // Beside a mark scheme it is an alternative, and earns the marks by itself.
  return input.rubric ? undefined : conflict('criterion-missing');
}

export function judgeByRules(task: Task): Judgement {
  const judgement: Judgement = {
    task,
    keywords: checkKeywords(task),
    references: task.references.map((key) => ruleOnReference(key, task)),
    criteria: [],
    surveys: task.rubrics.map((rubric) => survey(rubric, task)),
  };
  const implied = impliedByReference(judgement);
  return {
    ...judgement,
    criteria: implied
      ? task.criteria.map(() => implied)
      : judgement.surveys.flatMap((each) => judgePoints(each, task)),
  };
}
