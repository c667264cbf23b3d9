/** Runs the built library in Chromium, through its public API. */

import { cpSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import type { JSHandle } from 'playwright-core';
import type { Grade, GradeInput, Grader, GraderOptions } from '../../src/index.js';
import { launchBrowser } from '../support/browser.js';
import { openPage, startSite } from '../support/site.js';
import { bundle, packVersions, swap } from '../../scripts/bundle.js';

export interface Session {
  grader: JSHandle<Grader>;
  gradeAll(inputs: GradeInput[]): Promise<Grade[]>;
}

/** Replaces the worker in an assets folder with one that has no rules. */
async function removeRules(assets: string): Promise<void> {
  const named = (start: string) => readdirSync(assets).find((it) => it.startsWith(start))!;
  await bundle({
    entryPoints: ['src/worker/worker.ts'],
    outfile: join(assets, named('worker-')),
    define: { GRADELET_ASSETS_URL: 'import.meta.url' },
    constants: { GRADELET_WASM_FILE: named('kernels-'), GRADELET_PACK_VERSIONS: packVersions() },
    plugins: [swap({ '../grading/grade.js': 'test/eval/model-alone.ts' })],
  });
}

/** @param options `pack` is the folder of a pack to use in place of the shipped one. */
export async function inBrowser(
  { pack, backend, ...flags }: { pack?: string; backend: string; 'no-rules'?: boolean },
  work: (session: Session) => Promise<void>,
): Promise<void> {
  const site = await startSite();
  const browser = await launchBrowser();
  try {
    if (pack) cpSync(pack, join(site.folder, 'pack'), { recursive: true });
    if (flags['no-rules']) await removeRules(join(site.folder, 'gradelet'));
    const options = { backend, model: pack && { url: '/pack' } } as GraderOptions;
    const page = await openPage(await browser.newContext(), site.url);
    const grader = await page.evaluateHandle((it) => Gradelet.createGrader(it), options);
    const { model } = await page.evaluate((it) => Gradelet.getModelStatus(it), options);
    const used = await grader.evaluate((it) => it.backend);
    console.log(`${model} on ${used}, in Chromium ${browser.version()}`);
    await work({
      grader,
      // As JSON, which crosses to the page far quicker than objects do.
      gradeAll: (inputs) =>
        grader
          .evaluate(
            (it, json) => it.gradeAll(JSON.parse(json)).then(JSON.stringify),
            JSON.stringify(inputs),
          )
          .then(JSON.parse),
    });
  } finally {
    await Promise.all([browser.close(), site.close()]);
  }
}
