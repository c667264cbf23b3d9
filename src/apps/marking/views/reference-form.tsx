import { useState } from 'preact/hooks';
import { referencesOf, withLines } from '../state/references.js';
import type { Session } from '../state/session.js';
import type { Sheet } from '../state/sheet.js';
import { counted, percent } from './words.js';

export function ReferenceForm({ session, sheet }: { session: Session; sheet: Sheet }) {
  const { question } = sheet;
  const saved = referencesOf(question);
  const [lines, setLines] = useState(saved.lines);
  const [points, setPoints] = useState(String(question.points));
  const changed = lines !== saved.lines || Number(points) !== question.points;
  const extras = [
    ...saved.others.map(({ text, credit = 0 }) => `“${text}” for ${percent(credit)}`),
    ...(question.rubric
      ? [`a rubric of ${counted(question.rubric.criteria.length, 'point')}`]
      : []),
  ];

  const apply = (event: Event) => {
    event.preventDefault();
    session.revise(sheet, { ...withLines(question, lines), points: Number(points) });
  };

  return (
    <form onSubmit={apply}>
      <label class="field">
        Model answers, one a line
        <textarea
          rows={1}
          dir="auto"
          value={lines}
          onInput={(event) => setLines(event.currentTarget.value)}
        />
      </label>
      <label class="field">
        Points
        <input
          type="number"
          min="0"
          step="any"
          required
          value={points}
          onInput={(event) => setPoints(event.currentTarget.value)}
        />
      </label>
      <button class={changed ? 'primary' : ''} disabled={!changed}>
        Grade
      </button>
      {extras.length > 0 && <p class="quiet">Also {extras.join('; ')}.</p>}
    </form>
  );
}
