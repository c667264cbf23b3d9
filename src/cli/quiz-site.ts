import { existsSync } from 'node:fs';
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { QuizData } from '../apps/quiz/quiz-data.js';
import type { Question } from '../formats/types.js';
import { assetFiles, PRECACHE, type ReadFile } from '../node/asset-files.js';
import { packageFile } from '../node/package-files.js';
import { format1Editions, hash, quizId, withKeys } from './quiz-editions.js';
import { dataIn, GENERATOR, indexHtml, webManifest } from './quiz-page.js';
import { updateFolder } from './update-folder.js';
import { writingTo } from './writing-to.js';

/** What the author decides. */
export type QuizContent = Omit<
  QuizData,
  'version' | 'id' | 'revision' | 'format1' | 'questions'
> & {
  questions: Question[];
};

const SCRIPT = { web: 'quiz.js', standalone: 'standalone.js', scorm: 'scorm.js' };
const OWN_FILES = ['index.html', 'quiz.js', 'quiz.css', 'icon.svg', 'service-worker.js'];

const built = (name: string) => readFile(packageFile(`dist/quiz/${name}`), 'utf8');

/** The page's script holds the element, and takes only `describeKey` and the grader from here. */
export const quizAssets = ({ model, target }: QuizContent) =>
  assetFiles({ models: [model], entries: ['author'], standalone: target === 'standalone' });

/**
 * The page's own files by their names.
 *
 * @param replaced The page of the edition before this one.
 */
export async function pageFiles(
  content: QuizContent,
  assets: Map<string, ReadFile>,
  replaced = '',
) {
  const { title, target } = content;
  // This holds each file's hash, so the revision changes with the library.
  const library: { url: string }[] = JSON.parse(String(assets.get(PRECACHE)!()));
  // Examples are for the author alone.
  const questions = content.questions.map((it) => ({ ...it, examples: undefined }));
  const files: Record<string, string> = {
    'quiz.js': await built(SCRIPT[target]),
    'quiz.css': await built('quiz.css'),
    'icon.svg': await built('icon.svg'),
  };
  const edition = {
    ...content,
    id: quizId(title, questions),
    format1: format1Editions(title, questions, dataIn(replaced)),
    questions: withKeys(questions),
  };
  const quiz: QuizData = { version: 2, revision: hash([edition, files, library]), ...edition };
  files['index.html'] = indexHtml(quiz);
  if (target === 'web') {
    files['manifest.json'] = webManifest(quiz);
    const urls = [...Object.keys(files), ...library.map(({ url }) => `gradelet/${url}`)];
    const precache = JSON.stringify({ revision: quiz.revision, urls });
    files['service-worker.js'] =
      `const PRECACHE = ${precache};\n${await built('service-worker.js')}`;
  }
  return files;
}

/** Writes a quiz into a folder, over an earlier quiz but over nothing else. */
export async function writeQuizSite(folder: string, content: QuizContent): Promise<void> {
  const standalone = content.target === 'standalone';
  const replaced = await readFile(join(folder, 'index.html'), 'utf8').catch(() => '');
  const names = standalone ? OWN_FILES : [...OWN_FILES, 'manifest.json'];
  const taken = names.map((name) => join(folder, name)).find((path) => existsSync(path));
  if (taken && !replaced.includes(GENERATOR)) {
    throw new Error(`${taken} exists and is not part of a quiz. Choose another --out folder.`);
  }
  const assets = quizAssets(content);
  const page = await pageFiles(content, assets, replaced);
  await updateFolder(join(folder, 'gradelet'), assets);
  await writingTo(folder, async () => {
    for (const [name, text] of Object.entries(page)) await writeFile(join(folder, name), text);
  });
}
