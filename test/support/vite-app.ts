import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import type { Browser } from 'playwright-core';
import { appPage, appSource, cleanEnvironment, gradeShown, run, writeFiles } from './consumer.js';
import { serveFolder } from './site.js';

const VITE = 'node_modules/vite/bin/vite.js';

export function writeViteApp(folder: string): void {
  writeFiles(folder, {
    'index.html': appPage('/main.js'),
    'main.js': appSource('gradelet'),
    'vite.config.js':
      "import { gradelet } from 'gradelet/vite'; export default { plugins: [gradelet()] };",
  });
}

/** A port that was free a moment ago, for a server that must be told its own. */
export async function freePort(): Promise<string> {
  const site = await serveFolder(tmpdir());
  await site.close();
  return new URL(site.url).port;
}

/** Runs a Node server that prints its loopback address, for as long as `work` takes. */
export async function withServer<T>(
  cwd: string,
  args: string[],
  work: (url: string) => Promise<T>,
) {
  const server = spawn(process.execPath, args, { cwd, env: cleanEnvironment() });
  const exited = once(server, 'exit');
  let output = '';
  try {
    const url = await new Promise<string>((resolve, reject) => {
      const read = (data: Buffer) => {
        output += stripVTControlCharacters(String(data));
        const found = /(http:\/\/(?:127\.0\.0\.1|localhost):\d+\S*)\s/.exec(output);
        if (found) resolve(found[1]!);
      };
      server.stdout.on('data', read);
      server.stderr.on('data', read);
      void exited.then(() => reject(new Error(output)));
    });
    return await work(url);
  } finally {
    server.kill();
    await exited;
  }
}

export const gradeInDev = (browser: Browser, folder: string) =>
  withServer(folder, [VITE, '--host', '127.0.0.1'], (url) => gradeShown(browser, url));

export async function gradeServed(browser: Browser, folder: string, path = ''): Promise<string> {
  const site = await serveFolder(folder);
  return gradeShown(browser, site.url + path).finally(site.close);
}

/** Builds the app with `base`, and serves it under `path`. */
export function gradeInBuild(browser: Browser, folder: string, base = '/', path = '') {
  run(folder, process.execPath, VITE, 'build', '--base', base, '--outDir', `out/${path}`);
  return gradeServed(browser, join(folder, 'out'), path);
}
