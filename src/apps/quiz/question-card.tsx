import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { ShortAnswerElement } from '../../element/index.js';
import { fill } from './fill.js';
import { MarkBadge } from './mark-badge.js';
import type { Store } from './progress/store.js';
import type { ModelName, QuizData, QuizQuestion } from './quiz-data.js';
import type { Row } from './tally.js';

interface Props {
  quiz: QuizData;
  store: Store;
  row: Row;
  number: number;
  model: ModelName;
  hidden: boolean;
  practising: boolean;
}

/** A box that writes what the learner does into the store. */
function createBox(question: QuizQuestion, quiz: QuizData, store: Store): ShortAnswerElement {
  const { key } = question;
  const box = document.createElement('short-answer');
  const last = () => store.progress.results[key]?.value;
  box.input = question;
  box.showKey = quiz.showKey;
  box.toggleAttribute('no-self-mark', !quiz.selfMark);
  box.addEventListener('input', () => {
    // The boxes that tick off points fire it too.
    if (box.value !== store.progress.drafts[key]?.value) store.set('drafts', key, box.value);
  });
  box.addEventListener('show-help', ({ detail }) => {
    if (detail === 'key') store.set('seen', key, true);
  });
  box.addEventListener('grade', ({ detail: grade }) => {
    if (grade.reasons.includes('blank')) return;
    const before = last();
    const again = before?.answer === box.value;
    const seen = store.progress.seen[key]?.value === true;
    store.set('results', key, {
      answer: box.value,
      grade,
      attempts: (before?.attempts ?? 0) + (again ? 0 : 1),
      answeredAt: new Date().toISOString(),
      ...(seen && (!again || before.keySeen) && { keySeen: true }),
    });
  });
  box.addEventListener('self-mark', ({ detail }) => {
    // Another tab may have changed the result, and the mark is for the answer that is on show here.
    const shown = { answer: box.value, grade: box.grade!, selfMark: detail ?? undefined };
    store.set('results', key, { answeredAt: new Date().toISOString(), ...last(), ...shown });
  });
  return box;
}

export function QuestionCard({ quiz, store, row, number, model, hidden, practising }: Props) {
  const { strings, reviewBelow } = quiz;
  const { question, draft, result, report, edited } = row;
  const holder = useRef<HTMLDivElement>(null);
  const [box] = useState(() => createBox(question, quiz, store));

  useLayoutEffect(() => void holder.current!.append(box), []);
  useLayoutEffect(() => void (box.options = { model, reviewBelow }), [model]);
  // The store changes from outside the box too: in another tab, or when an edit is undone.
  useLayoutEffect(() => {
    box.value = draft;
    // In practice, the old answer typed again is a new try, and waits for its check.
    if (!result || edited || (practising && !box.grade && box.matches(':focus-within'))) return;
    box.grade = result.grade;
    box.selfMark = result.selfMark;
  }, [draft, result?.grade, result?.selfMark]);

  const putBack = () => {
    store.set('drafts', question.key, result!.answer);
    box.focus();
  };
  return (
    <section class="card question" id={`question-${number}`} hidden={hidden}>
      <div class="caption">
        <h2 class="quiet">{fill(strings.place, number, quiz.questions.length)}</h2>
        {report && !edited ? (
          <MarkBadge row={row} text={strings.score} />
        ) : (
          <span class="quiet">
            {fill(strings[question.points === 1 ? 'point' : 'points'], question.points)}
          </span>
        )}
      </div>
      <div ref={holder} />
      {report && edited && (
        <p class="note">
          {practising ? strings.lastTime : strings.stillCounts} {report.words},{' '}
          {fill(strings.score, report.mark, question.points)}.{' '}
          {!practising && (
            <button class="link" onClick={putBack}>
              {strings.putBack}
            </button>
          )}
        </p>
      )}
      {result?.keySeen && !edited && <p class="note">{strings.keySeen}</p>}
    </section>
  );
}
