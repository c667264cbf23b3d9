import { readdirSync, readFileSync } from 'node:fs';

const PACKAGE_FOLDER = /node_modules\/(.*\/node_modules\/)?(@[^/]+\/)?[^/]+/;
/** TensorFlow.js is published without its licence file. This package has the same text. */
const APACHE_TEXT = 'node_modules/@xenova/transformers/LICENSE';

function notice(folder: string): string {
  const { name, version, license } = JSON.parse(readFileSync(`${folder}/package.json`, 'utf8'));
  const own = readdirSync(folder).filter((file) => /^(licen[cs]e|notice|copyright)/i.test(file));
  const files = own.map((file) => `${folder}/${file}`);
  if (files.length === 0 && license === 'Apache-2.0') files.push(APACHE_TEXT);
  const texts = files.map((file) => readFileSync(file, 'utf8').trim());
  return [`${name} ${version} (${license})`, ...texts].join('\n\n');
}

/** The licences of the packages that hold the files `modules`, and of `further` ones. */
export function thirdPartyLicenses(modules: string[], further: string[]): string {
  const folders = modules.flatMap((path) => path.match(PACKAGE_FOLDER)?.[0] ?? []);
  const notices = [...new Set([...folders, ...further.map((name) => `node_modules/${name}`)])]
    .sort()
    .map(notice);
  const heading = 'These packages are compiled into Gradelet.';
  return `${[heading, ...notices].join(`\n\n${'-'.repeat(72)}\n\n`)}\n`;
}
