import { toResponse } from './wrapped-file.js';

/** Stands in for `packs/fetch-file.ts` in the worker, which has the page run the file's script. */
export function fetchFile(url: string): Promise<Response> {
  const { port1, port2 } = new MessageChannel();
  postMessage({ read: url }, { transfer: [port2] });
  return new Promise<string | undefined>((resolve) => {
    port1.onmessage = ({ data }) => {
      port1.close();
      resolve(data);
    };
  }).then(toResponse);
}
