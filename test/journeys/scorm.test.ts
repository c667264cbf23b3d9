/** The SCORM package, in a frame of a page that runs scorm-again as its LMS. */

import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { parseXml } from '@rgrove/parse-xml';
import { strFromU8, unzipSync } from 'fflate';
import type { Browser, Frame, Page } from 'playwright-core';
import { afterAll, afterEach, beforeAll, beforeEach, expect, test } from 'vitest';
import { launchBrowser } from '../support/browser.js';
import { ROOT, serveFolder, type Site, temporaryFolder } from '../support/site.js';
import { answer, field, GAS, GASES, ICE, LEGS, marks, press, publish } from './quiz-support.js';
import { expectAccessible, watch } from './support.js';

const TITLE = 'Air & <water>';
const folder = temporaryFolder();
let browser: Browser;
let site: Site;
let page: Page;
let faults: string[];
let said: string;
let files: Record<string, Uint8Array>;

beforeAll(async () => {
  [browser, site] = await Promise.all([launchBrowser(), serveFolder(folder)]);
  const flags = ['--scorm', '--title', TITLE, '--review-below', '1'];
  said = publish(folder, 'course.zip', [LEGS, GAS, GASES, ICE], ...flags);
  files = unzipSync(readFileSync(join(folder, 'course.zip')));
  for (const [name, data] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, 'sco', name)), { recursive: true });
    writeFileSync(join(folder, 'sco', name), data);
  }
  cpSync(join(ROOT, 'node_modules/scorm-again/dist/scorm12.min.js'), join(folder, 'lms.js'));
  writeFileSync(join(folder, 'index.html'), '<!doctype html><script src="lms.js"></script><body>');
});
afterAll(async () => {
  await Promise.all([browser.close(), site.close()]);
  rmSync(folder, { recursive: true });
});
beforeEach(async () => {
  page = await browser.newPage();
  faults = watch(page);
});
afterEach(async () => {
  await page.close();
  expect(faults).toEqual([]);
});

/** Starts a session with what the LMS holds. Every value that the run-time refuses is a fault. */
async function launch(cmi: object = {}): Promise<Frame> {
  await page.goto(site.url);
  await page.evaluate(async (cmi) => {
    const lms = window as any;
    const api = (lms.API = new lms.Scorm12API({ logLevel: 5 }));
    api.loadFromJSON(cmi);
    const set = api.LMSSetValue;
    api.LMSSetValue = (name: string, value: string) => {
      const taken = set.call(api, name, value);
      if (taken !== 'true') reportError(new Error(`Refused: ${name} = ${value}`));
      return taken;
    };
    const frame = Object.assign(document.createElement('iframe'), {
      src: 'sco/index.html',
      width: 700,
      height: 650,
    });
    await new Promise((onload) => document.body.append(Object.assign(frame, { onload })));
  }, cmi);
  return page.frames()[1]!;
}

const held = () => page.evaluate(() => (window as any).API.renderCMIToJSONObject().cmi);

async function leave(frame: Frame) {
  await frame.goto('about:blank');
  expect(await page.evaluate(() => (window as any).API.isTerminated())).toBe(true);
  return held();
}

test('the manifest lists every file, and the command says where results go', () => {
  const manifest = strFromU8(files['imsmanifest.xml']!);
  expect(parseXml(manifest).root!.text).toContain(TITLE);
  const listed = [...manifest.matchAll(/<file href="(.*)"/g)].map((it) => it[1]);
  expect(['imsmanifest.xml', ...listed]).toEqual(Object.keys(files));
  expect(listed).not.toContain('service-worker.js');
  expect(said).toContain('sent to the LMS');
});

test('it reports score, status and interactions, and resumes', async () => {
  const student_data = { mastery_score: '80' };
  let frame = await launch({ student_data, core: { student_name: 'One, Learner' } });
  await frame.getByText('sent to your school’s learning platform').waitFor();
  expect((await held()).core).toMatchObject({ lesson_status: 'incomplete', score: { raw: '' } });
  const long = `frozen water has a lower density\n${'and so it floats 🧊 '.repeat(15)}`;
  await answer(frame, 0, '6');
  await answer(frame, 0, '8');
  await answer(frame, 2, 'neon and helium');
  await answer(frame, 3, long);
  expect((await held()).interactions[2].student_response).toMatch(/^\[Probably/);
  await press(frame, 3, 'Compare and mark');
  await press(frame, 3, 'Right');
  await field(frame, 1).fill('oxy');
  const before = await marks(frame);
  expect(await frame.evaluate(() => localStorage.length)).toBe(0);

  const { core, interactions, suspend_data } = await leave(frame);
  expect(core).toMatchObject({
    exit: 'suspend',
    lesson_status: 'incomplete',
    score: { raw: '70', max: '100' },
  });
  expect(Object.values(interactions)).toMatchObject([
    {
      id: '1_How_many_legs_has_a_spider',
      type: 'fill-in',
      student_response: '8',
      result: 'correct',
      weighting: '2',
    },
    { result: '0.5' },
    {
      result: 'correct',
      student_response: expect.stringMatching(/^\[Correct \(self-marked\)\] frozen.*…$/),
    },
  ]);

  frame = await launch({
    suspend_data,
    student_data,
    core: { entry: 'resume', lesson_status: 'incomplete' },
  });
  expect(await marks(frame)).toEqual(before);
  expect([await field(frame, 1).inputValue(), await field(frame, 3).inputValue()]).toEqual([
    'oxy',
    long,
  ]);
  await answer(frame, 1, 'oxygen');
  expect((await held()).core).toMatchObject({ lesson_status: 'passed', score: { raw: '90' } });
});

test('a commit that fails is shown, and can be sent again', async () => {
  const frame = await launch();
  await page.evaluate(() => {
    const { API } = window as any;
    const { LMSCommit } = API;
    API.LMSCommit = () => ((API.LMSCommit = LMSCommit), 'false');
  });
  await answer(frame, 0, '8');
  await frame.getByRole('button', { name: 'Send it again' }).click();
  await frame.getByRole('alert').waitFor({ state: 'detached' });
});

test('a review changes nothing in the LMS', async () => {
  const frame = await launch({
    core: { lesson_mode: 'review', lesson_status: 'passed', score: { raw: '90' } },
  });
  await frame.getByText('Nothing that you do here is sent').waitFor();
  await answer(frame, 0, '6');
  expect(await held()).toMatchObject({ suspend_data: '', core: { score: { raw: '90' } } });
});

test('outside an LMS it says so, and still grades', async () => {
  await page.goto(`${site.url}sco/`);
  await page.getByText('No learning platform is connected').waitFor();
  await answer(page, 0, '8');
  expect((await marks(page))[0]).toEqual(['Correct', '2 / 2']);
  await expectAccessible(page);
});

test('the command replaces no other file, and refuses what SCORM has no room for', () => {
  writeFileSync(join(folder, 'photos.zip'), 'mine');
  expect(() => publish(folder, 'photos.zip', [LEGS], '--scorm')).toThrow('is not a quiz');
  expect(() => publish(folder, 'big.zip', Array(151).fill(LEGS), '--scorm')).toThrow('Split it');
});
