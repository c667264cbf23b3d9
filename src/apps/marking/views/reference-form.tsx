import { useMemo, useState } from 'preact/hooks';
import { summarizeKey } from '../../../author/summarize-key.js';
import { descriptionOf, referencesOf, withLines } from '../state/references.js';
import type { Session } from '../state/session.js';
import type { Sheet } from '../state/sheet.js';
import { counted, percent } from './words.js';

export function ReferenceForm({ session, sheet }: { session: Session; sheet: Sheet }) {
  const { question } = sheet;
  const saved = useMemo(() => referencesOf(question), [question]);
  const key = useMemo(() => descriptionOf(question), [question]);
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
        Model answers, one a line, or a mark scheme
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
      {key?.kind === 'scheme' && (
        <p class="quiet reading">
          {summarizeKey(key).join('\n')}
          {key.unread.length > 0 && '\nPart of it needs a person, so check every mark.'}
        </p>
      )}
    </form>
  );
}
