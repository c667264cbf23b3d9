/** The marking page's second reading. The tiny pack stands in the cache as `large`. */

import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { classOf, markingSuite } from '../journeys/marking-page.js';
import { download, expectAccessible } from '../journeys/support.js';
import { temporaryFolder } from '../support/site.js';
import { CHECKPOINT, pullTiny, REAL } from './tiny-large.js';

const cache = temporaryFolder();
beforeAll(async () => {
  vi.stubEnv('GRADELET_CACHE', cache);
  await pullTiny(join(cache, `large-${REAL.version}`), { from: CHECKPOINT });
});
afterAll(() => rmSync(cache, { recursive: true }));
const desk = markingSuite('distilroberta');

const KEY = 'Why does ice float?,It is less dense than water,2';
const ANSWERS = ['ice is lighter', 'it weighs less', 'it is not as heavy', 'it has a low density'];

async function openClass() {
  await desk.choose('ice.csv', classOf([...ANSWERS, 'when is lunch'], KEY));
  await desk.graded(5);
  await desk.mark('when is lunch', '3');
  await desk.see(/another look at \d unsure answers?/);
}

test('it reads the unsure answers once, and leaves the teacher’s marks', async () => {
  await openClass();
  await expectAccessible(desk.page);
  await desk.button('Second reading').click();
  await desk.see(/The large grader read [1-4] answers?, and is sure of \d/);
  const read = await desk.exported();
  await desk.page.getByLabel('Keep my work').check();
  await desk.reload();
  await desk.row('when is lunch').getByText('Marked by you').waitFor();
  expect(await desk.exported()).toEqual(read);
  const { questions } = JSON.parse(String(await download(desk.page, 'Save questions and marks')));
  expect(questions[0].domain.model).toMatch(/^distilroberta@/);
  expect(await desk.button(/Second reading|Grade again/).count()).toBe(0);
});

test('a device that can’t hold it is told so, and loses nothing', async () => {
  await openClass();
  const before = await desk.exported();
  await desk.page.context().route(/worker-.*\.js/, async (route) => {
    const response = await route.fetch();
    const full = 'WebAssembly.Memory.prototype.grow = () => { throw new RangeError("full"); };';
    await route.fulfill({ response, body: full + (await response.text()) });
  });
  await desk.button('Second reading').click();
  await desk.see(/may not have enough free memory.*Your marks and the first grades stand/);
  expect(await desk.exported()).toEqual(before);
  await desk.mark(ANSWERS[0]!, '1');
  await desk.row(ANSWERS[0]!).getByText('Marked by you').waitFor();
});
