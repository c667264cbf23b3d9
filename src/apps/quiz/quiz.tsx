import { useLayoutEffect, useReducer, useState } from 'preact/hooks';
import { Downloads } from './downloads.js';
import { fill } from './fill.js';
import { KeepingAlert, KeepSwitch, OtherProgress, privacyNote } from './keeping.js';
import { OfflineStatus } from './offline-status.js';
import type { Store } from './progress/store.js';
import { QuestionCard } from './question-card.js';
import type { QuizData } from './quiz-data.js';
import { ResultsCard } from './results-card.js';
import { tally } from './tally.js';
import { useLeaveGuard } from './use-leave-guard.js';

/** One pass through the questions. Each makes the boxes anew, with no help open. */
interface Round {
  count: number;
  /** The keys of the questions that are being practised. */
  only?: Set<string>;
  /** The selector of what the learner is taken to. */
  goTo?: string;
}

export function Quiz({ quiz, store }: { quiz: QuizData; store: Store }) {
  const { strings } = quiz;
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  const [model, setModel] = useState(quiz.model);
  const [round, setRound] = useState<Round>({ count: 0 });
  const now = tally(quiz, store.progress);
  const onSaved = useLeaveGuard(store, now);

  useLayoutEffect(() => void (store.onChange = () => redraw(undefined)), []);
  useLayoutEffect(() => {
    const target = round.goTo && document.querySelector<HTMLElement>(round.goTo);
    if (!target) return;
    // The card takes the focus, and not its box, which would raise a phone's keyboard.
    target.tabIndex = -1;
    target.focus({ preventScroll: true });
    target.scrollIntoView();
  }, [round]);

  const practise = () => {
    const missed = now.rows.filter((row) => row.missed);
    for (const { question, result, edited } of missed) {
      // The result still holds a checked answer. One that was never checked stays in its box.
      if (result && !edited) store.set('drafts', question.key, '');
      if (store.progress.seen[question.key]?.value) store.set('seen', question.key, false);
    }
    const only = new Set(missed.map(({ question }) => question.key));
    setRound({ count: round.count + 1, only, goTo: '.practice' });
  };
  const visit = (number: number) => {
    const shown = round.only?.has(quiz.questions[number - 1]!.key);
    setRound({ ...round, only: shown ? round.only : undefined, goTo: `#question-${number}` });
  };
  const restart = () => {
    if (!confirm(strings.confirmRestart)) return;
    store.restart();
    setRound({ count: round.count + 1, goTo: 'header' });
  };

  return (
    <>
      <header>
        <h1>{quiz.title}</h1>
        <p class="quiet">{privacyNote({ quiz, store })}</p>
        <div class="row spread">
          <OfflineStatus quiz={quiz} onModel={setModel} />
          <KeepSwitch quiz={quiz} store={store} />
        </div>
        {store.notice === 'notResumed' && <p class="alert">{strings.lms.notResumed}</p>}
      </header>
      <main>
        <KeepingAlert quiz={quiz} store={store} />
        {round.only && (
          <div class="practice row spread">
            <h2>{fill(strings.practising, round.only.size, quiz.questions.length)}</h2>
            <button onClick={() => setRound({ count: round.count, goTo: '#question-1' })}>
              {strings.showAll}
            </button>
          </div>
        )}
        {now.rows.map((row, index) => (
          <QuestionCard
            key={`${round.count} ${row.question.key}`}
            {...{ quiz, store, row, model }}
            number={index + 1}
            hidden={round.only?.has(row.question.key) === false}
            practising={round.only !== undefined}
          />
        ))}
        <ResultsCard quiz={quiz} tally={now} onPractise={practise} onVisit={visit}>
          {store.notice === 'shortened' && <p class="note">{strings.lms.shortened}</p>}
          <Downloads
            quiz={quiz}
            results={now.results}
            name={store.progress.learner.name?.value ?? ''}
            onName={(name) => store.set('learner', 'name', name)}
            onSaved={onSaved}
          />
          <button class="link" onClick={restart}>
            {strings.restart}
          </button>
          <OtherProgress quiz={quiz} store={store} />
        </ResultsCard>
      </main>
    </>
  );
}
