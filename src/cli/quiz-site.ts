import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { PRECACHE } from '../node/asset-files.js';
import { packageFile } from '../node/package-files.js';
import type { QuizData } from '../apps/quiz/quiz-data.js';
import { copyAssets } from './copy-assets.js';
import { GENERATOR, indexHtml, webManifest } from './quiz-page.js';

const hash = (value: unknown) =>
  createHash('sha256').update(JSON.stringify(value)).digest('hex').slice(0, 16);

const built = (name: string) => readFile(packageFile(`dist/quiz/${name}`), 'utf8');

/** Writes a quiz into a folder, over an earlier quiz but over nothing else. */
export async function writeQuizSite(
  folder: string,
  content: Omit<QuizData, 'version' | 'id'>,
): Promise<void> {
  const { title, standalone, model } = content;
  // Examples are for the author alone. Progress that was saved before a hint or an expectation
  // was added, or was first read, must still be found.
  const questions = content.questions.map((it) => ({ ...it, examples: undefined }));
  const id = hash([title, questions.map((it) => ({ ...it, hint: undefined, expect: undefined }))]);
  const quiz: QuizData = { version: 1, id, ...content, questions };
  const files: Record<string, string> = {
    'index.html': indexHtml(quiz),
    'quiz.js': await built(standalone ? 'standalone.js' : 'quiz.js'),
    'quiz.css': await built('quiz.css'),
    'icon.svg': await built('icon.svg'),
    ...(!standalone && { 'manifest.json': webManifest(quiz) }),
  };
  await refuseToReplace(folder, [...Object.keys(files), 'service-worker.js']);
  await copyAssets(join(folder, 'gradelet'), { standalone, models: [model] });

  if (!standalone) {
    const library: { url: string }[] = JSON.parse(
      await readFile(join(folder, 'gradelet', PRECACHE), 'utf8'),
    );
    const precache = {
      revision: hash([files, library]),
      urls: [...Object.keys(files), ...library.map(({ url }) => `gradelet/${url}`)],
    };
    files['service-worker.js'] =
      `const PRECACHE = ${JSON.stringify(precache)};\n${await built('service-worker.js')}`;
  }
  for (const [name, text] of Object.entries(files)) await writeFile(join(folder, name), text);
}

async function refuseToReplace(folder: string, names: string[]): Promise<void> {
  const page = await readFile(join(folder, 'index.html'), 'utf8').catch(() => '');
  const taken = names.map((name) => join(folder, name)).find((path) => existsSync(path));
  if (taken && !page.includes(GENERATOR)) {
    throw new Error(`${taken} exists and is not part of a quiz. Choose another --out folder.`);
  }
}
