/** The library's only request. The standalone build puts `standalone/fetch-in-*.ts` in its place. */
export function fetchFile(url: string, init: RequestInit): Promise<Response> {
  return fetch(url, init);
}
