import { parseArgs } from 'node:util';
import { checkBank } from '../author/bank/check-bank.js';
import { setHost } from '../client/host.js';
import { readDrafts } from '../formats/questions/read-drafts.js';
import { readMarkedFile } from '../formats/read-responses.js';
import type { ColumnRole, QuestionColumnRole } from '../formats/types.js';
import { createGrader, getModelStatus, type GraderOptions, type Progress } from '../index.js';
import { nodeHost } from '../node/node-host.js';
import { formatReport } from './check-report.js';
import { type Command, UsageError } from './command.js';
import { inLanguage } from './quiz-language.js';
import { printable, readWith } from './read-file.js';
import { TABLE_FLAGS, TABLE_USAGE, tableOptions } from './table-flags.js';

/** How often progress is told where it can't be redrawn, as in a CI log. */
const LOG_EVERY_MS = 5000;

export const check: Command = {
  usage: `gradelet check BANK [--answers MARKED] [--json] [--keys] [--language TAG] [--model NAME]
  Finds questions that would grade badly. BANK is a file of questions, as for quiz.
  Exits with 1 for an error or a failed example, and with 0 for advice alone.
  --answers MARKED   learners' answers with a person's marks, to compare the grades with
  --json             prints the report as JSON
  --keys             shows how every key was read, not only those with a problem
  --language TAG     of questions that name none: en, de, de-CH, ...
  --model NAME       a pack's name or folder (default: multilingual for German, else distilroberta)
${TABLE_USAGE}
  --answers-column, --answers-header-row, --answers-sheet   the same for MARKED`,

  async run(args) {
    const { values, positionals } = parseArgs({
      args,
      allowPositionals: true,
      options: {
        ...TABLE_FLAGS,
        answers: { type: 'string' },
        'answers-column': TABLE_FLAGS.column,
        'answers-header-row': TABLE_FLAGS['header-row'],
        'answers-sheet': TABLE_FLAGS.sheet,
        json: { type: 'boolean' },
        keys: { type: 'boolean' },
        language: { type: 'string' },
        model: { type: 'string' },
      },
    });
    const [path, extra] = positionals;
    if (!path || extra !== undefined) throw new UsageError('Give one file of questions.');
    const ofBank = tableOptions<QuestionColumnRole>(values);
    const ofAnswers = tableOptions<ColumnRole>({
      column: values['answers-column'],
      'header-row': values['answers-header-row'],
      sheet: values['answers-sheet'],
    });
    const bank = await readWith((file) => readDrafts(file, ofBank), path);
    const answers =
      values.answers === undefined
        ? undefined
        : await readWith((file) => readMarkedFile(file, ofAnswers), values.answers, '--answers-');
    const { questions: drafts, model } = inLanguage(bank.drafts, values);

    setHost(nodeHost());
    const options: GraderOptions = { model: /[\\/]/.test(model) ? { url: model } : model };
    const grader = await createGrader(options);
    const report = await checkBank(
      { ...bank, drafts },
      {
        model: (await getModelStatus(options)).model,
        gradeAll: (inputs) => grader.gradeAll(inputs, { onProgress: progressPrinter() }),
      },
      answers,
    ).finally(grader.dispose);

    const json = values.json && JSON.stringify(report, null, 2);
    console.log(json || printable(formatReport(report, values.keys)));
    if (report.errors > 0) process.exitCode = 1;
  },
};

/** On stderr, so that the report can be piped. */
function progressPrinter(): (progress: Progress) => void {
  const { stderr } = process;
  let toldAt = -Infinity;
  return ({ done, total }) => {
    const line = `Graded ${done} of ${total} answers`;
    if (stderr.isTTY) stderr.write(`\r\x1b[K${done < total ? line : ''}`);
    else if (done === total || performance.now() - toldAt >= LOG_EVERY_MS) {
      toldAt = performance.now();
      stderr.write(`${line}\n`);
    }
  };
}
