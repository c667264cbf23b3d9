import { existsSync, readdirSync, readFileSync } from 'node:fs';

export function packVersions(): Record<string, string> {
  const manifests = readdirSync('public-models')
    .map((name) => `public-models/${name}/manifest.json`)
    .filter(existsSync)
    .map((path) => JSON.parse(readFileSync(path, 'utf8')));
  return Object.fromEntries(manifests.map(({ name, version }) => [name, version]));
}
