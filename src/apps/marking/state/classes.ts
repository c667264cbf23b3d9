/** Opening, keeping and erasing classes. Whatever would lose work asks first. */

import type { Grade } from '../../../index.js';
import type { ClassWork } from './class-work.js';
import { isSecondReading } from './second-reading.js';
import type { Notice, Session } from './session.js';
import type { Entry } from './shelf.js';

/** Opens the class that this tab had before a reload, or else the latest. */
export async function restore(session: Session): Promise<void> {
  await session.shelf.restore();
  const { entries } = session.shelf;
  session.keepNext = entries.length > 0;
  const entry = entries.find(({ id }) => id === history.state) ?? entries[0];
  if (entry) await openClass(session, entry);
}

export async function findClass(session: Session, { id, name }: Entry) {
  return session.shelf.get(id).catch((error: Error) => {
    session.fail(`“${name}” could not be opened. ${error.message}`);
  });
}

export async function openClass(session: Session, entry: Entry): Promise<void> {
  const work = await findClass(session, entry);
  if (work) session.show(work, otherModel(session, work));
}

/** Saved grades stay as they were, but the teacher may have changed the model to get better ones. */
function otherModel(session: Session, { sheets }: ClassWork): Notice | undefined {
  const isOurs = (grade: Grade) =>
    grade.model === 'rules' ||
    grade.model.startsWith(`${session.model}@`) ||
    (session.model === 'distilroberta' && isSecondReading(grade));
  if (sheets.every(({ grades }) => [...grades.values()].every(isOurs))) return;
  const run = () => {
    for (const sheet of sheets) sheet.dropGrades();
    session.queue.restart();
    session.notice = undefined;
    session.changed(sheets, 'edits', 'grades');
  };
  return {
    text: 'Another grader than this page’s graded these answers. Grading again keeps your own marks.',
    action: { label: 'Grade again', run },
  };
}

export async function setKeep(session: Session, keep: boolean): Promise<void> {
  const { work, shelf } = session;
  if (!work) {
    session.keepNext = keep;
  } else if (keep) {
    work.keep = true;
    shelf.save(work, work.sheets, 'edits', 'grades');
  } else if (
    confirm(
      `Erase the saved copy of “${work.name}”? Its marks will be lost when you close this tab.`,
    )
  ) {
    const erasing = shelf.erase(work.id, false);
    session.redraw();
    await erasing;
  }
  session.redraw();
}

export async function erase(session: Session, entries: Entry[]): Promise<void> {
  const names = entries.map(({ name }) => `“${name}”`).join(', ');
  if (!confirm(`Erase the answers and your marks of ${names}? This can’t be undone.`)) return;
  for (const { id } of entries) await session.shelf.erase(id, true);
  session.redraw();
}

export async function rename(session: Session, entry: Entry): Promise<void> {
  const name = prompt('Name of the class', entry.name)?.trim();
  const work = name && name !== entry.name && (await findClass(session, entry));
  if (!work) return;
  work.name = session.shelf.freeName(name);
  session.shelf.save(work, work.sheets.slice(0, 1), 'edits');
  session.redraw();
}
