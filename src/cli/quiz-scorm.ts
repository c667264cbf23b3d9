/** A quiz as a SCORM 1.2 package of one SCO. */

import { existsSync } from 'node:fs';
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { strFromU8, strToU8, unzipSync, zipSync, type Zippable } from 'fflate';
import { shorten } from '../apps/quiz/scorm/shorten.js';
import { hash } from './quiz-editions.js';
import { escapeHtml, GENERATOR } from './quiz-page.js';
import { pageFiles, quizAssets, type QuizContent } from './quiz-site.js';
import { writingTo } from './writing-to.js';

/** The marks of this many fit in the 4,096 characters that an LMS keeps between sessions. */
export const MOST_QUESTIONS = 150;
const MAX_TITLE_CHARACTERS = 200;

/** Its identifiers don't follow the questions, since an LMS keeps learners' progress under them. */
function manifest(title: string, paths: string[]): string {
  // XML has no way to write a control character.
  const name = escapeHtml(shorten(title.replace(/\p{Cc}/gu, ' '), MAX_TITLE_CHARACTERS));
  return `<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="gradelet-${hash(title)}" version="1"
  xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2"
  xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata>
    <schema>ADL SCORM</schema>
    <schemaversion>1.2</schemaversion>
  </metadata>
  <organizations default="organization">
    <organization identifier="organization">
      <title>${name}</title>
      <item identifier="quiz" identifierref="page" isvisible="true">
        <title>${name}</title>
      </item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="page" type="webcontent" adlcp:scormtype="sco" href="index.html">
      ${paths.map((path) => `<file href="${path}" />`).join('\n      ')}
    </resource>
  </resources>
</manifest>
`;
}

async function isQuiz(path: string): Promise<boolean> {
  try {
    const files = unzipSync(await readFile(path), { filter: ({ name }) => name === 'index.html' });
    return strFromU8(files['index.html']!).includes(GENERATOR);
  } catch {
    return false;
  }
}

/** Writes the zip, over an earlier quiz but over nothing else. */
export async function writeScorm(path: string, content: QuizContent): Promise<void> {
  if (content.questions.length > MOST_QUESTIONS) {
    throw new Error(
      `SCORM 1.2 has room for the progress of ${MOST_QUESTIONS} questions, and this file has ${content.questions.length}. Split it.`,
    );
  }
  if (existsSync(path) && !(await isQuiz(path))) {
    throw new Error(`${path} exists and is not a quiz. Choose another --out.`);
  }
  const assets = quizAssets(content);
  const page = await pageFiles(content, assets);
  const files: Zippable = {};
  for (const [name, text] of Object.entries(page)) files[name] = strToU8(text);
  for (const [name, read] of assets) {
    // Quantized weights don't shrink.
    files[`gradelet/${name}`] = name.endsWith('.safetensors') ? [read(), { level: 0 }] : read();
  }
  const index = strToU8(manifest(content.title, Object.keys(files)));
  await writingTo(path, async () => {
    await mkdir(dirname(path), { recursive: true });
    await writeFile(path, zipSync({ 'imsmanifest.xml': index, ...files }));
  });
}
