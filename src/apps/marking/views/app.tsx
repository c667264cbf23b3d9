import { useLayoutEffect, useState } from 'preact/hooks';
import { ColumnsView } from '../columns/columns-view.js';
import { reread } from '../state/reread.js';
import type { Session } from '../state/session.js';
import { takeFile } from '../state/take-file.js';
import { CheckView } from './check-view.js';
import { useKeys } from './keys.js';
import { LearnersView } from './learners-view.js';
import { Messages } from './messages.js';
import { QuestionList } from './question-list.js';
import { QuestionView } from './question-view.js';
import { SecondReadingOffer } from './second-reading-offer.js';
import { Start } from './start.js';
import { Toolbar } from './toolbar.js';

export function App({ session }: { session: Session }) {
  const [, redraw] = useState({});
  const { work, sheet, view } = session;

  useLayoutEffect(() => {
    session.onChange = () => redraw({});
    addEventListener('dragover', (event) => event.preventDefault());
    addEventListener('drop', (event) => {
      const [file, another] = event.dataTransfer?.files ?? [];
      if (!file) return;
      event.preventDefault();
      if (another) session.fail('Drop one file at a time.');
      else void takeFile(session, file);
    });
  }, []);
  // So that a reload returns to this tab's class.
  useLayoutEffect(() => history.replaceState(work?.id, ''), [work?.id]);
  useKeys((key, { repeat }) => {
    if (key === 'u' && !repeat) session.undo();
    return key === 'u';
  });

  if (!work || !sheet) return <Start session={session} />;
  return (
    <>
      <Toolbar session={session} work={work} />
      {view === 'learners' && <LearnersView key={work.id} session={session} work={work} />}
      {view === 'check' && <CheckView session={session} work={work} />}
      {view === 'questions' && (
        <div class="desk">
          <QuestionList session={session} work={work} />
          <main>
            <Messages session={session} />
            <SecondReadingOffer session={session} />
            <ColumnsView
              key={work.id}
              file={work.file}
              onChange={(file) => reread(session, file)}
            />
            <QuestionView
              key={`${work.id} ${work.sheets.indexOf(sheet)}`}
              session={session}
              sheet={sheet}
            />
          </main>
        </div>
      )}
    </>
  );
}
