import { verdictOf } from '../state/marks.js';
import { markText, NAMES, number, quoted, some } from '../words.js';
import { MarkControls, PointBoxes } from './mark-controls.js';
import type { Marker, Target } from './marker.js';

export const toneOf = ({ shown }: Marker): string =>
  !shown ? 'waiting' : shown.unsure ? 'unsure' : verdictOf(shown.score);

/** An answer or a group of them, what is known of its mark, and the controls that change it. */
export function AnswerView(props: Target & { marker: Marker; tabIndex?: number }) {
  const { session, sheet, places, blind, marker, tabIndex } = props;
  const { shown, points } = marker;
  const responses = places.map((place) => sheet.responses[place]!);
  const [answer = '', ...variants] = new Set(responses.map((it) => it.answer));
  const given = new Set(responses.flatMap(({ mark }) => (mark === undefined ? [] : number(mark))));
  const before = session.work!.effect?.moved.get(sheet.groupAt(places[0]!));
  const own = sheet.edits.marks.has(places[0]!);

  function status() {
    if (!shown) return NAMES.waiting;
    if (shown.by === 'teacher') return own ? 'Marked by you' : 'As you marked the same answer';
    if (shown.confidence === undefined) return 'From the earlier export';
    return shown.confidence === 0.5 ? 'The grader’s guess' : 'The grader’s mark';
  }
  const details = [
    status(),
    given.size > 0 && `In the file: ${some([...given], 3)}/${number(sheet.edits.fileOutOf)}`,
    some(responses.map(({ learner }) => learner).filter(Boolean), 2),
  ];
  const split = () =>
    session.edit(sheet, { apart: new Set([...sheet.edits.apart, answer, ...variants]) });

  return (
    <>
      <div class="said">
        <p class={answer ? 'answer' : 'answer blank'} dir="auto">
          {answer || 'No answer'}
        </p>
        {variants.length > 0 && (
          <p class="details">
            Also {some(variants.map(quoted), 3)}{' '}
            <button class="link" tabIndex={tabIndex} onClick={split}>
              Split
            </button>
          </p>
        )}
        {!blind && (
          <p class="details">
            {before !== undefined && (
              <span class="badge moved">Moved from {markText(before, points)}</span>
            )}
            {shown?.unsure && <span class="badge">{NAMES.unsure}</span>}
            {details.filter(Boolean).join(' · ')}{' '}
            {own && (
              <button class="link" tabIndex={tabIndex} onClick={marker.clear}>
                Clear my mark
              </button>
            )}
          </p>
        )}
        {sheet.marking && <PointBoxes marker={marker} tabIndex={tabIndex} />}
      </div>
      <MarkControls key={`${sheet.question.id} ${places[0]}`} marker={marker} tabIndex={tabIndex} />
    </>
  );
}
