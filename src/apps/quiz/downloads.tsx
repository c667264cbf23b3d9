import type { Result } from '../../formats/types.js';
import { writeResults } from '../../formats/write-results.js';
import { writeXapi } from '../../formats/write-xapi.js';
import { saveFile } from '../shared/save-file.js';
import type { QuizData } from './quiz-data.js';

interface Props {
  quiz: QuizData;
  results: Result[];
  name: string;
  onName(name: string): void;
  onSaved(): void;
}

export function Downloads({ quiz, results, name, onName, onSaved }: Props) {
  const { strings, language } = quiz;
  const learner = name.trim();
  const fileName = `${quiz.title} ${learner}`.trim().replace(/[^\p{L}\p{N}]+/gu, '-');

  const saveCsv = () => {
    saveFile(`${fileName}.csv`, writeResults(results, { learner, language }), 'text/csv');
    onSaved();
  };
  const saveXapi = () => {
    const homePage = location.protocol === 'file:' ? 'file:///' : location.origin;
    const actor = { account: { homePage, name: learner || 'anonymous' } };
    const activityId = `urn:gradelet:quiz:${quiz.id}`;
    const statements = writeXapi(results, { actor, activityId, language });
    saveFile(`${fileName}.json`, statements, 'application/json');
    onSaved();
  };

  return (
    <div class="downloads">
      <label class="field">
        {strings.name}
        <input
          autocomplete="off"
          value={name}
          onInput={(event) => onName(event.currentTarget.value)}
        />
      </label>
      <div class="row">
        <button disabled={results.length === 0} onClick={saveCsv}>
          {strings.csv}
        </button>
        <button disabled={results.length === 0} onClick={saveXapi}>
          {strings.xapi}
        </button>
      </div>
    </div>
  );
}
