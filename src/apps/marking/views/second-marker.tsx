import { compareMarks } from '../../../index.js';
import { useMemo } from 'preact/hooks';
import type { Session } from '../state/session.js';
import type { Sheet } from '../state/sheet.js';
import { counted, number, percent } from '../words.js';
import { GroupList, rowsOf } from './group-list.js';

const SIDES = ['full marks', 'less'];

/** The file's marks against the grader's own, untaught by the teacher, as full marks or not. */
function compare(sheet: Sheet) {
  const { responses, edits } = sheet;
  const comparison = compareMarks(
    responses.map(({ mark }) => (mark === undefined ? null : mark >= edits.fileOutOf)),
    responses.map(({ answer }) => sheet.grades.get(answer)!),
  );
  const disputed = comparison.disagreements.map(({ index }) => sheet.groupAt(index));
  return { ...comparison, groups: [...new Set(disputed)] };
}

export function SecondMarker({ session, sheet }: { session: Session; sheet: Sheet }) {
  const { count, agreement, kappa, confusion, disagreements, groups } = useMemo(
    () => compare(sheet),
    [sheet.groups],
  );
  const figures = {
    Agreement: percent(agreement ?? 0),
    Kappa: kappa === null ? '–' : kappa.toFixed(2),
    Disagreements: number(disagreements.length),
  };

  return (
    <>
      <section class="card comparison" aria-label="The file’s marks against the grader’s">
        <dl>
          {Object.entries(figures).map(([name, value]) => (
            <div>
              <dt>{name}</dt>
              <dd>{value}</dd>
            </div>
          ))}
        </dl>
        <table>
          <tr>
            <td class="quiet">{counted(count, 'mark')}</td>
            {SIDES.map((side) => (
              <th scope="col">Grader: {side}</th>
            ))}
          </tr>
          {confusion.map((counts, row) => (
            <tr>
              <th scope="row">File: {SIDES[row]}</th>
              {counts.map((each, column) => (
                <td class={row === column ? 'agreed' : ''}>{number(each)}</td>
              ))}
            </tr>
          ))}
        </table>
        <label class="mark">
          The file’s marks are out of
          <input
            type="number"
            min="0"
            step="any"
            defaultValue={String(sheet.edits.fileOutOf)}
            onChange={({ currentTarget: { valueAsNumber } }) =>
              valueAsNumber > 0 && session.edit(sheet, { fileOutOf: valueAsNumber })
            }
          />
        </label>
      </section>
      {groups.length > 0 && (
        <GroupList session={session} rows={rowsOf(sheet, groups)} label="Disagreements" />
      )}
    </>
  );
}
