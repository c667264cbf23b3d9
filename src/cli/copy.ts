import { parseArgs } from 'node:util';
import { assetFiles } from '../node/asset-files.js';
import { UsageError, type Command } from './command.js';
import { updateFolder } from './update-folder.js';

export const copy: Command = {
  usage: `gradelet copy DIR [--model NAME]... [--entry NAME]... [--standalone]
  Writes the library, its worker and a model into DIR, for your site to serve.
  It replaces the files of an earlier copy, and refuses to replace any other.
  --model NAME   a pack to include; may be repeated (default: distilroberta)
  --entry NAME   only the code for gradelet and this entry point: element, author, formats, train
                 or gradelet alone; may be repeated (default: all)
  --standalone   for file://: gradelet.js is a classic script that defines Gradelet`,

  async run(args) {
    const { values, positionals } = parseArgs({
      args,
      allowPositionals: true,
      options: {
        model: { type: 'string', multiple: true },
        entry: { type: 'string', multiple: true },
        standalone: { type: 'boolean' },
      },
    });
    const [folder, extra] = positionals;
    if (!folder || extra !== undefined) throw new UsageError('Give one folder to write to.');
    const { model: models, entry: entries, standalone } = values;
    if (standalone && entries)
      throw new UsageError('--standalone has gradelet alone, so no --entry.');
    const files = assetFiles({ models, entries, standalone });
    const bytes = await updateFolder(folder, files);
    console.log(`Wrote ${files.size} files (${(bytes / 1e6).toFixed(1)} MB) to ${folder}`);
  },
};
