/** The set-ups of `docs/hosting.md`, each in a project of its own with the packed tarball. */

import { cpSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import type { Browser } from 'playwright-core';
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import { ICE } from '../support/browser-suite.js';
import { launchBrowser } from '../support/browser.js';
import { createConsumer, gradeShown, packInto, run, writeFiles } from '../support/consumer.js';
import { documented } from '../support/manual.js';
import { serveFolder, temporaryFolder } from '../support/site.js';
import { freePort, withServer } from '../support/vite-app.js';

const IMPORTS = "import { gradeAnswer } from 'gradelet'; import 'gradelet/element';";
const GRADE = `gradeAnswer(${JSON.stringify(ICE)})
  .then((grade) => grade.label, String)
  .then((text) => (document.title = 'done: ' + text))`;

/** Each site stands under `/school/`, so that the library's own default can't pass the test. */
const FRAMEWORKS = [
  {
    name: 'Nuxt',
    packages: ['nuxt@4'],
    files: {
      ...documented('docs/hosting.md', 'nuxt.config.js'),
      // Nuxt 4.4, the last for Node 20, can't prerender any home page with a payload on unstorage 1.17.6.
      '.nuxtrc':
        'app.baseURL=/school/\ndevtools.enabled=false\nexperimental.payloadExtraction=false',
      'app/app.vue': `<script setup>${IMPORTS} onMounted(() => ${GRADE});</script>
        <template><p>Quiz</p></template>`,
    },
    bin: 'nuxt',
    build: 'generate',
    output: '.output/public',
  },
  {
    name: 'SvelteKit',
    packages: [
      ...['@sveltejs/kit@2', '@sveltejs/adapter-static@3', '@sveltejs/vite-plugin-svelte@7'],
      ...['svelte@5', 'vite@8'],
    ],
    files: {
      'vite.config.js': `import { sveltekit } from '@sveltejs/kit/vite';
        import { gradelet } from 'gradelet/vite';
        export default { plugins: [sveltekit(), gradelet()] };`,
      'svelte.config.js': `import adapter from '@sveltejs/adapter-static';
        export default { kit: { adapter: adapter(), paths: { base: '/school' } } };`,
      'src/app.html': `<!doctype html><html><head>%sveltekit.head%</head>
        <body><div>%sveltekit.body%</div></body></html>`,
      'src/routes/+page.js': 'export const prerender = true;',
      'src/routes/+page.svelte': `<script>${IMPORTS} $effect(() => void ${GRADE});</script>`,
    },
    bin: 'vite',
    build: 'build',
    output: 'build',
  },
  {
    name: 'Astro',
    packages: ['astro@5'],
    files: {
      ...documented('docs/hosting.md', 'astro.config.js'),
      'src/pages/index.astro': `<html><body><script>${IMPORTS} ${GRADE};</script></body></html>`,
    },
    bin: 'astro',
    flags: ['--base', '/school/'],
    build: 'build',
    output: 'dist',
  },
];

let browser: Browser;
let store: string;
let tarball: string;

beforeAll(async () => {
  for (const tool of ['NUXT', 'ASTRO']) vi.stubEnv(`${tool}_TELEMETRY_DISABLED`, '1');
  vi.stubEnv('ASTRO_DISABLE_UPDATE_CHECK', 'true');
  browser = await launchBrowser();
  tarball = packInto((store = temporaryFolder()));
});

afterAll(async () => {
  await browser.close();
  rmSync(store, { recursive: true });
});

describe.each(FRAMEWORKS)('$name grades', ({ packages, files, bin, flags = [], build, output }) => {
  const command = `node_modules/.bin/${bin}`;
  let app: string;
  beforeAll(() => writeFiles((app = createConsumer(() => [tarball, ...packages])), files), 480_000);
  afterAll(() => rmSync(app, { recursive: true, maxRetries: 3 }));

  test('in dev', async () => {
    const args = [command, 'dev', '--host', '127.0.0.1', '--port', await freePort(), ...flags];
    const shown = withServer(app, args, (url) =>
      gradeShown(browser, new URL('/school/', url).href),
    );
    expect(await shown).toBe('correct');
  });

  test('in a static build', async () => {
    run(app, process.execPath, command, build, ...flags);
    cpSync(join(app, output), join(app, 'host/school'), { recursive: true });
    const site = await serveFolder(join(app, 'host'));
    // Each framework starts its page from an inline script.
    site.headers = {};
    expect(await gradeShown(browser, `${site.url}school/`).finally(site.close)).toBe('correct');
  });
});
