/** The steps of `gradelet pull`, and what to say when one fails. */

import { existsSync, mkdirSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { Manifest } from '../../packs/manifest.js';
import { buildPack } from './build-pack.js';
import { addressOf, fetchCheckpoint, isPinnedFile, type OnShare } from './fetch-checkpoint.js';
import type { PinnedFile, Recipe } from './recipe.js';

export interface PullOptions {
  /** The first reader's pack. */
  first: string;
  out: string;
  /** The checkpoint's file, or its folder. Absent: it is fetched from the hub. */
  from?: string;
  /** Called as each step begins. */
  begin(step: string): OnShare;
}

function findOwnCopy(pinned: PinnedFile, from: string): string {
  const isFolder = statSync(from, { throwIfNoEntry: false })?.isDirectory();
  const path = isFolder ? join(from, pinned.file) : from;
  if (!existsSync(path)) throw new Error(`There is no ${path}. Get it from ${addressOf(pinned)}`);
  return path;
}

async function download(pinned: PinnedFile, path: string, onShare: OnShare): Promise<void> {
  try {
    await fetchCheckpoint(pinned, path, onShare);
  } catch (cause) {
    const { message } = ((cause as Error).cause ?? cause) as Error;
    const advice = 'Run the command again to go on, or get that file another way and give --from.';
    throw new Error(`Could not download ${addressOf(pinned)} (${message}). ${advice}`, { cause });
  }
}

export async function pullPack(recipe: Recipe, options: PullOptions): Promise<Manifest> {
  const { checkpoint: pinned } = recipe;
  const { first, out, from, begin } = options;
  const downloaded = `${out}.download`;
  const checkpoint = from === undefined ? downloaded : findOwnCopy(pinned, from);
  mkdirSync(out, { recursive: true });
  if (from === undefined) {
    const size = `${(pinned.bytes / 1e9).toFixed(1)} GB`;
    await download(pinned, downloaded, begin(`Downloading ${pinned.repository} (${size})`));
  }
  if (!(await isPinnedFile(pinned, checkpoint, begin('Checking its hash')))) {
    if (from !== undefined) {
      throw new Error(`${checkpoint} is cut short, or is not the file at ${addressOf(pinned)}`);
    }
    rmSync(downloaded);
    throw new Error('The download has the wrong hash, so it was deleted. Run the command again.');
  }
  const manifest = buildPack(recipe, { checkpoint, first, out }, begin('Building the pack'));
  rmSync(downloaded, { force: true });
  return manifest;
}
