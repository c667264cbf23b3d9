/** The manual's code and links, so that a test runs the very text that a reader copies. */

import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { ROOT } from './site.js';

export interface Block {
  language: string;
  code: string;
  /** The file that a comment on the first line names, perhaps after "Add to". */
  file?: string;
}

export function blocksOf(page: string): Block[] {
  const blocks = readFileSync(join(ROOT, page), 'utf8').matchAll(/^```(\w+)\n([^]*?)^```/gm);
  return [...blocks].map(([, language, code]) => ({
    language,
    code,
    file: /^(?:\/\/|<!--) (?:Add to )?([\w./-]+\.\w+)(?: -->)?\n/.exec(code)?.[1],
  }));
}

/** The first block of a page that is headed by this file's name. */
export function documented(page: string, file: string): Record<string, string> {
  return { [file]: blocksOf(page).find((it) => it.file === file)!.code };
}

/** The documented install commands of a package manager, with their placeholders filled in. */
export function installCommands(manager: string, values: Record<string, string> = {}): string[][] {
  return blocksOf('docs/install.md')
    .flatMap(({ code }) => code.split('\n'))
    .filter((line) => line.startsWith(`${manager} `))
    .map((line) => line.split(' ').map((word) => word.replace(/URL|COMMIT/g, (it) => values[it]!)));
}

const proseOf = (path: string) => readFileSync(path, 'utf8').replace(/^```[^]*?^```/gm, '');

/** As GitHub names them. */
const anchorsOf = (path: string) =>
  [...proseOf(path).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\d _-]/gu, '')
      .replaceAll(' ', '-'),
  );

/** The page's links to a file or a heading that is not there. */
export function deadLinks(page: string): string[] {
  const links = [...proseOf(page).matchAll(/\]\((?!https?:)([^)\s]+)\)/g)].map((it) => it[1]);
  return links.filter((link) => {
    const [file, anchor] = link.split('#');
    const target = file ? join(dirname(page), file) : page;
    return !existsSync(target) || (anchor && !anchorsOf(target).includes(anchor));
  });
}
