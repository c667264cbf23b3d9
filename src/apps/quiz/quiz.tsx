import { useLayoutEffect, useState } from 'preact/hooks';
import type { Grade } from '../../index.js';
import { fill } from './fill.js';
import { OfflineStatus } from './offline-status.js';
import { loadProgress, noProgress, storeProgress } from './progress.js';
import { QuestionCard } from './question-card.js';
import type { QuizData } from './quiz-data.js';
import { ResultsCard } from './results-card.js';

export function Quiz({ quiz }: { quiz: QuizData }) {
  const { strings } = quiz;
  const [saved] = useState(() => loadProgress(quiz));
  const [progress, setProgress] = useState(saved ?? noProgress);
  const [keep, setKeep] = useState(saved !== undefined);
  const [stored, setStored] = useState(true);
  /** Counts restarts, each of which makes the cards anew. */
  const [round, setRound] = useState(0);

  useLayoutEffect(() => {
    setStored(storeProgress(quiz, keep ? progress : undefined));
  }, [keep, progress]);

  const draft = (id: string, answer: string) =>
    setProgress((now) => ({ ...now, drafts: new Map(now.drafts).set(id, answer) }));
  const record = (id: string, answer: string, grade: Grade) =>
    setProgress((now) => {
      const attempts = (now.results.get(id)?.attempts ?? 0) + 1;
      const result = { answer, grade, attempts, answeredAt: new Date().toISOString() };
      return { ...now, results: new Map(now.results).set(id, result) };
    });
  const restart = () => {
    setProgress(noProgress());
    setRound(round + 1);
    scrollTo(0, 0);
  };

  return (
    <>
      <header>
        <h1>{quiz.title}</h1>
        <p class="quiet">{strings.privacy}</p>
        <div class="row spread">
          <OfflineStatus quiz={quiz} />
          <label class="check">
            <input type="checkbox" checked={keep} onChange={() => setKeep(!keep)} />
            {strings.keep}
          </label>
        </div>
        {keep && !stored && (
          <p role="alert" class="alert">
            {strings.notKept}
          </p>
        )}
      </header>
      <main>
        {quiz.questions.map((question, index) => (
          <QuestionCard
            key={`${round} ${question.id}`}
            quiz={quiz}
            question={question}
            heading={fill(strings.place, index + 1, quiz.questions.length)}
            saved={progress}
            onDraft={(answer) => draft(question.id, answer)}
            onGrade={(answer, grade) => record(question.id, answer, grade)}
          />
        ))}
        <ResultsCard
          quiz={quiz}
          progress={progress}
          onName={(name) => setProgress({ ...progress, name })}
          onRestart={restart}
        />
      </main>
    </>
  );
}
