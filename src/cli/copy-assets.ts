import { mkdir, readFile, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { assetFiles, type AssetOptions } from '../node/asset-files.js';

/** Lists what the last copy wrote, so that the next removes those files and never the user's. */
const WRITTEN = 'gradelet-files.json';
const OWN_PATH = /^(models\/\w[\w-]*\/)?\w[\w.-]*$/;

async function writtenBefore(folder: string): Promise<string[]> {
  try {
    const { files } = JSON.parse(await readFile(join(folder, WRITTEN), 'utf8'));
    return files.filter((path: unknown) => typeof path === 'string' && OWN_PATH.test(path));
  } catch {
    return [];
  }
}

/** Writes the assets folder over any earlier copy, and returns what it holds. */
export async function copyAssets(
  folder: string,
  options: AssetOptions = {},
): Promise<{ files: string[]; bytes: number }> {
  const assets = assetFiles(options);
  const stale = (await writtenBefore(folder)).filter((path) => !assets.has(path));
  let bytes = 0;
  for (const [path, data] of assets) {
    await mkdir(dirname(join(folder, path)), { recursive: true });
    await writeFile(join(folder, path), data);
    bytes += data.length;
  }
  for (const path of stale) await rm(join(folder, path), { force: true });
  const files = [...assets.keys()];
  await writeFile(join(folder, WRITTEN), `${JSON.stringify({ format: 1, files }, null, 2)}\n`);
  return { files, bytes };
}
