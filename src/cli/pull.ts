import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { packageFile, packFolder, pulledFolder } from '../node/package-files.js';
import { filesOf, modelName, sizeOf } from '../packs/manifest.js';
import { UsageError, type Command } from './command.js';
import type { OnShare } from './pull/fetch-checkpoint.js';
import { pullPack } from './pull/pull-pack.js';
import { readRecipe } from './pull/recipe.js';

/** A terminal gets one line that counts up. A log gets a line for each fifth. */
function showProgress(step: string): OnShare {
  const { isTTY } = process.stderr;
  const steps = isTTY ? 100 : 5;
  let shown = -1;
  const show: OnShare = (share) => {
    const percent = (Math.floor(share * steps) * 100) / steps;
    if (percent === shown) return;
    shown = percent;
    process.stderr.write(`${step}: ${percent}%${isTTY && percent < 100 ? '\r' : '\n'}`);
  };
  show(0);
  return show;
}

export const pull: Command = {
  usage: `gradelet pull large [--from DIR]
  Builds the large model from its checkpoint on the Hugging Face hub, once for this computer.
  --from DIR   a folder that holds the checkpoint's model.safetensors, in place of the hub`,

  async run(args) {
    const { values, positionals } = parseArgs({
      args,
      allowPositionals: true,
      options: { from: { type: 'string' } },
    });
    if (positionals.join(' ') !== 'large') throw new UsageError('Only "large" is pulled.');
    const out = pulledFolder('large');
    if (existsSync(join(out, 'manifest.json'))) {
      console.log(`The large model is already in ${out}`);
      return;
    }
    const manifest = await pullPack(readRecipe(packageFile('public-models/large')), {
      first: packFolder('distilroberta', 'model'),
      out,
      from: values.from,
      begin: showProgress,
    });
    const megabytes = Math.round(sizeOf(filesOf(manifest)) / 1e6);
    console.log(`Wrote ${modelName(manifest)} (${megabytes} MB) to ${out}`);
    console.log('Give --model large to copy, quiz, mark or check.');
  },
};
