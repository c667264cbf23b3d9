/** Runs the built library in Chromium, through its public API. */

import { cpSync } from 'node:fs';
import { join } from 'node:path';
import type { JSHandle } from 'playwright-core';
import type { Grade, GradeInput, Grader, GraderOptions } from '../../src/index.js';
import { launchBrowser } from '../../test/support/browser.js';
import { openPage, startSite } from '../../test/support/site.js';

export interface Session {
  grader: JSHandle<Grader>;
  gradeAll(inputs: GradeInput[]): Promise<Grade[]>;
}

/** @param options `pack` is the folder of a pack to use in place of the shipped one. */
export async function inBrowser(
  { pack, backend }: { pack?: string; backend: string },
  work: (session: Session) => Promise<void>,
): Promise<void> {
  const site = await startSite();
  const browser = await launchBrowser();
  try {
    if (pack) cpSync(pack, join(site.folder, 'pack'), { recursive: true });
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
