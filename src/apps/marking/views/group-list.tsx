import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Session } from '../state/session.js';
import type { Group, Sheet } from '../state/sheet.js';
import { GroupRow } from './group-row.js';
import { number } from './words.js';

/** Only one page is in the document, however large the class. */
const PAGE = 50;

const MOVES = new Map([
  ['arrowdown', 1],
  ['j', 1],
  ['arrowup', -1],
  ['k', -1],
  ['pagedown', PAGE],
  ['pageup', -PAGE],
  ['end', Infinity],
  ['home', -Infinity],
]);
const CORRECTIONS = new Map<string, Parameters<Sheet['correct']>[1]>([
  ['1', 'correct'],
  ['2', 'partial'],
  ['3', 'incorrect'],
  ['enter', 'accept'],
  ['u', 'undo'],
]);

interface Props {
  session: Session;
  sheet: Sheet;
  groups: Group[];
}

export function GroupList({ session, sheet, groups }: Props) {
  const [active, setActive] = useState(0);
  const list = useRef<HTMLOListElement>(null);
  const moved = useRef(false);
  const first = active - (active % PAGE);
  const page = groups.slice(first, first + PAGE);

  useLayoutEffect(() => {
    if (moved.current) (list.current!.children[active - first] as HTMLElement).focus();
    moved.current = false;
  }, [active]);

  function moveTo(wanted: number) {
    const index = Math.max(0, Math.min(groups.length - 1, wanted));
    moved.current = index !== active;
    setActive(index);
  }

  function onKey(event: KeyboardEvent) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const key = event.key.toLowerCase();
    if (key === 'enter' && event.target instanceof HTMLButtonElement) return;
    const [move, correction] = [MOVES.get(key), CORRECTIONS.get(key)];
    if (!move && !correction) return;
    event.preventDefault();
    if (correction) session.correct(sheet, groups[active]!, correction);
    if (correction !== 'undo') moveTo(active + (move ?? 1));
  }

  return (
    <>
      <ol
        ref={list}
        class="card groups"
        aria-label="Groups of like answers"
        aria-describedby="keys"
        onKeyDown={onKey}
      >
        {page.map((group, offset) => (
          <GroupRow
            key={first + offset}
            sheet={sheet}
            group={group}
            active={first + offset === active}
            onFocus={() => setActive(first + offset)}
            onVerdict={(verdict) => session.correct(sheet, group, verdict)}
          />
        ))}
      </ol>
      {groups.length > PAGE && (
        <div class="row spread">
          <button disabled={first === 0} onClick={() => moveTo(first - PAGE)}>
            Previous
          </button>
          <p class="quiet">
            {number(first + 1)}–{number(first + page.length)} of {number(groups.length)}
          </p>
          <button disabled={first + PAGE >= groups.length} onClick={() => moveTo(first + PAGE)}>
            Next
          </button>
        </div>
      )}
    </>
  );
}
