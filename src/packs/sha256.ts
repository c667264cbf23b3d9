import { sha256 as hashInScript } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';

/** The hash in hex. A plain-http origin has no `crypto.subtle`. */
export async function sha256(data: ArrayBuffer): Promise<string> {
  const subtle = crypto.subtle as SubtleCrypto | undefined;
  return bytesToHex(
    subtle
      ? new Uint8Array(await subtle.digest('SHA-256', data))
      : hashInScript(new Uint8Array(data)),
  );
}
