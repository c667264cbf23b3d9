/** Checks each question of a bank without the model, then tries answers on it with the model. */

import { toSkipped } from '../../formats/questions/entry.js';
import type { Drafts } from '../../formats/questions/read-drafts.js';
import { readExtras } from '../../formats/questions/read-extras.js';
import type { MarkedFile } from '../../formats/read-responses.js';
import type { Question } from '../../formats/types.js';
import { GraderError } from '../../grader-error.js';
import type { Grade, GradeInput } from '../../grading/types.js';
import { checkQuestion, errorsFirst } from '../check-question.js';
import { describeKey } from '../describe-key.js';
import { error } from '../problem.js';
import type { Subject } from '../subject.js';
import { compare } from './agreement.js';
import { matchAnswers } from './match-answers.js';
import { exampleTrials, trialsOf } from './trials.js';
import type { BankProblem, BankReport, QuestionReport } from './types.js';

export interface BankGrader {
  /** As in `Grade.model`. */
  model: string;
  gradeAll(inputs: GradeInput[]): Promise<Grade[]>;
}

/** A malformed question is reported, and does not hide the faults of the others. */
function inspect({ place, ...draft }: Drafts['drafts'][number]) {
  const { hint, examples } = readExtras(draft).extras;
  const given = { points: 1, ...draft, question: draft.question ?? '', hint, examples } as Question;
  const problems: BankProblem[] = checkQuestion(draft);
  if (!given.question.trim()) problems.push(error('invalid-field', 'question', 'It is blank.'));
  const report: QuestionReport = { id: given.id, place, question: given.question, problems };
  try {
    report.key = describeKey(given);
  } catch (fault) {
    if (!(fault instanceof GraderError)) throw fault;
  }
  return { given, report, key: report.key };
}

/** A field of the user's own is told once, not at each question that has it. */
function tellOnce(reports: QuestionReport[]): void {
  const told = new Set<string>();
  for (const report of reports) {
    report.problems = report.problems.filter(({ code, field }) => {
      const name = field.replace(/\[\d+\]/g, '');
      return code !== 'unknown-field' || (!told.has(name) && told.add(name));
    });
  }
}

const columnsOf = ({ header, columns }: MarkedFile['file']) =>
  header.map((name, at) => ({ header: name, role: columns[at]! }));

export async function checkBank(
  { drafts, skipped }: Drafts,
  grader: BankGrader,
  answers?: MarkedFile,
): Promise<BankReport> {
  const bank = drafts.map(inspect);
  const reports = bank.map((it) => it.report);
  tellOnce(reports);
  const { marked, problems = [] } = (answers && matchAnswers(answers, bank)) ?? {};
  for (const { item, reason, mistake } of skipped) {
    if (mistake) problems.push(error('file-mistake', item, reason));
  }
  if (bank.length === 0) {
    problems.push(error('invalid-field', 'questions', 'No question has a short answer.'));
  }

  const sound = bank.flatMap(({ given, key, report }) =>
    key ? [{ question: given, key, report }] : [],
  );
  const work = sound.map((subject, at) => {
    const others: Subject[] = [...sound.slice(at + 1), ...sound.slice(0, at)];
    const own = marked?.get(subject.question.id);
    // A key that is known to be at fault would only be found so again.
    const atFault = subject.report.problems.some(({ level }) => level === 'error');
    const trials = [...exampleTrials(subject), ...(atFault ? [] : trialsOf(subject, others))];
    return { subject, trials, own };
  });
  const grades = await grader.gradeAll(
    work.flatMap(({ subject, trials, own }) =>
      [...trials, ...(own?.answers ?? [])].map(({ answer }) => ({ ...subject.question, answer })),
    ),
  );

  let next = 0;
  const agreement = work.flatMap(({ subject, trials, own }) => {
    const found = trials.flatMap(({ judge }) => judge(grades[next++]!) ?? []);
    const distinct = new Map(found.map((it) => [it.field + it.message, it]));
    subject.report.problems = errorsFirst([...subject.report.problems, ...distinct.values()]);
    return own ? compare(subject, own, grades.slice(next, (next += own.answers.length))) : [];
  });
  agreement.sort((a, b) => a.agreement - b.agreement || b.unnoticed - a.unnoticed);

  const all = [...problems, ...reports.flatMap((it) => it.problems)];
  return {
    version: 1,
    model: grader.model,
    errors: all.filter((it) => it.level === 'error').length,
    advice: all.filter((it) => it.level === 'advice').length,
    examples: {
      count: sound.reduce((sum, it) => sum + (it.question.examples?.length ?? 0), 0),
      failed: all.filter((it) => it.code === 'failed-example').length,
    },
    problems: errorsFirst(problems),
    skipped: skipped.filter((it) => !it.mistake).map(toSkipped),
    questions: reports,
    ...(answers && { answerColumns: columnsOf(answers.file), agreement }),
  };
}
