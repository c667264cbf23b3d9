/** The report of `gradelet check`, for a person. */

import type { Agreement, BankProblem, BankReport, QuestionReport } from '../author/bank/types.js';
import { summarizeKey } from '../author/summarize-key.js';
import { excerpt } from '../formats/invalid-file.js';

const WIDTH = 100;

const counted = (count: number, noun: string) => `${count} ${noun}${count === 1 ? '' : 's'}`;
const percent = (share: number) => `${Math.round(100 * share)}%`;

/** Breaks a text at spaces, with `lead` before its first line and as much space before the rest. */
function wrap(lead: string, text: string): string {
  const lines = text.match(new RegExp(`\\S.{0,${WIDTH - lead.length - 1}}(?= |$)|\\S+`, 'g')) ?? [];
  return lead + lines.join(`\n${' '.repeat(lead.length)}`);
}

function problemLines({ level, code, field, message }: BankProblem): string {
  const place = message.startsWith(excerpt(field)) ? '' : `${excerpt(field)}: `;
  return wrap(`  ${level.padEnd(8)}`, `${place}${message} [${code}]`);
}

function questionLines({ id, place, question, key, problems }: QuestionReport): string[] {
  const [headline, ...points] = key ? summarizeKey(key) : [];
  return [
    `${place}${/^\d+$/.test(id) ? '' : ` (${excerpt(String(id), 30)})`}: ${excerpt(question, 80)}`,
    ...(headline ? [wrap('  ', headline)] : []),
    ...points.map((line) => wrap(`    ${/^ */.exec(line)![0]}`, line)),
    ...problems.map(problemLines),
  ];
}

function agreementLines(all: Agreement[]): string[] {
  const sum = (pick: (it: Agreement) => number) => all.reduce((sum, it) => sum + pick(it), 0);
  const row = (cells: (string | number)[], name: string) =>
    `${cells.map((cell) => String(cell).padStart(10)).join('')}  ${name}`;
  const count = sum((it) => it.count);
  const overall = percent(sum((it) => it.agreement * it.count) / count);
  return [
    'Agreement with the marks, worst first. "Unnoticed" are disagreements that go to no review.',
    row(['agreement', 'answers', 'to review', 'unnoticed'], 'question'),
    ...all.flatMap((it) => [
      row(
        [percent(it.agreement), it.count, it.needsReview, it.unnoticed],
        excerpt(it.question, 56),
      ),
      ...it.changes.map((change) => wrap(`${' '.repeat(12)}- `, change)),
    ]),
    row([overall, count, sum((it) => it.needsReview), sum((it) => it.unnoticed)], 'all'),
  ];
}

function summaryLine({ questions, examples, errors, advice, model }: BankReport): string {
  const held = `${examples.count - examples.failed} of ${counted(examples.count, 'example')} passed`;
  const found = [
    counted(errors, 'error'),
    `${counted(advice, 'piece')} of advice`,
    ...(examples.count > 0 ? [held] : []),
  ];
  return `Checked ${counted(questions.length, 'question')} with ${model}: ${found.join(', ')}.`;
}

/** @param everyKey Also shows the questions that have no problem. */
export function formatReport(report: BankReport, everyKey = false): string {
  const { questions, problems, skipped, answerColumns = [], agreement = [] } = report;
  const used = answerColumns
    .filter(({ role }) => role !== 'unused')
    .map(({ header, role }) => `${excerpt(header, 30)}=${role}`);
  const sections = [
    ...questions.filter((it) => everyKey || it.problems.length > 0).map(questionLines),
    skipped.map(({ item, reason }) => wrap('Skipped: ', `${item} - ${reason}`)),
    problems.length > 0 ? ['In the files', ...problems.map(problemLines)] : [],
    used.length > 0 ? [wrap('Columns of the answers: ', used.join(', '))] : [],
    agreement.length > 0 ? agreementLines(agreement) : [],
    [summaryLine(report)],
  ];
  return sections
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join('\n'))
    .join('\n\n');
}
