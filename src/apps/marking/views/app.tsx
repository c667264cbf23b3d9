import { useLayoutEffect, useState } from 'preact/hooks';
import type { Session } from '../state/session.js';
import { Messages } from './messages.js';
import { QuestionList } from './question-list.js';
import { QuestionView } from './question-view.js';
import { Start } from './start.js';
import { Toolbar } from './toolbar.js';

export function App({ session }: { session: Session }) {
  const [, redraw] = useState({});

  useLayoutEffect(() => {
    session.onChange = () => redraw({});
    // The first file that is dropped holds the responses; later ones hold model answers.
    addEventListener('dragover', (event) => event.preventDefault());
    addEventListener('drop', (event) => {
      const [file, another] = event.dataTransfer?.files ?? [];
      if (!file) return;
      event.preventDefault();
      if (another) return session.fail('Drop one file at a time.');
      void (session.work ? session.importReferences(file) : session.open(file));
    });
  }, []);

  const { work, sheet } = session;
  if (!work || !sheet) return <Start session={session} />;
  const index = work.sheets.indexOf(sheet);
  return (
    <>
      <Toolbar session={session} work={work} />
      <div class="desk">
        <QuestionList session={session} sheets={work.sheets} />
        <main>
          <Messages session={session} />
          <QuestionView key={index} session={session} sheet={sheet} place={index + 1} />
        </main>
      </div>
    </>
  );
}
