import { sha256 as hashInScript } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';

let spare: WeakRef<Uint8Array<ArrayBuffer>> | undefined;

/**
 * A copy that lasts until the next. Chromium holds on to a buffer that it has been shown until the
 * collector runs, so it is shown the same one each time, and `data` can still be freed at once.
 */
function standIn(data: ArrayBuffer): Uint8Array<ArrayBuffer> {
  let bytes = spare?.deref();
  if (!bytes || bytes.length < data.byteLength) {
    spare = new WeakRef((bytes = new Uint8Array(data.byteLength)));
  }
  bytes.set(new Uint8Array(data));
  return bytes.subarray(0, data.byteLength);
}

/** The hash in hex. A plain-http origin has no `crypto.subtle`. */
export async function sha256(data: ArrayBuffer): Promise<string> {
  const subtle = crypto.subtle as SubtleCrypto | undefined;
  return bytesToHex(
    subtle
      ? new Uint8Array(await subtle.digest('SHA-256', standIn(data)))
      : hashInScript(new Uint8Array(data)),
  );
}
