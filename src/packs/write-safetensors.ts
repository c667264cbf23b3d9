import type { PackTensor } from '../models/network.js';

/** One shard, as `safetensors.ts` reads it. */
export function writeSafetensors(entries: [name: string, PackTensor][]): Uint8Array<ArrayBuffer> {
  let offset = 0;
  const places = entries.map(([name, { dtype, shape, data }]) => [
    name,
    { dtype, shape, data_offsets: [offset, (offset += data.length)] },
  ]);
  const text = JSON.stringify(Object.fromEntries(places));
  // Padded, so that the tensors after it are aligned.
  const header = new TextEncoder().encode(text.padEnd(Math.ceil(text.length / 8) * 8));
  const shard = new Uint8Array(8 + header.length + offset);
  new DataView(shard.buffer).setBigUint64(0, BigInt(header.length), true);
  let at = 8;
  for (const part of [header, ...entries.map(([, { data }]) => data)]) {
    shard.set(part, at);
    at += part.length;
  }
  return shard;
}
