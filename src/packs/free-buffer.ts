/**
 * Gives a buffer's memory back at once, by sending it where nobody listens. `transfer(0)` is not
 * enough: Chromium would still hold a buffer that came from a Blob, until it collects garbage.
 */
export function freeBuffer(buffer: ArrayBuffer): void {
  const { port1, port2 } = new MessageChannel();
  port1.postMessage(null, [buffer]);
  port1.close();
  port2.close();
}
