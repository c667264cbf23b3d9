import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { parseArgs } from 'node:util';
import { readPooledSplits, readQuestions, readSplits, type Split } from './data-sets.js';
import { reportDomains } from './domains.js';
import { reportFaithfulness } from './faithfulness.js';
import { reportGaming } from './gaming.js';
import { reportHarmless } from './harmless.js';
import { inBrowser, type Session } from './in-browser.js';
import { reportMarking } from './marking.js';
import { plots } from './plots.js';
import { reportReferences } from './references.js';
import { printReport } from './report.js';
import { reportRubrics } from './rubrics.js';
import { reportShortKeys } from './short-keys.js';

const USAGE = `npm run eval -- --data DIR [options]
  --data PATH          a file, a set's folder or a folder of sets; may be repeated
  --pooled             SciEntsBank and Beetle together, one row for each answer and reference
  --split TEXT         only the splits whose name holds TEXT; may be repeated
  --no-question        leave the question out
  --no-context         leave the context out
  --no-rules           the model alone, in a worker built for this
  --references N       give only the first N references
  --in-domain          give each question's domain, which the pack must have
  --language TAG       the language of the set
  --domains            also how far trained domains cut the errors
  --marking            also agreement against the share that a teacher marks
  --grades FILE        in place of --data, for --marking: grades that --out wrote; may be repeated
  --harmless FILE      also how many grades a harmless change flips; FILE has real misspellings
  --short-keys         also false accepts of names, letters and gibberish for the short keys
  --out DIR            write each split's grades (JSON) and curves (SVG) there
  --gaming FILE        false accepts of each kind of gaming, on FILE's questions
  --rubrics FILE       criterion decisions
  --faithfulness FILE  whether explain's weights name the words that decide
  --pack DIR           the pack's folder; the default is public-models/distilroberta
  --backend NAME       wasm (the default) or webgpu`;

const readFlags = () =>
  parseArgs({
    options: {
      data: { type: 'string', multiple: true, default: [] },
      pooled: { type: 'boolean' },
      split: { type: 'string', multiple: true, default: [''] },
      'no-question': { type: 'boolean' },
      'no-context': { type: 'boolean' },
      'no-rules': { type: 'boolean' },
      references: { type: 'string', default: 'Infinity' },
      'in-domain': { type: 'boolean' },
      language: { type: 'string' },
      domains: { type: 'boolean' },
      marking: { type: 'boolean' },
      grades: { type: 'string', multiple: true, default: [] },
      harmless: { type: 'string' },
      'short-keys': { type: 'boolean' },
      out: { type: 'string' },
      gaming: { type: 'string', multiple: true, default: [] },
      rubrics: { type: 'string' },
      faithfulness: { type: 'string' },
      pack: { type: 'string' },
      backend: { type: 'string', default: 'wasm' },
    },
  }).values;

async function gradeSplit(session: Session, split: Split, flags: ReturnType<typeof readFlags>) {
  const rows = split.rows.map(
    ({ input: { question, context, reference, answer }, domain, labels }) => ({
      input: {
        question: flags['no-question'] ? undefined : question,
        context: flags['no-context'] ? undefined : context,
        reference: reference.slice(0, Number(flags.references)),
        answer,
        domain: flags['in-domain'] ? domain : undefined,
        language: flags.language,
      },
      labels,
    }),
  );
  const grades = await session.gradeAll(rows.map((it) => it.input));
  const outcomes = rows.map((row, i) => ({ ...row, grade: grades[i]! }));
  printReport(split.name, outcomes);
  if (flags.pooled) reportReferences(outcomes);
  if (flags.domains) await reportDomains(outcomes);
  if (flags.out) {
    mkdirSync(flags.out, { recursive: true });
    const path = join(flags.out, split.name.replace('/', '-'));
    writeFileSync(`${path}.json`, JSON.stringify(outcomes));
    writeFileSync(`${path}.svg`, plots(outcomes));
  }
  return outcomes;
}

async function main(): Promise<void> {
  const flags = readFlags();
  const { data, gaming, rubrics, faithfulness } = flags;
  if (flags.grades.length > 0) {
    if (!flags.marking || data.length > 0)
      throw new Error('--grades needs --marking, and no --data.');
    const read = (path: string) => ({
      name: basename(path, '.json'),
      rows: JSON.parse(readFileSync(path, 'utf8')),
    });
    return reportMarking(flags.grades.map(read), flags.out);
  }
  if (data.length + gaming.length === 0 && !rubrics && !faithfulness) throw new Error(USAGE);
  const splits = data
    .flatMap((path) => (flags.pooled ? readPooledSplits(path) : readSplits(path)))
    .filter(({ name }) => flags.split.some((text) => name.includes(text)));
  if (data.length > 0 && splits.length === 0) {
    throw new Error(`No test or validation file in ${data.join(', ')} matches.`);
  }
  await inBrowser(flags, async (session) => {
    const sets = [];
    for (const split of splits) {
      sets.push({ name: split.name, rows: await gradeSplit(session, split, flags) });
    }
    if (flags.marking) reportMarking(sets, flags.out);
    const outcomes = sets.flatMap(({ rows }) => rows);
    if (flags.harmless) await reportHarmless(session, outcomes, flags.harmless);
    if (flags['short-keys']) await reportShortKeys(session, outcomes);
    if (gaming.length > 0) await reportGaming(session, gaming.flatMap(readQuestions));
    if (rubrics) await reportRubrics(session, rubrics);
    if (faithfulness) {
      await reportFaithfulness(
        session,
        readSplits(faithfulness).flatMap((it) => it.rows),
      );
    }
  });
}

main().catch((error: Error) => {
  console.error(error.message);
  process.exitCode = 1;
});
