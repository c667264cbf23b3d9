import { saveFile } from '../../shared/save-file.js';
import { writeKeys } from '../state/carry.js';
import type { ClassWork } from '../state/class-work.js';
import type { Session } from '../state/session.js';
import type { Sheet } from '../state/sheet.js';
import { carryFrom, takeFile } from '../state/take-file.js';
import { capitalized, wrongMarks } from '../words.js';
import { FileButton } from './controls.js';
import { TallyBar } from './tally-bar.js';

export function QuestionList({ session, work }: { session: Session; work: ClassWork }) {
  return (
    <nav aria-label="Questions">
      <ol>
        {work.sheets.map((sheet, index) => (
          <li key={index}>
            <button aria-current={sheet === session.sheet} onClick={() => session.select(sheet)}>
              <span class="wording">
                {index + 1}. {sheet.question.question}
              </span>
              <TallyBar tally={sheet.summary.tally} />
              <span class={`note ${sheet.summary.mayStop ? 'correct' : ''}`}>{noteOn(sheet)}</span>
            </button>
          </li>
        ))}
      </ol>
      <Keys session={session} work={work} />
    </nav>
  );
}

function noteOn({ edits, hasKey, summary: { wrong, mayStop } }: Sheet): string {
  if (edits.draft) return 'Edited: press Grade';
  if (wrong === undefined) return hasKey ? 'Not graded yet' : 'Needs a model answer';
  return `${mayStop ? '✓ ' : ''}${capitalized(wrongMarks(wrong))}`;
}

/** Model answers and marks, in from a file or another class, and out to a file. */
function Keys({ session, work }: { session: Session; work: ClassWork }) {
  const others = session.shelf.entries.filter(({ id }) => id !== work.id);

  async function save() {
    const name = `${work.name}-questions.json`;
    try {
      saveFile(name, await writeKeys(work.name, work.sheets), 'application/json');
      session.tell({
        text: `${name} holds the model answers and the answers that you marked, with no names. Import it for another class, or make a quiz of it.`,
      });
    } catch (error) {
      session.fail(`The questions were not saved. ${(error as Error).message}`);
    }
  }

  return (
    <div class="reuse">
      <FileButton
        label="Import model answers"
        accept=".csv,.tsv,.txt,.xlsx,.gift,.xml,.json,.zip"
        onFile={(file) => takeFile(session, file, 'questions')}
      />
      {others.length > 0 && (
        <select
          aria-label="Take model answers and marks from another class"
          value=""
          onChange={({ currentTarget }) => {
            const entry = others.find(({ id }) => id === currentTarget.value);
            currentTarget.value = '';
            if (entry) void carryFrom(session, entry);
          }}
        >
          <option value="">Reuse from a class…</option>
          {others.map(({ id, name }) => (
            <option value={id}>{name}</option>
          ))}
        </select>
      )}
      <button disabled={!work.sheets.some(({ hasKey }) => hasKey)} onClick={save}>
        Save questions and marks
      </button>
    </div>
  );
}
