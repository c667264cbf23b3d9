import { useMemo, useState } from 'preact/hooks';
import type { Session } from '../state/session.js';
import type { Sheet } from '../state/sheet.js';
import { counted } from '../words.js';
import { Advice } from './advice.js';
import { FrontCard } from './front-card.js';
import { GroupList, rowsOf } from './group-list.js';
import { KeyHelp, LastMark } from './last-mark.js';
import { ReferenceForm } from './reference-form.js';
import { SecondMarker } from './second-marker.js';
import { TallyBar, TallyLegend } from './tally-bar.js';

interface Props {
  session: Session;
  sheet: Sheet;
}

export function QuestionView({ session, sheet }: Props) {
  const [comparing, setComparing] = useState(false);
  const { tally } = sheet.summary;
  const comparable = sheet.isGraded && sheet.responses.some(({ mark }) => mark !== undefined);
  const rows = useMemo(() => rowsOf(sheet, sheet.groups), [sheet.shown, sheet.groups]);
  const foreign = useMemo(
    () =>
      sheet.groups.filter(({ grade }) => grade?.reasons.includes('unsupported-language')).length,
    [sheet.groups],
  );

  return (
    <>
      <section class="card question">
        <div>
          <p class="quiet">
            Question {session.work!.sheets.indexOf(sheet) + 1} ·{' '}
            {counted(sheet.responses.length, 'answer')}
          </p>
          <h2 dir="auto">{sheet.question.question}</h2>
        </div>
        <ReferenceForm session={session} sheet={sheet} />
        <div>
          <TallyBar tally={tally} />
          <TallyLegend tally={tally} />
        </div>
        <Advice session={session} sheet={sheet} />
        {2 * foreign > sheet.groups.length && (
          <p class="quiet">
            This grader does not read the language of these answers, so it leaves them to you.
            {session.model !== 'multilingual' &&
              ' Gradelet can be started with its multilingual one.'}
          </p>
        )}
      </section>

      <Next session={session} sheet={sheet} />
      <LastMark session={session} />

      <div class="row spread">
        {comparable ? (
          <div class="switch">
            <button aria-pressed={!comparing} onClick={() => setComparing(false)}>
              All answers
            </button>
            <button aria-pressed={comparing} onClick={() => setComparing(true)}>
              Second marker
            </button>
          </div>
        ) : (
          <b>All answers</b>
        )}
        <KeyHelp />
      </div>
      {comparing && comparable ? (
        <SecondMarker session={session} sheet={sheet} />
      ) : (
        <GroupList session={session} rows={rows} label="Groups of like answers" />
      )}
    </>
  );
}

function Next({ session, sheet }: Props) {
  // The choice would change under the teacher's hand as the grades arrive.
  if (sheet.hasKey && !sheet.isGraded && !session.queue.error) return null;
  const { held } = session;
  const group = held === undefined ? sheet.next() : sheet.groupAt(held);
  if (!group) return null;
  const { places } = rowsOf(sheet, [group]).find((row) =>
    row.places.includes(held ?? group.places[0]!),
  )!;
  const title = `Mark this next${places.length > 1 ? ` · ${counted(places.length, 'answer')}` : ''}`;
  return <FrontCard session={session} sheet={sheet} places={places} title={title} />;
}
