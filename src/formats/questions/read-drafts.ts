/** The questions of a file as they were typed, before any is checked. */

import { excerpt, invalidFile } from '../invalid-file.js';
import { MAX_QUESTIONS, refuseOver } from '../limits.js';
import { type OpenFile, openFile } from '../open-file.js';
import { checkOptions, invalidOption } from '../table/table-options.js';
import type { FileData, QuestionColumnRole, TableOptions } from '../types.js';
import { uniqueIds } from '../unique-ids.js';
import type { Bank, Draft, Omission } from './entry.js';
import { type Format, formatOf } from './format-of.js';
import { fromJson } from './from-json.js';
import { fromTable } from './from-table.js';
import { QUESTION_ROLES } from './question-roles.js';

type Options = TableOptions<QuestionColumnRole>;

export interface Drafts {
  title?: string;
  drafts: (Draft & { id: string })[];
  skipped: Omission[];
}

export async function readDrafts(file: FileData, options: Options = {}): Promise<Drafts> {
  checkOptions(options, QUESTION_ROLES);
  const opened = await openFile(file);
  const format = formatFor(opened, options);
  const { title, entries } = await readBank(opened, format, options);
  const drafts = entries.filter((entry): entry is Draft => 'place' in entry);
  const skipped = entries.filter((entry): entry is Omission => !('place' in entry));
  refuseOver(drafts.length, MAX_QUESTIONS, 'questions');
  if (drafts.length === 0 && skipped.every(({ routine }) => routine)) {
    throw invalidFile('The file holds no questions.');
  }

  // An id that is no text is kept, to be refused with the question's other faults.
  const isText = (id: unknown) => typeof (id ?? '') === 'string';
  const ids = uniqueIds(drafts.map(({ id }) => (isText(id) ? id : undefined)));
  const named = drafts.map((draft, at) => ({
    ...draft,
    id: isText(draft.id) ? ids[at]! : draft.id!,
  }));
  // In Moodle and QTI an id need only be unique in its category or quiz.
  for (const [at, { id, place }] of format === 'table' || format === 'json'
    ? drafts.entries()
    : []) {
    if (!id || id === named[at]!.id) continue;
    const reason = `The id "${excerpt(id)}" is used twice, so this question's is "${excerpt(ids[at]!)}".`;
    skipped.push({ item: `${place}: id`, reason, mistake: true });
  }
  return {
    title,
    drafts: named,
    skipped: skipped.map((entry) => ({ ...entry, item: excerpt(entry.item, 100) })),
  };
}

function formatFor(file: OpenFile, { columns = {}, headerRow, sheet }: Options): Format {
  const given = { columns: Object.keys(columns)[0], headerRow, sheet };
  const option = Object.entries(given).find(([, value]) => value !== undefined)?.[0];
  const format = formatOf(file);
  if (!option || format === 'table' || format === 'cards') return option ? 'table' : format;
  throw invalidOption(option, 'is given, but the file is not a plain table');
}

/** Each parser is fetched only for a file that needs it. */
async function readBank(file: OpenFile, format: Format, options: Options): Promise<Bank> {
  if (format === 'table') return { entries: await fromTable(file, options) };
  if ('parts' in file) return (await import('./from-xml.js')).fromPackage(file.parts);
  if (format === 'json') return fromJson(file.text);
  if (format === 'xml') return (await import('./from-xml.js')).fromXml(file.text);
  if (format === 'gift') return { entries: (await import('./from-gift.js')).fromGift(file.text) };
  return (await import('./from-cards.js')).fromCards(file.text, format === 'anki');
}
