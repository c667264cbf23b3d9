import { writeGradebook, writeMarks, writeMarksXlsx } from '../../../formats/index.js';
import { saveFile } from '../../shared/save-file.js';
import type { ClassWork } from '../state/class-work.js';
import type { Session } from '../state/session.js';
import { counted } from '../words.js';

interface Format {
  /** The end of the file's name. */
  ending: string;
  write(work: ClassWork): string | Promise<Uint8Array<ArrayBuffer>>;
}

const gradebook = (system: 'canvas' | 'moodle'): Format => ({
  ending: `${system}.csv`,
  write: (work) => writeGradebook(...work.exported(), { system, assignment: work.name }),
});

const CSV: Format = { ending: 'marked.csv', write: (work) => writeMarks(...work.exported()) };
const OTHERS: Record<string, Format> = {
  'Excel workbook': { ending: 'marked.xlsx', write: (work) => writeMarksXlsx(...work.exported()) },
  'Canvas gradebook': gradebook('canvas'),
  'Moodle gradebook': gradebook('moodle'),
};

export function ExportMenu({ session, work }: { session: Session; work: ClassWork }) {
  async function save({ ending, write }: Format) {
    const unmarked = work.sheets.reduce((sum, { summary }) => sum + summary.tally.waiting, 0);
    const question = `${counted(unmarked, 'answer')} will have no mark. Export anyway?`;
    if (unmarked > 0 && !confirm(question)) return;
    try {
      const name = `${work.name.replace(/\.(csv|xlsx)$/, '')}-${ending}`;
      saveFile(
        name,
        await write(work),
        ending.endsWith('csv') ? 'text/csv' : 'application/octet-stream',
      );
      // A gradebook has only totals, so the marks can't be opened again from it.
      if (ending.startsWith('marked')) work.changed = false;
    } catch (error) {
      session.fail(`Nothing was exported. ${(error as Error).message}`);
    }
  }

  return (
    <>
      <select
        class="formats"
        aria-label="Export in another format"
        value=""
        onChange={({ currentTarget }) => {
          const format = OTHERS[currentTarget.value];
          currentTarget.value = '';
          if (format) void save(format);
        }}
      >
        <option value="">Export as…</option>
        {Object.keys(OTHERS).map((name) => (
          <option>{name}</option>
        ))}
      </select>
      <button class="primary" onClick={() => save(CSV)}>
        Export marks
      </button>
    </>
  );
}
