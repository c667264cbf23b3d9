/** How each column of a class's file was read, for the teacher to see and correct. */

import { useState } from 'preact/hooks';
import { type ColumnRole, readResponses, type ResponseFile } from '../../../formats/index.js';

const ROLES: Record<ColumnRole, string> = {
  answer: 'Answers to a question',
  mark: 'Marks already given',
  'out-of': 'The most marks',
  reference: 'The model answer',
  question: 'The question’s text',
  'question-id': 'The question’s number',
  learner: 'Who answered',
  unused: 'Not used',
};
const SAMPLE_CELLS = 3;
const SAMPLE_ROWS = 50;

function sampleOf({ rows }: ResponseFile, column: number): string {
  const cells = rows.slice(0, SAMPLE_ROWS).map((row) => row[column]!.slice(0, 60));
  return [...new Set(cells.filter(Boolean))].slice(0, SAMPLE_CELLS).join(' · ');
}

interface Props {
  file: ResponseFile;
  onChange(next: ResponseFile): void;
}

export function ColumnsView({ file, onChange }: Props) {
  const [isOpen, setOpen] = useState(false);
  /** The roles that were chosen and not yet applied, by `#3` for the third column. */
  const [chosen, setChosen] = useState<Record<string, ColumnRole>>({});
  const [problem, setProblem] = useState('');
  const { header, columns, skipped } = file;
  // Work that an earlier version saved does not say how it was read.
  if (!columns) return null;

  const doubts = new Map(skipped.filter((it) => !it.routine).map((it) => [it.column, it.reason]));
  const unclear = columns.filter((_, at) => doubts.has(at)).length;
  const rows = skipped.filter(({ column }) => column === undefined);

  function choose(at: number, role: ColumnRole) {
    const others = Object.entries(chosen).filter(([place]) => place !== `#${at + 1}`);
    setChosen({
      ...Object.fromEntries(others),
      ...(role !== columns![at] && { [`#${at + 1}`]: role }),
    });
    setProblem('');
  }
  async function apply(event: Event) {
    event.preventDefault();
    try {
      onChange(await readResponses(file, { columns: chosen }));
      setChosen({});
    } catch (error) {
      setProblem(`Nothing was changed. ${(error as Error).message}`);
    }
  }

  return (
    <details class="columns" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>How the columns were read{unclear > 0 && ` (${unclear} to check)`}</summary>
      {isOpen && (
        <form onSubmit={apply}>
          <ol>
            {header.map((name, at) => (
              <li key={at} class={doubts.has(at) ? 'doubt' : undefined}>
                <label for={`column-${at}`} dir="auto">
                  {name || `Column ${at + 1}`}
                </label>
                <span class="quiet sample" dir="auto">
                  {sampleOf(file, at) || 'Empty'}
                </span>
                <select
                  id={`column-${at}`}
                  value={chosen[`#${at + 1}`] ?? columns[at]}
                  onChange={(event) => choose(at, event.currentTarget.value as ColumnRole)}
                >
                  {Object.entries(ROLES).map(([role, words]) => (
                    <option value={role}>{words}</option>
                  ))}
                </select>
                {doubts.has(at) && <p>{doubts.get(at)}</p>}
              </li>
            ))}
          </ol>
          {rows.length > 0 && (
            <ul class="quiet" aria-label="Left out">
              {rows.map(({ item, reason }) => (
                <li>
                  {item} is left out. {reason}
                </li>
              ))}
            </ul>
          )}
          <div class="row">
            <button disabled={Object.keys(chosen).length === 0}>Read it this way</button>
            <span role="alert">{problem}</span>
          </div>
        </form>
      )}
    </details>
  );
}
