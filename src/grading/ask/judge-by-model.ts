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
import { isSure, likeliestFirst } from './likeliest-first.js';
import type { Pending } from './read-pair.js';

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

export interface AskOptions {
  /** The confidence at which a right answer's other references may stay unread. */
  sureFrom: number;
  /** Gets the share of a long grade that is done. */
  onProgress?(share: number): void;
}

interface Asked {
  key: Key;
  finding: Pending;
  /** The pairs of the batch up to this key's last. */
  pairs: number;
}

function withFindings(judgement: Judgement, read: Asked[]): Judgement {
  const references = [...judgement.references];
  for (const { key, finding } of read)
    references[judgement.task.references.indexOf(key)] = finding();
  return { ...judgement, references };
}

/** One reference at a time, and then in growing rounds, until the grade is sure. */
async function readUntilSure(judgement: Judgement, asked: Asked[], batch: Batch, sureFrom: number) {
  const wrong = asked.filter(({ key }) => key.worth === 0).length;
  for (let count = wrong + 1; count < asked.length; count += Math.ceil((count - wrong) / 4)) {
    await batch.run(asked[count - 1]!.pairs);
    const sofar = withFindings(judgement, asked.slice(0, count));
    const unread = asked.slice(count).map(({ key }) => key);
    if (isSure(sofar, unread, sureFrom)) return sofar;
  }
  await batch.run();
  return withFindings(judgement, asked);
}

/** Every pair is planned before any is read, so that an input past the limit is declined at once. */
export async function judgeByModel(
  judgement: Judgement,
  scorer: Scorer,
  { sureFrom, onProgress }: AskOptions,
): Promise<Judgement> {
  const { task } = judgement;
  if (!isReadable(task, scorer)) return { ...judgement, declined: 'unsupported-language' };

  const batch = new Batch(scorer, onProgress);
  const open = task.references.filter((_, at) => isOpen(judgement, at));
  const asked = likeliestFirst(open, task).flatMap((key) =>
    batch.size > MAX_PAIRS ? [] : { key, finding: askModel(key, task, batch), pairs: batch.size },
  );
  const points = judgement.surveys.flatMap((survey) =>
    pointsOf(survey.rubric).map((point) => {
      const open = !judgement.criteria[point.index] && batch.size <= MAX_PAIRS;
      return { point, survey, opinion: open ? askPoint(point, survey, task, batch) : undefined };
    }),
  );
  if (batch.size > MAX_PAIRS) return { ...judgement, declined: 'too-long' };
  if (points.length === 0) return readUntilSure(judgement, asked, batch, sureFrom);
  await batch.run();

  // A second pass finds where each point is made, as far as the limit allows.
  let allowed = batch.size;
  const located = points.map(({ point, survey, opinion }) => {
    if (!opinion) return () => judgement.criteria[point.index];
    const rivals = points.flatMap((it) => (it.survey === survey && it.opinion?.()) || []);
    const weighed = weigh(opinion(), rivals, survey, task);
    const found = batch.size <= MAX_PAIRS && followUp(weighed, point, survey, task, batch);
    if (!found || batch.size > MAX_PAIRS) return () => weighed.finding;
    allowed = batch.size;
    return found;
  });
  await batch.run(allowed);
  return { ...withFindings(judgement, asked), criteria: located.map((finding) => finding()) };
}
