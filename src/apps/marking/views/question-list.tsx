import type { Session } from '../state/session.js';
import type { Sheet } from '../state/sheet.js';
import { FileButton } from './controls.js';
import { TallyBar } from './tally-bar.js';
import { number } from './words.js';

export function QuestionList({ session, sheets }: { session: Session; sheets: Sheet[] }) {
  return (
    <nav aria-label="Questions">
      <ol>
        {sheets.map((sheet, index) => {
          const tally = sheet.tally();
          return (
            <li key={index}>
              <button aria-current={sheet === session.sheet} onClick={() => session.select(sheet)}>
                <span class="wording">
                  {index + 1}. {sheet.question.question}
                </span>
                <TallyBar tally={tally} />
                <span class={`note ${tally.unsure > 0 ? 'unsure' : ''}`}>
                  {noteOn(sheet, tally.unsure)}
                </span>
              </button>
            </li>
          );
        })}
      </ol>
      <FileButton
        label="Import model answers"
        accept=".csv,.tsv,.txt,.xlsx,.gift,.xml,.json"
        onFile={(file) => session.importReferences(file)}
      />
    </nav>
  );
}

function noteOn(sheet: Sheet, unsure: number): string {
  if (!sheet.hasReference) return 'Needs a model answer';
  if (!sheet.isGraded) return 'Not graded yet';
  return unsure > 0 ? `${number(unsure)} to check` : 'Nothing to check';
}
