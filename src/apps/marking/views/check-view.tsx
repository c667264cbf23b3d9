import type { ClassWork } from '../state/class-work.js';
import {
  CHECK_SIZE,
  drawCheck,
  gradersMarks,
  mostWrong,
  progressOf,
  type RandomCheck,
} from '../state/random-check.js';
import { referencesOf } from '../state/references.js';
import type { Session } from '../state/session.js';
import { counted, number, percent } from '../words.js';
import { FrontCard } from './front-card.js';
import { LastMark } from './last-mark.js';
import { Messages } from './messages.js';

export function CheckView({ session, work }: { session: Session; work: ClassWork }) {
  const { check } = work;
  const { done = 0, wrong = 0, next } = check ? progressOf(check) : {};
  const left = gradersMarks(work).length;
  const grading = work.sheets.some(({ hasKey, isGraded }) => hasKey && !isGraded);
  const start = () => {
    work.check = drawCheck(work);
    work.effect = undefined;
    session.redraw();
  };

  return (
    <main class="checking">
      <Messages session={session} />
      <section class="card question">
        <h2>Random check</h2>
        {check && !next ? (
          <Result check={check} wrong={wrong} />
        ) : (
          <p>
            The count of wrong marks is the grader’s own estimate. To test it, mark up to{' '}
            {CHECK_SIZE} answers drawn at random from the whole class, without seeing the grader’s
            marks.
          </p>
        )}
        {!next && (
          <div class="row">
            <button class="primary" disabled={left === 0 || grading} onClick={start}>
              {check ? 'Check again' : 'Start the check'}
            </button>
            {grading && <p class="quiet">Waiting for the grades…</p>}
            {!grading && left === 0 && <p class="quiet">No mark is the grader’s.</p>}
          </div>
        )}
      </section>
      {next && (
        <FrontCard
          blind
          session={session}
          sheet={next.sheet}
          places={next.sheet.groupAt(next.place).places}
          title={`Answer ${done + 1} of ${check!.drawn.length}`}
        >
          <p dir="auto">
            <b>{next.sheet.question.question}</b>
          </p>
          <p class="quiet reading" dir="auto">
            {referencesOf(next.sheet.question).lines}
          </p>
        </FrontCard>
      )}
      {check && <LastMark session={session} blind />}
    </main>
  );
}

function Result({ check: { among, drawn }, wrong }: { check: RandomCheck; wrong: number }) {
  const most = mostWrong(wrong, drawn.length, among);
  return (
    <p role="status">
      <b>
        The grader differed from you on {wrong} of {drawn.length}.
      </b>{' '}
      {drawn.length === among
        ? 'Those were all of its marks.'
        : `With 95% confidence, at most ${number(most)} of its ${counted(among, 'mark')} (${percent(most / among)}) were wrong when the check began.`}{' '}
      Your marks from the check are kept.
    </p>
  );
}
