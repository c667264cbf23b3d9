/** Writes a pack that holds a first reader's files as they are, and a second reader's after them. */

import { createHash } from 'node:crypto';
import { readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { filesOf, modelName, type PackFile, type RobertaManifest } from '../../packs/manifest.js';
import { writeSafetensors } from '../../packs/write-safetensors.js';
import { Checkpoint } from './checkpoint.js';
import type { OnShare } from './fetch-checkpoint.js';
import type { Recipe } from './recipe.js';
import { secondTensors, type Entry } from './second-tensors.js';

const SHARD_BYTES = 5 * 2 ** 20;

const toShard = (entries: Entry[]) =>
  writeSafetensors(entries.map(([name, tensor]) => [`second.${name}`, tensor]));

function* shardsOf(steps: (() => Entry[])[], onShare: OnShare): Generator<Uint8Array> {
  let [shard, bytes]: [Entry[], number] = [[], 0];
  for (const [index, step] of steps.entries()) {
    for (const entry of step()) {
      if (bytes + entry[1].data.length > SHARD_BYTES) {
        yield toShard(shard);
        [shard, bytes] = [[], 0];
      }
      shard.push(entry);
      bytes += entry[1].data.length;
    }
    onShare((index + 1) / steps.length);
  }
  yield toShard(shard);
}

export interface Places {
  /** The checkpoint's file. */
  checkpoint: string;
  /** The first reader's pack. */
  first: string;
  out: string;
}

/** The manifest is written last, so a folder that has one is whole. */
export function buildPack(recipe: Recipe, places: Places, onShare: OnShare): RobertaManifest {
  const fromFirst = (name: string) => readFileSync(join(places.first, name));
  const write = (name: string, data: Uint8Array | string) =>
    writeFileSync(join(places.out, name), data);
  const first: RobertaManifest = JSON.parse(fromFirst('manifest.json').toString());
  if (modelName(first) !== recipe.first) {
    throw new Error(`${recipe.name} was calibrated with ${recipe.first}, not ${modelName(first)}.`);
  }
  for (const { file } of filesOf(first)) write(file, fromFirst(file));

  const shards: PackFile[] = [...first.shards];
  const source = new Checkpoint(places.checkpoint);
  try {
    for (const data of shardsOf(secondTensors(source, recipe), onShare)) {
      const sha256 = createHash('sha256').update(data).digest('hex');
      const file = `${sha256.slice(0, 16)}.safetensors`;
      write(file, data);
      shards.push({ file, bytes: data.length, sha256 });
    }
  } finally {
    source.close();
  }

  const { name, version, second, reviewBelow } = recipe;
  const calibration = { ...first.calibration, reviewBelow };
  const manifest: RobertaManifest = {
    ...first,
    format: 2,
    name,
    version,
    calibration,
    shards,
    second,
  };
  write('README.md', recipe.modelCard);
  write('manifest.part', `${JSON.stringify(manifest, null, 2)}\n`);
  renameSync(join(places.out, 'manifest.part'), join(places.out, 'manifest.json'));
  return manifest;
}
