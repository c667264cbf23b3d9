/** Runs a TypeScript file in a module Worker of a real Chromium, under a strict CSP. */

import { build } from 'esbuild';
import { readFileSync, readdirSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import { buildWasm } from '../../scripts/build-wasm.js';
import { launchBrowser } from '../support/browser.js';
import type { Probes } from './worker.js';

const SHIPPED = new URL('../../public-models/distilroberta/', import.meta.url);
const POLICY = "default-src 'none'; worker-src 'self'; connect-src 'self'; script-src 'self'";

export interface TestWorker {
  /** A rejection carries the `name`, `code` and `message` of the worker's error. */
  call<Name extends keyof Probes>(
    name: Name,
    ...args: Parameters<Probes[Name]>
  ): Promise<Awaited<ReturnType<Probes[Name]>>>;
  close(): Promise<void>;
}

async function serve() {
  const { outputFiles } = await build({
    entryPoints: [fileURLToPath(new URL('worker.ts', import.meta.url))],
    bundle: true,
    format: 'esm',
    write: false,
  });
  const files: Record<string, [type: string, body: string | Uint8Array]> = {
    '/': ['text/html', '<!doctype html><title>Kernels</title>'],
    '/worker.js': ['text/javascript', outputFiles[0]!.contents],
    '/kernels.wasm': ['application/wasm', await buildWasm()],
  };
  for (const name of readdirSync(SHIPPED)) {
    files[`/pack/${name}`] = ['application/octet-stream', readFileSync(new URL(name, SHIPPED))];
  }
  const server = createServer((request, response) => {
    const [path, query] = request.url!.split('?');
    const [type, body] = files[path!] ?? ['text/plain', ''];
    const policy = query === 'no-wasm' ? POLICY : `${POLICY} 'wasm-unsafe-eval'`;
    response.writeHead(body ? 200 : 404, {
      'content-type': type,
      'content-security-policy': policy,
    });
    response.end(body);
  });
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  return server;
}

export async function startHarness() {
  const [server, browser] = await Promise.all([serve(), launchBrowser()]);
  const page = await browser.newPage();
  await page.goto(`http://127.0.0.1:${(server.address() as AddressInfo).port}/`);

  /** Each worker has a tfjs engine of its own. It takes one call at a time. */
  async function spawn({ allowWasm = true } = {}): Promise<TestWorker> {
    const url = allowWasm ? '/worker.js' : '/worker.js?no-wasm';
    const worker = await page.evaluateHandle((url) => new Worker(url, { type: 'module' }), url);
    return {
      async call(name, ...args) {
        const reply = await worker.evaluate(
          (worker, message) =>
            new Promise<{ value?: unknown; error?: object }>((resolve) => {
              worker.onmessage = (event: MessageEvent<object>) => resolve(event.data);
              worker.onerror = ({ message }) => resolve({ error: { message } });
              worker.postMessage(message);
            }),
          { name, args } as object,
        );
        if (reply.error) throw Object.assign(new Error(), reply.error);
        return reply.value as never;
      },
      close: () => worker.evaluate((worker) => worker.terminate()),
    };
  }

  async function close(): Promise<void> {
    await browser.close();
    server.close();
  }
  return { spawn, close };
}

export type Harness = Awaited<ReturnType<typeof startHarness>>;
