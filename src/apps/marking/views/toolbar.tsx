import type { ClassWork } from '../state/class-work.js';
import type { Session, View } from '../state/session.js';
import type { Sheet } from '../state/sheet.js';
import { counted, number, wrongMarks } from '../words.js';
import { KeepBox } from './controls.js';
import { ExportMenu } from './export-menu.js';

const VIEWS: [View, string][] = [
  ['questions', 'Questions'],
  ['learners', 'Pupils'],
  ['check', 'Random check'],
];

const sum = (sheets: Sheet[], count: (sheet: Sheet) => number) =>
  sheets.reduce((total, sheet) => total + count(sheet), 0);
const waitingIn = (sheets: Sheet[]) => sum(sheets, ({ summary }) => summary.tally.waiting);

export function Toolbar({ session, work }: { session: Session; work: ClassWork }) {
  return (
    <header>
      <div class="identity">
        <img src="icon.svg" alt="Gradelet" width="36" height="36" />
        <div>
          <h1>{work.name}</h1>
          <Progress session={session} work={work} />
        </div>
      </div>
      <div class="row">
        <KeepBox session={session} />
        <button onClick={() => session.show(undefined)}>Classes</button>
        <ExportMenu session={session} work={work} />
      </div>
      <div class="views">
        {VIEWS.map(([view, name]) => (
          <button aria-pressed={view === session.view} onClick={() => session.setView(view)}>
            {name}
          </button>
        ))}
      </div>
    </header>
  );
}

function Progress({ session, work: { sheets, spots } }: { session: Session; work: ClassWork }) {
  const { loading, error } = session.queue;
  const gradable = sheets.filter(({ hasKey }) => hasKey);
  const waiting = waitingIn(gradable);
  const total = sum(gradable, ({ responses }) => responses.length);

  if (!error && gradable.some(({ isGraded }) => !isGraded)) {
    return (
      <div class="progress quiet">
        <p role="status">{loading === undefined ? 'Grading…' : 'Loading the grader…'}</p>
        <progress aria-label="Progress" value={loading ?? 1 - waiting / total} />
        {loading === undefined && <p>{number(waiting)} to go</p>}
      </div>
    );
  }
  const known = sheets.every(({ summary }) => summary.wrong !== undefined);
  return (
    <div class="progress quiet">
      <p role="status">
        {number(spots.length - waitingIn(sheets))} of {counted(spots.length, 'answer')} graded
      </p>
      {known && <p>{wrongMarks(sum(sheets, ({ summary }) => summary.wrong!))} left</p>}
    </div>
  );
}
