/** Node in the browser's place: packs come from disk, and the page's own worker runs in a thread. */

import { existsSync, readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { Worker } from 'node:worker_threads';
import type { Host, WorkerPort } from '../client/host.js';
import { GraderError } from '../grader-error.js';
import { filesOf, modelName, parseManifest, sizeOf } from '../packs/manifest.js';
import { packageFile, packFolder } from './package-files.js';

/** @param place A path, a `file:` address or an `http(s):` one, of a folder or its manifest. */
function manifestAt(place: string): string {
  const isManifest = /\.json([?#].*)?$/.test(place);
  if (/^https?:\/\//i.test(place)) {
    return isManifest ? place : place.replace(/\/?(?=[?#]|$)/, '/manifest.json');
  }
  const given = /^file:/i.test(place) ? fileURLToPath(place) : place;
  const path = isManifest ? given : join(given, 'manifest.json');
  if (!existsSync(path)) {
    const message = `There is no pack at ${place}: ${pathToFileURL(path)} does not exist.`;
    throw new GraderError('download-failed', message, { field: 'model.url' });
  }
  return pathToFileURL(path).href;
}

function startThread(assetsUrl: string, file: string): WorkerPort {
  const thread = new Worker(packageFile('dist/node-thread.js'), {
    workerData: assetsUrl + file,
    // The parent's flags may be such as a thread refuses: `--input-type`, or a test runner's.
    execArgv: [],
  });
  const port: WorkerPort = {
    onmessage: null,
    onerror: null,
    postMessage: (message) => thread.postMessage(message),
    terminate: () => void thread.terminate(),
  };
  thread.on('message', (data) => port.onmessage?.({ data } as MessageEvent));
  thread.on('error', ({ message }) =>
    port.onerror?.({ message, preventDefault() {} } as ErrorEvent),
  );
  // An idle grader must not hold the process. While a call is pending, its link's timer does.
  thread.unref();
  return port;
}

export const nodeHost = (): Host => ({
  cores: availableParallelism(),
  startWorker: startThread,

  locate: (model) => ({
    assetsUrl: pathToFileURL(packageFile('dist/browser/')).href,
    manifestUrl: manifestAt(
      typeof model === 'string' ? packFolder(model, 'model') : String(model.url),
    ),
  }),

  status(manifestUrl) {
    if (!manifestUrl.startsWith('file:')) return undefined;
    const path = fileURLToPath(manifestUrl);
    const manifest = parseManifest(readFileSync(path, 'utf8'), manifestUrl);
    const files = filesOf(manifest);
    const bytes = sizeOf(files);
    const cachedBytes = sizeOf(files.filter(({ file }) => existsSync(join(path, '..', file))));
    return { model: modelName(manifest), cached: cachedBytes === bytes, bytes, cachedBytes };
  },
});
