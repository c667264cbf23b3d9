import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Session } from '../state/session.js';
import type { Sheet } from '../state/sheet.js';
import { number } from '../words.js';
import { AnswerView, toneOf } from './answer-view.js';
import { useKeys } from './keys.js';
import { markerOf } from './marker.js';

/** Only one page is in the document, however large the class. */
const PAGE = 50;

const STEPS = new Map([
  ['arrowdown', 1],
  ['j', 1],
  ['arrowup', -1],
  ['k', -1],
]);
/** These scroll the page, unless the focus is in the list. */
const LEAPS = new Map([
  ['pagedown', PAGE],
  ['pageup', -PAGE],
  ['end', Infinity],
  ['home', -Infinity],
]);

export interface Row {
  sheet: Sheet;
  places: number[];
  /** In place of the number of answers. */
  heading?: string;
}

export function GroupList({
  session,
  rows,
  label,
}: {
  session: Session;
  rows: Row[];
  label: string;
}) {
  const [wanted, setWanted] = useState(0);
  const list = useRef<HTMLOListElement>(null);
  const active = Math.min(wanted, rows.length - 1);
  const first = active - (active % PAGE);
  const page = rows.slice(first, first + PAGE);
  const turned = useRef(false);
  const focus = (index: number) => (list.current!.children[index % PAGE] as HTMLElement).focus();

  useLayoutEffect(() => {
    if (turned.current) focus(active);
    turned.current = false;
  }, [first]);

  function moveTo(target: number) {
    const index = Math.max(0, Math.min(rows.length - 1, target));
    turned.current = index < first || index >= first + PAGE;
    if (turned.current) setWanted(index);
    else focus(index);
  }

  useKeys((key, event) => {
    const inside = list.current!.contains(event.target as Node);
    const move = STEPS.get(key) ?? (inside ? LEAPS.get(key) : undefined);
    if (move) moveTo(inside ? active + move : active);
    const onMarked = () => moveTo(active + 1);
    return (
      Boolean(move) ||
      (inside && markerOf({ session, ...rows[active]!, onMarked }).press(key, event))
    );
  });

  return (
    <>
      <ol ref={list} class="card groups" aria-label={label}>
        {page.map(({ sheet, places, heading }, offset) => {
          const target = { session, sheet, places };
          const marker = markerOf(target);
          const tabIndex = first + offset === active ? 0 : -1;
          return (
            <li
              key={first + offset}
              class={`answer-row ${toneOf(marker)}`}
              tabIndex={tabIndex}
              onFocusIn={() => setWanted(first + offset)}
            >
              {heading ? (
                <h3 dir="auto">{heading}</h3>
              ) : (
                <span class="count">{number(places.length)}×</span>
              )}
              <AnswerView {...target} marker={marker} tabIndex={tabIndex} />
            </li>
          );
        })}
      </ol>
      {rows.length > PAGE && (
        <div class="row spread">
          <button disabled={first === 0} onClick={() => moveTo(first - PAGE)}>
            Previous
          </button>
          <p class="quiet">
            {number(first + 1)}–{number(first + page.length)} of {number(rows.length)}
          </p>
          <button disabled={first + PAGE >= rows.length} onClick={() => moveTo(first + PAGE)}>
            Next
          </button>
        </div>
      )}
    </>
  );
}

/** A row for each group, or several where its answers have been given different marks. */
export function rowsOf(sheet: Sheet, groups: { places: number[] }[]): Row[] {
  const { shown } = sheet;
  return groups.flatMap(({ places }) => {
    const scores = [...new Set(places.map((place) => shown[place]?.score))];
    if (scores.length === 1) return { sheet, places };
    return scores.map((score) => ({
      sheet,
      places: places.filter((place) => shown[place]?.score === score),
    }));
  });
}
