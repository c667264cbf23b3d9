/** Gives a buffer's memory back at once. Before Chrome 114, Firefox 122 and Safari 17.4, the collector does. */
export function freeBuffer(buffer: ArrayBuffer): void {
  (buffer as { transfer?(length: number): unknown }).transfer?.(0);
}
