import { join, parse } from 'node:path';
import { parseArgs } from 'node:util';
import { type QuestionColumnRole, readQuestions } from '../formats/index.js';
import { type Command, UsageError } from './command.js';
import { inLanguage } from './quiz-language.js';
import { writeQuizSite } from './quiz-site.js';
import { printable, readWith } from './read-file.js';
import { TABLE_FLAGS, TABLE_USAGE, tableOptions } from './table-flags.js';

export const quiz: Command = {
  usage: `gradelet quiz FILE [--out DIR] [--title TEXT] [--language TAG] [--model NAME] [--standalone]
  Writes a quiz that works offline. FILE is CSV, xlsx, GIFT, Moodle XML, QTI, flashcards or JSON.
  --out DIR        where to write it (default: site)
  --title TEXT     its heading (default: from the file)
  --language TAG   of the page, and of questions that name none: en, de, de-CH, ...
  --model NAME     the pack to include (default: multilingual for German, else distilroberta)
  --standalone     for file://, as on a USB stick, in place of a web server
${TABLE_USAGE}`,

  async run(args) {
    const { values, positionals } = parseArgs({
      args,
      allowPositionals: true,
      options: {
        ...TABLE_FLAGS,
        out: { type: 'string' },
        title: { type: 'string' },
        language: { type: 'string' },
        model: { type: 'string' },
        standalone: { type: 'boolean' },
      },
    });
    const [path, extra] = positionals;
    const { out = 'site', standalone = false } = values;
    if (!path || extra !== undefined) throw new UsageError('Give one file of questions.');
    if (!out) throw new UsageError('--out needs a folder.');

    const options = tableOptions<QuestionColumnRole>(values);
    const { title, questions, skipped } = await readWith(
      (file) => readQuestions(file, options),
      path,
    );
    for (const { item, reason } of skipped)
      console.warn(printable(`Skipped: ${item}\n  ${reason}`));
    if (questions.length === 0) throw new Error(`${path} has no question with a short answer.`);
    await writeQuizSite(out, {
      title: values.title || title || titleOf(path),
      standalone,
      ...inLanguage(questions, values),
    });

    const count = `${questions.length} ${questions.length === 1 ? 'question' : 'questions'}`;
    console.log(`Wrote ${count} to ${join(out, 'index.html')}`);
    console.log(
      standalone ? 'Open that file in a browser.' : `Put the folder ${out} on any https server.`,
    );
  },
};

/** `states-of-matter.csv` gives `States of matter`. */
function titleOf(path: string): string {
  const words =
    parse(path)
      .name.replace(/[-_\s]+/g, ' ')
      .trim() || 'Quiz';
  return words.replace(/^./u, (first) => first.toUpperCase());
}
