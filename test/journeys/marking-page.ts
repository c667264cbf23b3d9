/** The marking page as its tests use it: one server and browser a file, a new profile a test. */

import type { Browser, Dialog, Locator, Page } from 'playwright-core';
import { afterAll, afterEach, beforeAll, beforeEach, expect } from 'vitest';
import { gridOf } from '../formats/spellings.js';
import { launchBrowser } from '../support/browser.js';
import { download, startMarking, watch } from './support.js';

export class MarkingPage {
  page!: Page;
  url!: string;
  /** What the page has asked, and whether the teacher says yes. */
  asked: string[] = [];
  agrees = true;

  use(page: Page): this {
    Object.assign(this, { page, asked: [], agrees: true });
    page.setDefaultTimeout(60_000);
    page.on('dialog', (dialog: Dialog) => {
      if (dialog.type() === 'confirm') this.asked.push(dialog.message());
      void (this.agrees ? dialog.accept('7B') : dialog.dismiss());
    });
    return this;
  }

  async newTab(): Promise<MarkingPage> {
    const tab = new MarkingPage().use(await this.page.context().newPage());
    await tab.page.goto(this.url);
    return tab;
  }

  button = (name: string | RegExp) => this.page.getByRole('button', { name });
  see = (text: string | RegExp) => this.page.getByText(text).first().waitFor();
  graded = (count: number) => this.see(`${count} of ${count} answers graded`);
  rows = () => this.page.locator('.groups > li');
  row = (answer: string) =>
    this.rows().filter({
      has: this.page.getByText(answer, { exact: true }).and(this.page.locator('.answer')),
    });
  front = () => this.page.locator('.front');
  markIn = (place: Locator) => place.getByLabel('Mark, out of').inputValue();
  exported = async () => gridOf(await download(this.page, 'Export marks'));

  async mark(answer: string, key: string): Promise<void> {
    await this.row(answer).focus();
    await this.page.keyboard.press(key);
  }

  choose(name: string, data: string | Buffer): Promise<void> {
    const file = { name, mimeType: '', buffer: Buffer.from(data) };
    return this.page.locator('input[type=file]').setInputFiles(file);
  }

  async drop(name: string, data: string | Buffer): Promise<void> {
    await this.page.locator('main').waitFor();
    await this.page.evaluate(
      ({ name, bytes }) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([Uint8Array.from(bytes)], name));
        document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
      },
      { name, bytes: [...Buffer.from(data)] },
    );
  }

  /** The number of records in IndexedDB, once the writes under way are done. */
  savedRecords = (): Promise<number> =>
    this.page.evaluate(
      () =>
        new Promise((resolve) => {
          const opening = indexedDB.open('gradelet-marking');
          opening.onsuccess = () => {
            const counting = opening.result.transaction('work').objectStore('work').count();
            counting.onsuccess = () => resolve(counting.result);
          };
        }),
    );

  /** Reloads as soon as the page has no more to save, and so would not warn. */
  async reload(): Promise<void> {
    await this.page.waitForFunction(() =>
      dispatchEvent(new Event('beforeunload', { cancelable: true })),
    );
    await this.page.reload();
  }
}

/** By default the small pack grades, since these tests are of the page. */
export function markingSuite(model = 'jmd'): MarkingPage {
  const desk = new MarkingPage();
  let browser: Browser;
  let server: Awaited<ReturnType<typeof startMarking>>;
  let faults: string[];
  beforeAll(async () => {
    [browser, server] = await Promise.all([launchBrowser(), startMarking('--model', model)]);
    desk.url = server.url;
  });
  afterAll(async () => {
    server?.stop();
    await browser?.close();
  });
  beforeEach(async () => {
    desk.use(await (await browser.newContext()).newPage());
    faults = watch(desk.page);
    await desk.page.goto(desk.url);
  });
  afterEach(async () => {
    await desk.page.context().close();
    expect(faults).toEqual([]);
  });
  return desk;
}

// In this class "the purple jug" held the acid, which no model could know.
export const JUG = ['', 'so ', 'well ', 'then ', 'ok '].map(
  (lead) => `${lead}we used the purple jug`,
);
export const IDLE = ['i like cats', 'my bus was late', 'football is fun'];

/** @param key The cells from `question` to `points`. */
export function classOf(
  answers: string[],
  key = 'Why did it fizz?,An acid reacted with a carbonate,2',
) {
  const rows = answers.map((answer, at) => `Pupil ${at + 1},${key},${answer}`);
  return ['name,question,reference,out of,answer', ...rows].join('\n');
}
