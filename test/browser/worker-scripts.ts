/** Scripts that run in a worker before the library's code, to put it on a device of another kind. */

import type { Site } from '../support/site.js';

export const isWorker = (path: string) => /\/worker-\w+\.js$/.test(path);

export function beforeWorker(site: Site, script: string, otherwise?: Site['fault']): void {
  site.fault = (path, response, body) =>
    isWorker(path) ? response.end(script + body) : otherwise?.(path, response, body);
}

/** Each matrix product on WASM takes `globalThis.productMs` longer. */
export const slowWasm = (ms: number) => `
  { globalThis.productMs = ${ms};
    const { instantiate } = WebAssembly;
    WebAssembly.instantiate = async (bytes) => {
      const { exports } = (await instantiate(bytes)).instance;
      const linear = (...args) => {
        for (const end = performance.now() + productMs; performance.now() < end; );
        exports.linear(...args);
      };
      return { instance: { exports: { ...exports, linear } } };
    }; }`;

/** The clocks of the scope that runs this go `factor` times as fast. */
export const quickClocks = (factor: number) => `
  for (const name of ['setTimeout', 'setInterval']) {
    const start = globalThis[name];
    globalThis[name] = (work, ms, ...args) => start(work, ms / ${factor}, ...args);
  }
  { const { timeout } = AbortSignal;
    AbortSignal.timeout = (ms) => timeout.call(AbortSignal, ms / ${factor}); }`;
