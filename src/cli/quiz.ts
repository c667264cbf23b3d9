import { join, parse } from 'node:path';
import { parseArgs } from 'node:util';
import { type QuestionColumnRole, readQuestions } from '../formats/index.js';
import { type Command, UsageError } from './command.js';
import { inLanguage } from './quiz-language.js';
import { writeScorm } from './quiz-scorm.js';
import { type QuizContent, writeQuizSite } from './quiz-site.js';
import { printable, readWith } from './read-file.js';
import { TABLE_FLAGS, TABLE_USAGE, tableOptions } from './table-flags.js';

export const quiz: Command = {
  usage: `gradelet quiz FILE [--out DIR] [--title TEXT] [--language TAG] [--model NAME] [--standalone] [--scorm] [--review-below N] [--hide-key] [--no-self-mark]
  Writes a quiz that works offline. FILE is CSV, xlsx, GIFT, Moodle XML, QTI, flashcards or JSON.
  --out DIR        where to write it (default: site); with --scorm, a folder or a .zip
  --title TEXT     its heading (default: from the file)
  --language TAG   of the page, and of questions that name none: en, de, de-CH, ...
  --model NAME     the pack to include (default: multilingual for German, else distilroberta)
  --standalone     for file://, as on a USB stick, in place of a web server
  --scorm          a SCORM 1.2 zip, which sends answers and marks to the LMS that launches it
  --review-below N the confidence, 0 to 1, under which a grade is "probably" (default: the model's)
  --hide-key       never show the model answers
  --no-self-mark   never let learners mark themselves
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
        scorm: { type: 'boolean' },
        'review-below': { type: 'string' },
        'hide-key': { type: 'boolean' },
        'no-self-mark': { type: 'boolean' },
      },
    });
    const [path, extra] = positionals;
    const { standalone, scorm, out = scorm ? '.' : 'site' } = values;
    if (!path || extra !== undefined) throw new UsageError('Give one file of questions.');
    if (!out) throw new UsageError('--out needs a folder.');
    if (scorm && standalone) throw new UsageError('Choose --scorm or --standalone, not both.');
    const reviewBelow = readThreshold(values['review-below']);

    const options = tableOptions<QuestionColumnRole>(values);
    const { title, questions, skipped } = await readWith(
      (file) => readQuestions(file, options),
      path,
    );
    for (const { item, reason } of skipped)
      console.warn(printable(`Skipped: ${item}\n  ${reason}`));
    if (questions.length === 0) throw new Error(`${path} has no question with a short answer.`);
    const content: QuizContent = {
      title: values.title || title || titleOf(path),
      target: scorm ? 'scorm' : standalone ? 'standalone' : 'web',
      reviewBelow,
      showKey: !values['hide-key'],
      selfMark: !values['no-self-mark'],
      ...inLanguage(questions, values),
    };
    const zip = /\.zip$/i.test(out) ? out : join(out, `${parse(path).name}-scorm.zip`);
    await (scorm ? writeScorm(zip, content) : writeQuizSite(out, content));

    const count = `${questions.length} ${questions.length === 1 ? 'question' : 'questions'}`;
    const next = {
      web: `Put the folder ${out} on any https server.`,
      standalone: 'Open that file in a browser.',
      scorm:
        "Upload it as a SCORM 1.2 package. Learners' answers and marks will be sent to the LMS, and the page tells them so.",
    };
    console.log(`Wrote ${count} to ${scorm ? zip : join(out, 'index.html')}`);
    console.log(next[content.target]);
  },
};

function readThreshold(text: string | undefined): number | undefined {
  if (text === undefined) return undefined;
  const number = Number(text);
  if (text.trim() && number >= 0 && number <= 1) return number;
  throw new UsageError('--review-below needs a number from 0 to 1, such as 0.8.');
}

/** `states-of-matter.csv` gives `States of matter`. */
function titleOf(path: string): string {
  const words =
    parse(path)
      .name.replace(/[-_\s]+/g, ' ')
      .trim() || 'Quiz';
  return words.replace(/^./u, (first) => first.toUpperCase());
}
