/** Makes a thread look like a Web Worker, then runs the very file that a page would start. */

import { readFile } from 'node:fs/promises';
import { parentPort, workerData } from 'node:worker_threads';
import { contentType } from './content-type.js';

const port = parentPort!;
const fetchRemote = fetch;

async function fetchOrRead(address: string, init?: RequestInit): Promise<Response> {
  const url = new URL(address);
  if (url.protocol !== 'file:') return fetchRemote(url, init);
  return readFile(url).then(
    (data) => new Response(data, { headers: { 'content-type': contentType(url.pathname) } }),
    () => new Response(null, { status: 404 }),
  );
}

Object.assign(globalThis, {
  self: globalThis,
  location: new URL(workerData),
  fetch: fetchOrRead,
  postMessage: port.postMessage.bind(port),
  addEventListener: (port as unknown as EventTarget).addEventListener.bind(port),
  // TensorFlow.js looks at these three to choose its platform, and only the browser's is built in.
  WorkerGlobalScope: Object,
  importScripts() {},
  process: Object.create(process, { versions: { value: {} } }),
});

await import(workerData);
