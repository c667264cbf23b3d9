import { useMemo } from 'preact/hooks';
import { summarizeKey } from '../../../author/summarize-key.js';
import { STEPS } from '../state/marks.js';
import { descriptionOf, referencesOf, withLines } from '../state/references.js';
import type { Session } from '../state/session.js';
import type { Sheet } from '../state/sheet.js';
import { counted, percent } from '../words.js';

const STEP_NAMES = ['Whole', 'Halves', 'Quarters'];

export function ReferenceForm({ session, sheet }: { session: Session; sheet: Sheet }) {
  const { question, edits } = sheet;
  const saved = useMemo(() => referencesOf(question), [question]);
  const key = useMemo(() => descriptionOf(question), [question]);
  const [headline, ...reading] = key ? summarizeKey(key) : [];
  const applied = { lines: saved.lines, points: String(question.points) };
  const { lines, points } = edits.draft ?? applied;
  const extras = [
    ...saved.others.map(({ text, credit = 0 }) => `“${text}” for ${percent(credit)}`),
    ...(question.rubric
      ? [`a rubric of ${counted(question.rubric.criteria.length, 'point')}`]
      : []),
    ...(edits.carried.size > 0
      ? [`${counted(edits.carried.size, 'mark')} from another class`]
      : []),
  ];

  function type(change: Partial<typeof applied>) {
    const draft = { lines, points, ...change };
    const same = draft.lines === applied.lines && draft.points === applied.points;
    session.setDraft(sheet, same ? undefined : draft);
  }

  function apply(event: Event) {
    event.preventDefault();
    const revised = withLines(question, lines);
    // A new scheme says what the question is worth, unless the teacher or the class's file does.
    const stated = points !== applied.points || sheet.responses.some((it) => it.mark !== undefined);
    const worth = stated || revised === question ? undefined : descriptionOf(revised)?.marks;
    (document.activeElement as HTMLElement).blur();
    session.revise(sheet, { ...revised, points: worth ?? Number(points) });
  }

  return (
    <form onSubmit={apply}>
      <label class="field">
        Model answers, one a line, or a mark scheme
        <textarea
          rows={1}
          dir="auto"
          value={lines}
          onInput={(event) => type({ lines: event.currentTarget.value })}
        />
      </label>
      <label class="field">
        Points
        <input
          type="number"
          min="0"
          max="1000"
          step="any"
          required
          value={points}
          onInput={(event) => type({ points: event.currentTarget.value })}
        />
      </label>
      <label class="field">
        Steps
        <select
          value={sheet.step}
          onChange={(event) => session.edit(sheet, { step: Number(event.currentTarget.value) })}
        >
          {STEPS.map((step, at) => (
            <option value={step}>{STEP_NAMES[at]}</option>
          ))}
        </select>
      </label>
      <button class={edits.draft ? 'primary' : ''} disabled={!edits.draft}>
        Grade
      </button>
      {extras.length > 0 && <p class="quiet">Also {extras.join('; ')}.</p>}
      {key?.kind === 'scheme' && (
        <details class="quiet">
          <summary>
            {headline}
            {key.unread.length > 0 && '. Part of it needs a person, so check every mark.'}
          </summary>
          <p class="reading">{reading.join('\n')}</p>
        </details>
      )}
    </form>
  );
}
