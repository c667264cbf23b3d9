import { useState } from 'preact/hooks';
import type { Session } from '../state/session.js';
import type { Sheet } from '../state/sheet.js';
import { GroupList } from './group-list.js';
import { ReferenceForm } from './reference-form.js';
import { SecondMarker } from './second-marker.js';
import { TallyBar, TallyLegend } from './tally-bar.js';
import { counted } from './words.js';

interface Props {
  session: Session;
  sheet: Sheet;
  place: number;
}

export function QuestionView({ session, sheet, place }: Props) {
  const [comparing, setComparing] = useState(false);
  const tally = sheet.tally();
  const marked = sheet.responses.some(({ mark }) => mark !== undefined);

  return (
    <>
      <section class="card question">
        <div>
          <p class="quiet">
            Question {place} · {counted(sheet.responses.length, 'answer')}
          </p>
          <h2 dir="auto">{sheet.question.question}</h2>
        </div>
        <ReferenceForm key={JSON.stringify(sheet.question)} session={session} sheet={sheet} />
        <div>
          <TallyBar tally={tally} />
          <TallyLegend tally={tally} />
        </div>
      </section>

      {!sheet.isGraded ? (
        <Preview sheet={sheet} />
      ) : (
        <>
          <div class="row spread">
            <div class="switch">
              <button aria-pressed={!comparing} onClick={() => setComparing(false)}>
                Answers
              </button>
              {marked && (
                <button aria-pressed={comparing} onClick={() => setComparing(true)}>
                  Second marker
                </button>
              )}
            </div>
            {!sheet.question.rubric && (
              <button
                disabled={session.learning || sheet.corrections.size === 0}
                onClick={() => session.learn(sheet)}
              >
                {session.learning ? 'Learning…' : 'Learn from my marks'}
              </button>
            )}
            <p id="keys" class="keys quiet">
              <kbd>↑</kbd> <kbd>↓</kbd> move <kbd>1</kbd> correct <kbd>2</kbd> partly <kbd>3</kbd>{' '}
              incorrect <kbd>Enter</kbd> agree <kbd>U</kbd> undo
            </p>
          </div>
          {comparing ? (
            <SecondMarker session={session} sheet={sheet} />
          ) : (
            <GroupList session={session} sheet={sheet} groups={sheet.groups()} />
          )}
        </>
      )}
    </>
  );
}

/** A few answers to look at while there are no grades. */
function Preview({ sheet }: { sheet: Sheet }) {
  const answers = sheet.responses.filter(({ answer }) => answer).slice(0, 5);
  return (
    <section class="card preview">
      <h3>
        {sheet.hasReference
          ? 'Waiting for the grades'
          : 'Type or import a model answer to grade this question'}
      </h3>
      <ul class="quiet">
        {answers.map(({ answer }) => (
          <li dir="auto">{answer}</li>
        ))}
      </ul>
    </section>
  );
}
