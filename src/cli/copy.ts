import { parseArgs } from 'node:util';
import { UsageError, type Command } from './command.js';
import { copyAssets } from './copy-assets.js';

export const copy: Command = {
  usage: `gradelet copy DIR [--model NAME]... [--standalone]
  Writes the library, its worker and a model into DIR, for your site to serve.
  --model NAME   a pack to include; may be repeated (default: distilroberta)
  --standalone   for file://: gradelet.js is a classic script that defines Gradelet`,

  async run(args) {
    const { values, positionals } = parseArgs({
      args,
      allowPositionals: true,
      options: { model: { type: 'string', multiple: true }, standalone: { type: 'boolean' } },
    });
    const [folder, extra] = positionals;
    if (!folder || extra !== undefined) throw new UsageError('Give one folder to write to.');
    const { files, bytes } = await copyAssets(folder, { ...values, models: values.model });
    console.log(`Wrote ${files.length} files (${(bytes / 1e6).toFixed(1)} MB) to ${folder}`);
  },
};
