import { useMemo, useState } from 'preact/hooks';
import type { ClassWork, Spot } from '../state/class-work.js';
import { inPoints } from '../state/marks.js';
import type { Session } from '../state/session.js';
import { counted, number } from '../words.js';
import { GroupList } from './group-list.js';
import { LastMark } from './last-mark.js';
import { Messages } from './messages.js';

/** The search finds the others. */
const MOST_LISTED = 100;

interface Learner {
  name: string;
  spots: Spot[];
}

/** Two rows of one name are two learners, or two attempts, if both answer the same question. */
function learnersOf({ spots }: ClassWork): Learner[] {
  const learners = new Map<string, Learner>();
  const seen = new Map<string, number>();
  for (const spot of spots) {
    const { learner, row, question } = spot.sheet.responses[spot.place]!;
    const given = learner || `Row ${row + 1}`;
    const count = (seen.get(`${question} ${given}`) ?? 0) + 1;
    seen.set(`${question} ${given}`, count);
    const name = count > 1 ? `${given} (${count})` : given;
    if (!learners.has(name)) learners.set(name, { name, spots: [] });
    learners.get(name)!.spots.push(spot);
  }
  return [...learners.values()];
}

function totalOf({ spots }: Learner): string {
  let [given, most, unmarked] = [0, 0, 0];
  for (const { sheet, place } of spots) {
    const shown = sheet.shown[place];
    given += inPoints(shown?.score ?? 0, sheet.question.points);
    most += sheet.question.points;
    if (!shown) unmarked++;
  }
  return `${number(given)} of ${number(most)}${unmarked ? ` · ${number(unmarked)} not graded` : ''}`;
}

export function LearnersView({ session, work }: { session: Session; work: ClassWork }) {
  const learners = useMemo(() => learnersOf(work), [work]);
  const [search, setSearch] = useState('');
  const [name, setName] = useState('');
  const found = learners.filter((it) => it.name.toLowerCase().includes(search.toLowerCase()));
  const chosen = found.find((it) => it.name === name) ?? found[0];

  return (
    <div class="desk">
      <nav aria-label="Pupils" class="learners">
        <label class="field">
          Find a pupil
          <input type="search" value={search} onInput={(it) => setSearch(it.currentTarget.value)} />
        </label>
        <ol>
          {found.slice(0, MOST_LISTED).map((learner) => (
            <li key={learner.name}>
              <button aria-current={learner === chosen} onClick={() => setName(learner.name)}>
                <span class="wording">{learner.name}</span>
                <span class="note">{totalOf(learner)}</span>
              </button>
            </li>
          ))}
        </ol>
        {found.length > MOST_LISTED && (
          <p class="quiet">And {number(found.length - MOST_LISTED)} more</p>
        )}
      </nav>
      <main>
        <Messages session={session} />
        <section class="card question">
          <h2 dir="auto">{chosen?.name ?? 'No pupil has that name'}</h2>
          {chosen && (
            <p>
              {counted(chosen.spots.length, 'answer')} · <b>{totalOf(chosen)}</b>
            </p>
          )}
        </section>
        <LastMark session={session} />
        {chosen && (
          <GroupList
            key={chosen.name}
            session={session}
            label="This pupil’s answers"
            rows={chosen.spots.map(({ sheet, place }) => ({
              sheet,
              places: [place],
              heading: sheet.question.question,
            }))}
          />
        )}
      </main>
    </div>
  );
}
