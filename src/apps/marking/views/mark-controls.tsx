import { inPoints, type Verdict, verdictOf } from '../state/marks.js';
import { NAMES, number, SIGNS } from '../words.js';
import { type Marker, POINT_KEYS } from './marker.js';

const VERDICTS: Verdict[] = ['correct', 'partial', 'incorrect'];

interface Props {
  marker: Marker;
  /** In a list, only the active row's controls are stops of the Tab key. */
  tabIndex?: number;
}

export function MarkControls({ marker, tabIndex }: Props) {
  const { shown, points } = marker;
  const value = shown ? String(inPoints(shown.score, points)) : '';

  function take(input: HTMLInputElement) {
    if (!input.reportValidity() || input.value === value) return;
    const typed = input.valueAsNumber;
    input.value = value;
    if (!Number.isNaN(typed)) marker.score(typed / points);
  }

  return (
    <div class="marks">
      <div class="switch verdicts">
        {VERDICTS.map((each) => (
          <button
            class={each}
            tabIndex={tabIndex}
            aria-pressed={shown !== undefined && each === verdictOf(shown.score)}
            onClick={() => marker.verdict(each)}
          >
            <span aria-hidden="true">{SIGNS[each]}</span> {NAMES[each]}
          </button>
        ))}
      </div>
      <label class="mark">
        <input
          // A new field for a new mark. Otherwise a redraw would wipe what is being typed.
          key={value}
          type="number"
          aria-label={`Mark, out of ${number(points)}`}
          min={0}
          max={points}
          step="any"
          disabled={points === 0}
          tabIndex={tabIndex}
          defaultValue={value}
          onFocus={({ currentTarget }) => currentTarget.select()}
          onBlur={({ currentTarget }) => {
            if (!currentTarget.validity.valid) currentTarget.value = value;
            take(currentTarget);
          }}
          onKeyDown={({ key, currentTarget }) => key === 'Enter' && take(currentTarget)}
        />
        / {number(points)}
      </label>
    </div>
  );
}

/** The points of a mark scheme, to tick one by one. */
export function PointBoxes({ marker, tabIndex }: Props) {
  const criteria = marker.shown?.criteria;
  if (!criteria) return null;
  return (
    <div class="points" role="group" aria-label="Points of the scheme">
      {criteria.map(({ text, status }, at) => (
        <label class="check">
          <input
            type="checkbox"
            tabIndex={tabIndex}
            checked={status === 'met'}
            onChange={() => marker.toggle(at)}
          />
          {POINT_KEYS[at] && <kbd aria-hidden="true">{POINT_KEYS[at].toUpperCase()}</kbd>}
          <span dir="auto">{text}</span>
        </label>
      ))}
    </div>
  );
}
