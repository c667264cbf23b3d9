import { saveFile } from '../../shared/save-file.js';
import type { Work } from '../state/saved-work.js';
import type { Session } from '../state/session.js';
import { KeepBox } from './controls.js';
import { counted, number } from './words.js';

export function Toolbar({ session, work }: { session: Session; work: Work }) {
  const { loading, error } = session.queue;
  const gradable = work.sheets.filter(({ hasReference }) => hasReference);
  const total = gradable.reduce((sum, { responses }) => sum + responses.length, 0);
  const waiting = gradable.reduce((sum, sheet) => sum + sheet.tally().waiting, 0);
  const busy = !error && gradable.some(({ isGraded }) => !isGraded);
  const all = work.file.responses.length;
  const unmarked = all - total + waiting;

  const exportMarks = () => {
    if (
      unmarked > 0 &&
      !confirm(`${counted(unmarked, 'answer')} will have no grade. Export anyway?`)
    )
      return;
    saveFile(`${work.name.replace(/\.\w+$/, '')}-marked.csv`, session.exportMarks(), 'text/csv');
  };
  const erase = () => {
    if (confirm('Erase these answers and your marks from this device?')) void session.erase();
  };

  return (
    <header>
      <div class="identity">
        <img src="icon.svg" alt="Gradelet" width="36" height="36" />
        <div>
          <h1>{work.name}</h1>
          <div class="progress quiet">
            <p role="status">
              {!busy
                ? `${number(all - unmarked)} of ${counted(all, 'answer')} graded`
                : loading === undefined
                  ? 'Grading…'
                  : 'Loading the model…'}
            </p>
            {busy && <progress aria-label="Progress" value={loading ?? 1 - waiting / total} />}
            {busy && loading === undefined && <p>{number(waiting)} to go</p>}
          </div>
        </div>
      </div>
      <div class="row">
        <KeepBox session={session} />
        <button onClick={erase}>Erase everything</button>
        <button class="primary" onClick={exportMarks}>
          Export marks
        </button>
      </div>
    </header>
  );
}
