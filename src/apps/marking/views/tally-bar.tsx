import type { Tally } from '../state/summary.js';
import { NAMES, number, SIGNS } from '../words.js';

const partsOf = (tally: Tally) =>
  (Object.entries(tally) as [keyof Tally, number][]).filter(([, count]) => count > 0);

/** How a question went, as one stacked bar. */
export function TallyBar({ tally }: { tally: Tally }) {
  const parts = partsOf(tally);
  const label = parts.map(([kind, count]) => `${NAMES[kind]} ${count}`).join(', ');
  return (
    <span class="bar" role="img" aria-label={label}>
      {parts.map(([kind, count]) => (
        <span key={kind} class={kind} style={{ flexGrow: count }} />
      ))}
    </span>
  );
}

export function TallyLegend({ tally }: { tally: Tally }) {
  return (
    <p class="legend" aria-hidden="true">
      {partsOf(tally).map(([kind, count]) => (
        <span key={kind} class={kind}>
          {SIGNS[kind]} {NAMES[kind]} <b>{number(count)}</b>
        </span>
      ))}
    </p>
  );
}
