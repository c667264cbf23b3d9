import { readWrapped } from './wrapped-file.js';

/** The whole worker as one classic script. The build fills it in. */
declare const GRADELET_WORKER_SOURCE: string;

let address: string | undefined;

/** Stands in for `client/start-worker.ts`: `file://` allows no worker but one from a blob. */
export function startWorker(): Worker {
  address ??= URL.createObjectURL(new Blob([GRADELET_WORKER_SOURCE], { type: 'text/javascript' }));
  const worker = new Worker(address);
  worker.addEventListener('message', async ({ data, ports }) => {
    if (data.read) ports[0]!.postMessage(await readWrapped(data.read));
  });
  return worker;
}
