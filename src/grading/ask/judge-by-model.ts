/** The third step of a grade: the model reads what the rules left open. */

import { isForeign } from '../../languages/detect.js';
import { primaryLanguage } from '../../languages/tags.js';
import { isFunctionWord } from '../../languages/word-classes.js';
import { isOpen, type Judgement } from '../judgement.js';
import { pointsOf } from '../read/rubric.js';
import type { Key, Task } from '../read/task.js';
import type { Scorer } from '../scorer.js';
import { askModel } from './ask-model.js';
import { askPoint, followUp, weigh } from './ask-points.js';
import { Batch } from './batch.js';

/** The most pairs that the model reads for one grade. Two texts at the limit take about 170. */
export const MAX_PAIRS = 256;

function isReadable(task: Task, { languages }: Scorer): boolean {
  if (!languages.includes(primaryLanguage(task.input.language))) return false;
  const keys = [...task.references, ...task.criteria].filter((key) => key.worth > 0);
  if (keys.every((key) => isForeign(key.passage.terms, languages))) return false;
  // A foreign name or quotation that the author uses too is no sign of another language.
  const authored = new Set(
    [task.question, ...keys.map((key) => key.passage)].flatMap(({ terms }) =>
      terms.map((term) => term.lower),
    ),
  );
  const own = task.answer.terms.filter((term) => !authored.has(term.lower) || isFunctionWord(term));
  return !isForeign(own, languages);
}

/** The model gets one call, and a second where a rubric's spans need it. */
export async function judgeByModel(judgement: Judgement, scorer: Scorer): Promise<Judgement> {
  const { task } = judgement;
  if (!isReadable(task, scorer)) return { ...judgement, declined: 'unsupported-language' };

  const batch = new Batch(scorer);
  const ask = (key: Key) => (batch.size > MAX_PAIRS ? undefined : askModel(key, task, batch));
  const references = task.references.map((key, at) =>
    isOpen(judgement, at) ? ask(key) : undefined,
  );
  const points = judgement.surveys.flatMap((survey) =>
    pointsOf(survey.rubric).map((point) => {
      const open = !judgement.criteria[point.index] && batch.size <= MAX_PAIRS;
      return { point, survey, opinion: open ? askPoint(point, survey, task, batch) : undefined };
    }),
  );
  if (batch.size > MAX_PAIRS) return { ...judgement, declined: 'too-long' };
  await batch.run();

  const located = points.map(({ point, survey, opinion }) => {
    if (!opinion) return () => judgement.criteria[point.index];
    const rivals = points.flatMap((it) => (it.survey === survey && it.opinion?.()) || []);
    const weighed = weigh(opinion(), rivals, survey, task);
    if (batch.size > MAX_PAIRS) return () => weighed.finding;
    return followUp(weighed, point, survey, task, batch);
  });
  await batch.run();
  return {
    ...judgement,
    references: judgement.references.map((finding, at) => finding ?? references[at]?.()),
    criteria: located.map((finding) => finding()),
  };
}
