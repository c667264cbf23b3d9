/** The set-up that the browser tests share: one browser and site a file, a new profile a test. */

import { join } from 'node:path';
import type { Browser, BrowserContext, Page } from 'playwright-core';
import { afterAll, afterEach, beforeAll, beforeEach } from 'vitest';
import type { Manifest } from '../../src/packs/manifest.js';
import { launchBrowser } from './browser.js';
import { openPage, startSite, type Site } from './site.js';
import { writeTinyPack } from './tiny-pack.js';

/** An input that no rule settles. */
export const ICE = {
  question: 'Why does ice float?',
  reference: 'It is less dense than water.',
  answer: 'water is denser then ice',
};
/** Options for the small random pack. */
export const TINY = { model: { url: '/tiny' } };

export const isShard = (path: string) => path.endsWith('.safetensors');

interface Suite {
  browser: Browser;
  site: Site;
  context: BrowserContext;
  page: Page;
  tiny: Manifest;
}

export function browserSuite(args: string[] = [], models?: string[]): Suite {
  const suite = {} as Suite;
  let headers: Site['headers'];
  beforeAll(async () => {
    [suite.browser, suite.site] = await Promise.all([launchBrowser(args), startSite(models)]);
    headers = suite.site.headers;
  });
  beforeEach(async () => {
    Object.assign(suite.site, { fault: undefined, requests: [], headers: { ...headers } });
    suite.tiny = writeTinyPack(join(suite.site.folder, 'tiny'));
    suite.context = await suite.browser.newContext();
    suite.page = await openPage(suite.context, suite.site.url);
  });
  afterEach(() => suite.context.close());
  afterAll(() => Promise.all([suite.browser?.close(), suite.site?.close()]));
  return suite;
}

/** Grades `ICE` on the page. A `GraderError` comes back as `{ code, message }`. */
export function tryGrade(page: Pick<Page, 'evaluate'>, options: object = TINY): Promise<any> {
  return page.evaluate(
    ([input, options]) =>
      Gradelet.gradeAnswer(input, options).catch((error) => {
        if (!(error instanceof Gradelet.GraderError)) throw error;
        return { code: error.code, message: error.message, field: error.field };
      }),
    [ICE, options] as const,
  );
}

export function statusOf(page: Page, options: object = TINY) {
  return page.evaluate((options) => Gradelet.getModelStatus(options), options);
}
