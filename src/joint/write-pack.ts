/** Writes trained scorers as a JMD pack, in the format of `docs/packs.md`. */

import type { ScorerWeights } from '../models/jmd/jmd-weights.js';
import type { JmdSizes, PackFile } from '../packs/manifest.js';
import { sha256 } from '../packs/sha256.js';
import { writeSafetensors } from '../packs/write-safetensors.js';
import type { Fitted, JmdPack } from './fit-joint.js';
import type { JointPack } from './types.js';

type Entry = [name: string, shape: number[], values: Uint8Array | Float32Array];

/** Eight bits, with a scale for each row: (byte - 128) * scale. */
function quantized(name: string, values: Float32Array, columns: number): Entry[] {
  const scales = new Float32Array(values.length / columns).map((_, row) => {
    const own = values.subarray(row * columns, (row + 1) * columns);
    return own.reduce((most, it) => Math.max(most, Math.abs(it)), 1e-9) / 127;
  });
  const levels = Uint8Array.from(
    values,
    (it, i) => Math.round(it / scales[(i / columns) | 0]!) + 128,
  );
  return [
    [`${name}.weight`, [scales.length, columns], levels],
    [`${name}.scales`, [scales.length], scales],
  ];
}

function toSafetensors(entries: Entry[]): ArrayBuffer {
  return writeSafetensors(
    entries.map(([name, shape, values]) => {
      const dtype = values instanceof Uint8Array ? 'U8' : 'F32';
      const data = new Uint8Array(values.buffer, values.byteOffset, values.byteLength);
      return [name, { dtype, shape, data }];
    }),
  ).buffer;
}

function scorerFile(weights: ScorerWeights, { width, units }: JmdSizes): ArrayBuffer {
  const { changes, dense } = weights;
  const rows = new Float32Array(changes.size * width);
  [...changes.values()].forEach((row, at) => rows.set(row, at * width));
  return toSafetensors([
    ['changes.ids', [changes.size], Float32Array.from(changes.keys())],
    ...quantized('changes', rows, width),
    ...quantized('input', weights.input, 4 * units),
    ...quantized('state', weights.state, 4 * units),
    ['bias', [2, 4 * units], weights.bias],
    ['dense.weight', [dense.bias.length, 8 * units], dense.weight],
    ['dense.bias', [dense.bias.length], dense.bias],
  ]);
}

/** The base pack's files stay as they are, so a browser that holds them fetches only the new ones. */
export async function writePack(name: string, base: JmdPack, fitted: Fitted): Promise<JointPack> {
  const { manifest } = base;
  const files: JointPack['files'] = { [manifest.tokenizer.file]: new Uint8Array(base.tokenizer) };
  manifest.shards.forEach(({ file }, at) => (files[file] = new Uint8Array(base.shards[at]!)));
  async function add(weights: ScorerWeights): Promise<PackFile> {
    const data = scorerFile(weights, manifest.sizes);
    const hash = await sha256(data);
    const file = `${hash.slice(0, 16)}.safetensors`;
    files[file] = new Uint8Array(data);
    return { file, bytes: data.byteLength, sha256: hash };
  }

  const body = {
    ...manifest,
    name,
    // A later shard's tensors take the place of an earlier one's.
    shards: [...manifest.shards, await add(fitted.generic)],
    domains: await Promise.all(
      fitted.domains.map(async ([name, it]) => ({ name, ...(await add(it)) })),
    ),
  };
  const encode = (value: object) => new TextEncoder().encode(JSON.stringify(value, null, 2));
  const version = (await sha256(encode(body).buffer)).slice(0, 8);
  return {
    files: { ...files, 'manifest.json': encode({ ...body, version }) },
    losses: fitted.losses,
  };
}
