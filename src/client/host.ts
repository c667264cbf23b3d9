/** What stands in for the browser where there is none. `gradelet/node` supplies the only one. */

import type { GraderOptions, ModelStatus } from '../options.js';
import type { Setup } from '../worker/protocol.js';

/** As much of a `Worker` as the page's side uses. */
export interface WorkerPort {
  onmessage: ((event: MessageEvent) => void) | null;
  onerror: ((event: ErrorEvent) => void) | null;
  postMessage(message: unknown): void;
  terminate(): void;
}

export interface Host {
  /** How many workers can run at once. */
  cores: number;
  locate(model: NonNullable<GraderOptions['model']>): Pick<Setup, 'assetsUrl' | 'manifestUrl'>;
  startWorker(assetsUrl: string, file: string): WorkerPort;
  /** Undefined unless the pack is on this machine. */
  status(manifestUrl: string): ModelStatus | undefined;
}

/** Registered, so that it holds for every copy of the library that a test runner makes. */
const HOST = /* @__PURE__ */ Symbol.for('gradelet.host');

export const otherHost = (): Host | undefined => Reflect.get(globalThis, HOST);

export function setHost(host: Host): void {
  Reflect.set(globalThis, HOST, host);
}
