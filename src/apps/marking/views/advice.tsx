import type { Session } from '../state/session.js';
import type { Sheet } from '../state/sheet.js';
import { capitalized, number, wrongMarks } from '../words.js';

/** How many wrong marks are left on a question, and whether to go on with it. */
export function Advice({ session, sheet }: { session: Session; sheet: Sheet }) {
  const { wrong, marked, mayStop } = sheet.summary;
  const all = sheet.responses.length;
  if (wrong === undefined) {
    return (
      <p class="advice">
        {sheet.hasKey
          ? 'Waiting for the grades…'
          : 'Type or import a model answer, and the grader does most of the marking.'}
      </p>
    );
  }
  const { sheets } = session.work!;
  const at = sheets.indexOf(sheet);
  const next = [...sheets.slice(at + 1), ...sheets.slice(0, at)].find((it) => !it.summary.mayStop);
  return (
    <div class={`advice ${mayStop ? 'correct' : ''}`}>
      <p>
        {marked === all ? (
          <b>You have marked every answer.</b>
        ) : (
          <>
            <b>{capitalized(wrongMarks(wrong))} left.</b> You have marked {number(marked)} of{' '}
            {number(all)}. {mayStop ? 'It is reasonable to stop here.' : 'More marks will help.'}
          </>
        )}
      </p>
      {mayStop && next && (
        <button class="primary" onClick={() => session.select(next)}>
          Next question
        </button>
      )}
      {mayStop && !next && marked < all && (
        <button onClick={() => session.setView('check')}>Check at random</button>
      )}
    </div>
  );
}
