/** A loopback site that serves the folder of `gradelet copy`, and can be made to misbehave. */

import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, statSync } from 'node:fs';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { extname, join, normalize } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { BrowserContext, Page } from 'playwright-core';
import type * as Library from '../../src/index.js';

declare global {
  /** The library, on a page from `openPage`. */
  const Gradelet: typeof Library;
}

export const ROOT = fileURLToPath(new URL('../../', import.meta.url));
export const STRICT_CSP = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'";

const TYPES: Record<string, string> = {
  '.css': 'text/css',
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.json': 'application/json',
  '.svg': 'image/svg+xml',
};
const PAGES: Record<string, string> = {
  'blank.html': '<!doctype html><title>Test</title><script type="module" src="blank.js"></script>',
  'blank.js': "import * as all from './gradelet/gradelet.js'; globalThis.Gradelet = all;",
};

/** Returns true if it has answered the request. `body` is the file that would be sent. */
export type Fault = (path: string, response: ServerResponse, body?: Buffer) => unknown;

export interface Site {
  url: string;
  folder: string;
  /** The path of every request so far. */
  requests: string[];
  headers: Record<string, string>;
  fault?: Fault;
  close(): Promise<void>;
}

export const temporaryFolder = () => mkdtempSync(join(tmpdir(), 'gradelet-'));

export function runCli(...args: string[]): string {
  const cli = join(ROOT, 'dist/cli.js');
  return execFileSync(process.execPath, [cli, ...args], { encoding: 'utf8', stdio: 'pipe' });
}

function read(folder: string, path: string): Buffer | undefined {
  const file = join(folder, normalize(path.endsWith('/') ? `${path}index.html` : path));
  if (statSync(file, { throwIfNoEntry: false })?.isFile()) return readFileSync(file);
  const page = PAGES[path.split('/').at(-1)!];
  return page === undefined ? undefined : Buffer.from(page);
}

/** Serves `folder` under the strict CSP, with `blank.html` in every folder. */
export async function serveFolder(folder: string): Promise<Site> {
  function answer(request: IncomingMessage, response: ServerResponse) {
    const path = new URL(request.url!, site.url).pathname;
    site.requests.push(path);
    const body = read(folder, path);
    for (const [name, value] of Object.entries(site.headers)) response.setHeader(name, value);
    const type = TYPES[extname(path) || '.html'] ?? 'application/octet-stream';
    response.setHeader('Content-Type', type);
    if (site.fault?.(path, response, body)) return;
    response.writeHead(body ? 200 : 404).end(body);
  }
  const server = createServer(answer);
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  const site: Site = {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`,
    folder,
    requests: [],
    headers: { 'Content-Security-Policy': STRICT_CSP, 'Cache-Control': 'no-store' },
    close: () =>
      new Promise((resolve) => {
        server.close(() => resolve());
        server.closeAllConnections();
      }),
  };
  return site;
}

/** A new site with the library in `gradelet/`. It needs `npm run build`. */
export async function startSite(models: string[] = []): Promise<Site> {
  const folder = temporaryFolder();
  runCli('copy', join(folder, 'gradelet'), ...models.flatMap((it) => ['--model', it]));
  const site = await serveFolder(folder);
  const stop = site.close;
  site.close = () => stop().then(() => rmSync(folder, { recursive: true, force: true }));
  return site;
}

/** A page on which `Gradelet` is the library. */
export async function openPage(context: BrowserContext, base: string): Promise<Page> {
  const page = await context.newPage();
  await page.goto(`${base}blank.html`);
  return page;
}
