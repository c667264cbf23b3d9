/** Finds the bank's question for each question of a file of marked answers. */

import { matchQuestions } from '../../formats/match-questions.js';
import type { MarkedFile } from '../../formats/read-responses.js';
import type { Question } from '../../formats/types.js';
import { advice, error, quote } from '../problem.js';
import type { MarkedAnswers } from './agreement.js';
import type { BankProblem, QuestionReport } from './types.js';

type Known = Pick<QuestionReport, 'key'> & { given: Question };

function findAll(asked: Question[], bank: Question[]): (Question | undefined)[] {
  const byId = new Map(bank.map((it) => [it.id, it]));
  const byWording = matchQuestions(asked, bank);
  return asked.map(({ id, question }, at) => {
    // A file with no ids is given 1, 2, 3, which say nothing beside a wording of its own.
    const named = id !== String(at + 1) || question === `Question ${id}`;
    return byId.get(question) ?? (named ? byId.get(id) : undefined) ?? byWording[at];
  });
}

/** The marked answers by their question's id in the bank. */
export function matchAnswers({ file, stated }: MarkedFile, bank: Known[]) {
  const marked = new Map<string, MarkedAnswers>();
  const problems: BankProblem[] = [];
  const found = findAll(
    file.questions,
    bank.map((it) => it.given),
  );
  const answers = file.questions.map((): MarkedAnswers['answers'] => []);
  for (const { question, answer, mark } of file.responses) {
    if (mark !== undefined) answers[question]!.push({ answer, mark });
  }

  for (const [at, { question, points }] of file.questions.entries()) {
    const own = bank.find((it) => it.given === found[at]);
    if (answers[at]!.length === 0) continue;
    if (!own) {
      const message = `No question of the bank has the id or wording of ${quote(question)}, so its answers are left out.`;
      problems.push(advice('unmatched-answers', 'answers', message));
      continue;
    }
    // With no maximum in the file, marks of 0 and 1 mean wrong and right.
    const worth = own.given.points > 1 ? own.given.points : (own.key?.marks ?? 1);
    const outOf = stated[at] || points === 1 ? points : Math.max(points, worth);
    const all = marked.get(own.given.id) ?? { outOf, answers: [] };
    for (const { answer, mark } of answers[at]!) {
      all.answers.push({ answer, mark: outOf > 0 ? (mark * all.outOf) / outOf : mark });
    }
    marked.set(own.given.id, all);
  }

  for (const { item, reason } of file.skipped.filter(({ routine }) => !routine)) {
    problems.push(advice('unmatched-answers', 'answers', `${item}: ${reason}`));
  }
  if (marked.size === 0) {
    const message = answers.some((it) => it.length > 0)
      ? 'No marked answer belongs to a question of the bank.'
      : 'No answer has a mark. Give the file a column "mark".';
    problems.push(error('unmatched-answers', 'answers', message));
  }
  return { marked, problems };
}
