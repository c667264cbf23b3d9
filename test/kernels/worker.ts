/** The browser's side of the kernel tests: it runs the probe that a message names. */

import * as failureProbes from './failure-probes.js';
import * as kernelProbes from './kernel-probes.js';
import * as networkProbes from './network-probes.js';

const probes = { ...kernelProbes, ...networkProbes, ...failureProbes };
export type Probes = typeof probes;

onmessage = async ({ data }: MessageEvent<{ name: keyof Probes; args: unknown[] }>) => {
  try {
    const probe = probes[data.name] as (...args: unknown[]) => unknown;
    postMessage({ value: await probe(...data.args) });
  } catch (error) {
    const { name, code, message } = error as Error & { code?: string };
    postMessage({ error: { name, code, message } });
  }
};
