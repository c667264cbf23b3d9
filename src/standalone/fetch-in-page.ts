import { readWrapped, toResponse } from './wrapped-file.js';

/** Stands in for `packs/fetch-file.ts` on the page. */
export async function fetchFile(url: string): Promise<Response> {
  return toResponse(await readWrapped(url));
}
