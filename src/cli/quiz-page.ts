/** The texts that `gradelet quiz` writes for one quiz. */

import type { QuizData } from '../apps/quiz/quiz-data.js';

/** Marks an `index.html` that the command may replace. */
export const GENERATOR = '<meta name="generator" content="gradelet" />';

export const STRICT_CSP = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'";
/** A page on `file://` has no origin, and can start a worker only from a blob. */
const STANDALONE_CSP =
  "default-src 'self' file:; script-src 'self' file: 'wasm-unsafe-eval'; worker-src blob:";
const THEME_COLOUR = '#2757c9';

const MODULE = '<script type="module" src="quiz.js"></script>';
const SCRIPTS = {
  web: ['<link rel="manifest" href="manifest.json" />', MODULE],
  standalone: [
    '<script defer src="gradelet/gradelet.js"></script>',
    '<script defer src="quiz.js"></script>',
  ],
  scorm: [MODULE],
};

export const escapeHtml = (text: string) =>
  text.replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);

export function indexHtml(quiz: QuizData): string {
  const scripts = SCRIPTS[quiz.target];
  return `<!doctype html>
<html lang="${escapeHtml(quiz.language)}">
  <head>
    <meta charset="utf-8" />
    <meta http-equiv="Content-Security-Policy" content="${quiz.target === 'standalone' ? STANDALONE_CSP : STRICT_CSP}" />
    <meta name="viewport" content="width=device-width, initial-scale=1" />
    <meta name="theme-color" content="${THEME_COLOUR}" />
    ${GENERATOR}
    <title>${escapeHtml(quiz.title)}</title>
    <link rel="icon" href="icon.svg" />
    <link rel="stylesheet" href="quiz.css" />
    ${scripts.join('\n    ')}
  </head>
  <body>
    <div id="quiz"></div>
    <noscript>${quiz.strings.noScript}</noscript>
    <script type="application/json" id="quiz-data">${JSON.stringify(quiz).replaceAll('<', '\\u003c')}</script>
  </body>
</html>
`;
}

/** The data in a page that `indexHtml` wrote, of this version or another. */
export function dataIn(page: string) {
  try {
    return JSON.parse(/id="quiz-data">([^<]*)/.exec(page)![1]!);
  } catch {
    return undefined;
  }
}

export function webManifest({ title, language }: QuizData): string {
  const manifest = {
    name: title,
    lang: language,
    start_url: 'index.html',
    display: 'standalone',
    theme_color: THEME_COLOUR,
    icons: [{ src: 'icon.svg', type: 'image/svg+xml', sizes: 'any' }],
  };
  return `${JSON.stringify(manifest, null, 2)}\n`;
}
