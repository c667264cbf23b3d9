/** What the package ships of a pack whose weights it doesn't: all that was trained for it. */

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Tensors } from '../../models/network.js';
import type { RobertaManifest, SecondReader } from '../../packs/manifest.js';
import { readTensors } from '../../packs/safetensors.js';

/** One file of a model on the Hugging Face hub. */
export interface PinnedFile {
  repository: string;
  revision: string;
  file: string;
  bytes: number;
  sha256: string;
}

/** `training/make_large_recipe.py` writes it. */
interface RecipeFile {
  name: string;
  version: string;
  checkpoint: PinnedFile;
  /** For each of the second reader's layers, which of the checkpoint's it is. */
  layers: number[];
  /** The name and version of the pack that it was calibrated with. */
  first: string;
  second: SecondReader;
  reviewBelow: RobertaManifest['calibration']['reviewBelow'];
}

export interface Recipe extends RecipeFile {
  /** The head; each changed matrix's `up` and `down`; and `kept`, each token's row in the checkpoint. */
  trained: Tensors;
  tokenizer: Buffer;
  modelCard: Buffer;
}

export function readRecipe(folder: string): Recipe {
  const read = (name: string) => readFileSync(join(folder, name));
  return {
    ...(JSON.parse(read('recipe.json').toString()) as RecipeFile),
    trained: readTensors([new Uint8Array(read('trained.safetensors')).buffer]),
    tokenizer: read('tokenizer.json'),
    modelCard: read('README.md'),
  };
}
