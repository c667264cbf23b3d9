import type { Effect } from '../state/class-work.js';
import type { Session } from '../state/session.js';
import { counted, markText, number, quoted, some } from '../words.js';

function tell({ sheet, places: [place], undone, moved }: Effect, blind: boolean): string {
  const { points } = sheet.question;
  const answer = quoted(sheet.responses[place!]!.answer);
  const mark = sheet.edits.marks.get(place!);
  const done =
    undone || !mark
      ? `Took back your mark of ${answer}.`
      : `You gave ${answer} ${markText(mark.score, points)} of ${number(points)}.`;
  if (blind || moved.size === 0) return done;
  const moves = [...moved].map(([{ answer, places }, before]) => {
    const scores = [before, sheet.shown[places[0]!]!.score];
    return `${quoted(answer)} ${scores.map((score) => markText(score, points)).join('\u00a0→\u00a0')}`;
  });
  return `${done} That moved ${counted(moved.size, 'like answer')}: ${some(moves, 3)}.`;
}

/** What the last mark did, and the way to take it back. */
export function LastMark({ session, blind = false }: { session: Session; blind?: boolean }) {
  const { effect, canUndo } = session.work!;
  return (
    <div class="last-mark">
      <p role="status" class={effect?.moved.size && !blind ? '' : 'quiet'}>
        {effect ? tell(effect, blind) : 'Each mark that you give teaches the grader.'}
      </p>
      <button
        disabled={!canUndo}
        onClick={({ currentTarget }) => {
          currentTarget.blur();
          session.undo();
        }}
      >
        Undo
      </button>
    </div>
  );
}

export function KeyHelp() {
  return (
    <p class="keys quiet">
      <kbd>1</kbd> correct <kbd>2</kbd> partly <kbd>3</kbd> incorrect <kbd>Enter</kbd> agree{' '}
      <kbd>U</kbd> undo <kbd>↑</kbd> <kbd>↓</kbd> list <kbd>Esc</kbd> back
    </p>
  );
}
