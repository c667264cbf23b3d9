import type { Result } from '../../formats/types.js';
import { writeResults } from '../../formats/write-results.js';
import { writeXapi } from '../../formats/write-xapi.js';
import { fill } from './fill.js';
import type { Progress } from './progress.js';
import type { QuizData } from './quiz-data.js';
import { saveFile } from '../shared/save-file.js';

interface Props {
  quiz: QuizData;
  progress: Progress;
  onName(name: string): void;
  onRestart(): void;
}

const sum = (values: number[]) => Math.round(100 * values.reduce((a, b) => a + b, 0)) / 100;

export function ResultsCard({ quiz, progress, onName, onRestart }: Props) {
  const { strings } = quiz;
  const results = quiz.questions.flatMap((question): Result[] => {
    const result = progress.results.get(question.id);
    return result ? [{ ...result, question }] : [];
  });
  // Counting an unsure grade would give away the verdict that its box withholds.
  const sure = results.filter(({ grade }) => !grade.needsReview);
  const earned = sum(sure.map(({ grade, question }) => grade.score * question.points));
  const unsure = results.length - sure.length;
  const learner = progress.name.trim();
  const fileName = `${quiz.title} ${learner}`.trim().replace(/[^\p{L}\p{N}]+/gu, '-');

  const saveCsv = () => saveFile(`${fileName}.csv`, writeResults(results, { learner }), 'text/csv');
  const saveXapi = () => {
    const homePage = location.protocol === 'file:' ? 'file:///' : location.origin;
    const actor = { account: { homePage, name: learner || 'anonymous' } };
    const statements = writeXapi(results, { actor, activityId: `urn:gradelet:quiz:${quiz.id}` });
    saveFile(`${fileName}.json`, statements, 'application/json');
  };

  return (
    <section class="card results" aria-labelledby="results">
      <h2 id="results">{strings.results}</h2>
      <p class="score">
        {fill(strings.score, earned, sum(quiz.questions.map(({ points }) => points)))}
      </p>
      <p class="quiet">
        {fill(strings.answered, results.length, quiz.questions.length)}
        {unsure > 0 && ` · ${fill(strings.unsure, unsure)}`}
      </p>
      <label class="field">
        {strings.name}
        <input
          autocomplete="off"
          value={progress.name}
          onInput={(event) => onName(event.currentTarget.value)}
        />
      </label>
      <div class="row">
        <button class="primary" disabled={results.length === 0} onClick={saveCsv}>
          {strings.csv}
        </button>
        <button disabled={results.length === 0} onClick={saveXapi}>
          {strings.xapi}
        </button>
        <button onClick={() => confirm(strings.confirmRestart) && onRestart()}>
          {strings.restart}
        </button>
      </div>
    </section>
  );
}
