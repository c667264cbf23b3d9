import { existsSync, readdirSync, readFileSync } from 'node:fs';

/** A folder holds a pack, or the recipe from which `gradelet pull` builds one. */
export function packVersions(): Record<string, string> {
  const entries = readdirSync('public-models').flatMap((name) => {
    const path = ['manifest.json', 'recipe.json']
      .map((file) => `public-models/${name}/${file}`)
      .find(existsSync);
    return path ? [[name, JSON.parse(readFileSync(path, 'utf8')).version]] : [];
  });
  return Object.fromEntries(entries);
}
