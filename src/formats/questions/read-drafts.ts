/** The questions of a file as they were typed, before any is checked. */

import { excerpt, invalidFile } from '../invalid-file.js';
import { MAX_QUESTIONS, refuseOver } from '../limits.js';
import { type OpenFile, openFile } from '../open-file.js';
import type { FileData, Skipped } from '../types.js';
import type { Draft, Entry } from './entry.js';
import { fromJson } from './from-json.js';
import { fromTable } from './from-table.js';

export interface Drafts {
  title?: string;
  drafts: (Draft & { id: string })[];
  skipped: Skipped[];
}

export async function readDrafts(file: FileData): Promise<Drafts> {
  const { title, entries } = await readEntries(await openFile(file));
  const drafts = entries.filter((entry): entry is Draft => 'place' in entry);
  const skipped = entries
    .filter((entry): entry is Skipped => !('place' in entry))
    .map((entry) => ({ ...entry, item: excerpt(entry.item, 100) }));
  refuseOver(drafts.length, MAX_QUESTIONS, 'questions');
  if (entries.length === 0) throw invalidFile('The file holds no questions.');

  const ids = new Set<string>();
  for (const { id, place } of drafts) {
    if (id && ids.has(id)) throw invalidFile(`${place}: the id "${excerpt(id)}" is used twice.`);
    if (id) ids.add(id);
  }
  const named = drafts.map((draft, index) => {
    let id = String(index + 1);
    while (ids.has(id)) id += '*';
    return { ...draft, id: draft.id || id };
  });
  return { title, drafts: named, skipped };
}

async function readEntries(file: OpenFile): Promise<{ title?: string; entries: Entry[] }> {
  if ('workbook' in file) return { entries: await fromTable(file) };
  switch (formatOf(file.text, file.extension)) {
    case 'json':
      return fromJson(file.text);
    case 'xml':
      return { entries: (await import('./from-moodle-xml.js')).fromMoodleXml(file.text) };
    case 'gift':
      return { entries: (await import('./from-gift.js')).fromGift(file.text) };
    default:
      return { entries: await fromTable(file) };
  }
}

function formatOf(text: string, extension: string): string {
  if (['json', 'xml', 'gift', 'csv', 'tsv'].includes(extension)) return extension;
  const top = text.trimStart().slice(0, 10_000);
  if (/^<(\?xml|!--|!doctype|quiz)/i.test(top)) return 'xml';
  if (/^(\[\s*[{\]]|\{\s*["}])/.test(top)) return 'json';
  if (/(^|[,;\t|])"?question"? ?([,;\t|]|$)/i.test(top.split('\n', 1)[0]!)) return 'csv';
  return /^(::|\$CATEGORY:)|\{\s*([=~#}]|(T|F|TRUE|FALSE)\b)/m.test(top) ? 'gift' : 'csv';
}
