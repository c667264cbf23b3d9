import { cpSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import { browserSuite, statusOf, tryGrade } from '../support/browser-suite.js';
import { openPage, runCli, serveFolder, temporaryFolder } from '../support/site.js';

// A name that is not localhost, so that plain http is not a secure context.
const suite = browserSuite(['--host-resolver-rules=MAP school.test 127.0.0.1']);
const GRADED = { model: 'tiny@1' };

/** The same files on a second origin. */
async function secondSite() {
  const site = await serveFolder(suite.site.folder);
  onTestFinished(site.close);
  return site;
}

async function openFrame(source: string, sandbox?: string) {
  const { page, site } = suite;
  site.headers = { 'Access-Control-Allow-Origin': '*' };
  await page.reload();
  await page.evaluate(
    ([src, sandbox]) =>
      new Promise((onload) => {
        const frame = Object.assign(document.createElement('iframe'), { src, onload });
        if (sandbox) frame.setAttribute('sandbox', sandbox);
        document.body.append(frame);
      }),
    [source, sandbox],
  );
  return page.frames()[1]!;
}

test('under the strict CSP, with no violation in the page or its worker', async () => {
  const { page, site } = suite;
  site.headers['Content-Security-Policy'] += '; report-uri /violation';
  await page.reload();
  expect(await tryGrade(page)).toMatchObject(GRADED);
  expect(await tryGrade(page, { model: { url: '/tiny' }, backend: 'webgpu' })).toMatchObject(
    GRADED,
  );
  expect(site.requests).not.toContain('/violation');
});

test('a CSP that forbids WASM is named', async () => {
  suite.site.headers['Content-Security-Policy'] = "default-src 'self'";
  expect((await tryGrade(suite.page)).message).toContain("'wasm-unsafe-eval'");
});

test('with COOP and COEP', async () => {
  suite.site.headers['Cross-Origin-Opener-Policy'] = 'same-origin';
  suite.site.headers['Cross-Origin-Embedder-Policy'] = 'require-corp';
  await suite.page.reload();
  expect(await suite.page.evaluate(() => crossOriginIsolated)).toBe(true);
  expect(await tryGrade(suite.page)).toMatchObject(GRADED);
});

test('in a sandboxed frame, which has no IndexedDB', async () => {
  const frame = await openFrame('/blank.html', 'allow-scripts');
  expect(await frame.evaluate(() => origin)).toBe('null');
  expect(await tryGrade(frame)).toMatchObject(GRADED);
  expect((await statusOf(frame as any)).cached).toBe(false);
  await frame.evaluate(() => Gradelet.clearModels());
});

test('in a frame of another site', async () => {
  const other = await secondSite();
  const frame = await openFrame(`${other.url.replace('127.0.0.1', 'localhost')}blank.html`);
  expect(await tryGrade(frame)).toMatchObject(GRADED);
});

test('on plain http that is not a secure context, where hashes are still checked', async () => {
  const { context, site } = suite;
  const page = await openPage(context, site.url.replace('127.0.0.1', 'school.test'));
  expect(await page.evaluate(() => [isSecureContext, !!crypto.subtle])).toEqual([false, false]);
  site.fault = (path, response, body) =>
    path.endsWith(suite.tiny.shards[0]!.file) && response.end(body!.map((it) => it ^ 1));
  expect((await tryGrade(page)).code).toBe('download-failed');
  site.fault = undefined;
  expect(await tryGrade(page)).toMatchObject(GRADED);
  expect((await statusOf(page)).cached).toBe(true);
});

test('under a sub-path', async () => {
  const { context, site } = suite;
  cpSync(join(site.folder, 'gradelet'), join(site.folder, 'year/7/gradelet'), { recursive: true });
  site.requests.length = 0;
  const page = await openPage(context, `${site.url}year/7/`);
  expect((await tryGrade(page, {})).label).toBe('correct');
  expect(site.requests.filter((path) => path.startsWith('/gradelet/'))).toEqual([]);
});

test('with assets on another origin that the user names', async () => {
  const { page, site } = suite;
  const other = await secondSite();
  const options = { assetsUrl: `${other.url}gradelet`, model: { url: `${other.url}tiny/` } };
  site.headers['Content-Security-Policy'] =
    `default-src 'self' ${other.url}; script-src 'self' 'wasm-unsafe-eval' ${other.url}; ` +
    `worker-src blob: ${other.url}`;
  await page.reload();
  expect((await tryGrade(page, options)).message).toContain('CORS');
  other.headers['Access-Control-Allow-Origin'] = '*';
  expect(await tryGrade(page, options)).toMatchObject(GRADED);
});

test('from file://, with the standalone copy', async () => {
  const folder = temporaryFolder();
  onTestFinished(() => rmSync(folder, { recursive: true }));
  runCli('copy', join(folder, 'my quiz'), '--standalone');
  writeFileSync(join(folder, 'index.html'), '<script src="my quiz/gradelet.js"></script>');
  await suite.page.goto(pathToFileURL(join(folder, 'index.html')).href);
  expect((await statusOf(suite.page, {})).cachedBytes).toBe(0);
  expect((await tryGrade(suite.page, {})).label).toBe('correct');
});
