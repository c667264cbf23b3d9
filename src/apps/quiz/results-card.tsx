import type { ComponentChildren } from 'preact';
import { fill } from './fill.js';
import { MarkBadge } from './mark-badge.js';
import type { QuizData } from './quiz-data.js';
import type { Tally } from './tally.js';

interface Props {
  quiz: QuizData;
  tally: Tally;
  onPractise(): void;
  onVisit(number: number): void;
  children: ComponentChildren;
}

export function ResultsCard({ quiz, tally, onPractise, onVisit, children }: Props) {
  const { strings } = quiz;
  const { rows, results, earned, possible } = tally;
  const countBy = (by: string) => rows.filter(({ report }) => report?.by === by).length;
  const [unsure, selfMarked] = [countBy('grader (unsure)'), countBy('learner')];
  const missed = rows.filter((row) => row.missed).length;
  const summary = [
    fill(strings.answered, results.length, rows.length),
    unsure > 0 && fill(strings.unsure, unsure),
    selfMarked > 0 && fill(strings.selfMarked, selfMarked),
  ];

  return (
    <section class="card results" aria-labelledby="results">
      <h2 id="results">{strings.results}</h2>
      <p class="score">{fill(strings.score, earned, possible)}</p>
      <p class="quiet">{summary.filter(Boolean).join(' · ')}</p>
      <ol class="marks" hidden={results.length === 0}>
        {rows.map((row, index) => (
          <li key={row.question.key}>
            <a
              href={`#question-${index + 1}`}
              onClick={(event) => {
                event.preventDefault();
                onVisit(index + 1);
              }}
            >
              {index + 1}. {row.question.question}
            </a>
            <MarkBadge row={row} text={strings.score} />
            <span class="words quiet">
              {row.report?.words ?? (row.draft.trim() ? strings.unchecked : strings.unanswered)}
              {row.edited && row.draft.trim() && ` · ${strings.edited}`}
            </span>
          </li>
        ))}
      </ol>
      {unsure > 0 && <p>{quiz.selfMark ? strings.settle : strings.reword}</p>}
      {missed === 0 && unsure === 0 && <p>{strings.allRight}</p>}
      {missed > 0 && results.length > 0 && (
        <button class="primary" onClick={onPractise}>
          {fill(strings.practise, missed)}
        </button>
      )}
      {children}
    </section>
  );
}
