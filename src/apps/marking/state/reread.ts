/** Takes the teacher's work over to another reading of the same file's columns. */

import type { ResponseFile } from '../../../formats/index.js';
import { counted } from '../words.js';
import type { Spot } from './class-work.js';
import { startClass } from './read-file.js';
import type { Session } from './session.js';

const same = (a: unknown, b: unknown) => JSON.stringify(a) === JSON.stringify(b);

function cellOf({ sheet, place }: Spot): string {
  const { row, column } = sheet.responses[place]!;
  return `${row} ${column}`;
}

export async function reread(session: Session, file: ResponseFile): Promise<void> {
  const old = session.work!;
  const fresh = Object.assign(startClass(old.name, file).work, { name: old.name });
  const before = new Map(old.spots.map((spot) => [cellOf(spot), spot]));
  const taken = new Set<string>();
  for (const spot of fresh.spots) {
    const { sheet, place } = spot;
    const from = before.get(cellOf(spot));
    if (!from) continue;
    const { question, marks, reopened, ...others } = from.sheet.edits;
    if (place === 0) {
      // A key that the teacher gave outlasts the file's own.
      const inFile = old.file.questions[old.sheets.indexOf(from.sheet)];
      const { id, question: text, points } = sheet.question;
      const own = same(question, inFile) ? sheet.question : { ...question, id, question: text };
      sheet.edit({ ...others, question: own, fileOutOf: points });
      if (same({ ...own, id }, { ...question, id })) sheet.grades = new Map(from.sheet.grades);
    }
    const [mark, earlier] = [marks.get(from.place), reopened.get(from.place)];
    if (mark) sheet.edits.marks.set(place, mark);
    if (earlier) sheet.edits.reopened.set(place, earlier);
    taken.add(cellOf(spot));
  }

  const lost = old.spots.filter(
    (it) => it.sheet.edits.marks.has(it.place) && !taken.has(cellOf(it)),
  );
  const question = `${counted(lost.length, 'mark')} of yours would be lost with the column. Go on?`;
  if (lost.length > 0 && !confirm(question)) return;
  fresh.changed = old.changed;
  await session.shelf.replace(old, fresh);
  session.show(fresh);
}
