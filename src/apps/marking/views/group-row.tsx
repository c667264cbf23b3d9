import { type Group, type Sheet, type Verdict, verdictOf } from '../state/sheet.js';
import { NAMES, number, percent, SIGNS, some } from './words.js';

const VERDICTS: Verdict[] = ['correct', 'partial', 'incorrect'];

interface Props {
  sheet: Sheet;
  group: Group;
  active: boolean;
  onFocus(): void;
  onVerdict(verdict: Verdict): void;
}

export function GroupRow({ sheet, group, active, onFocus, onVerdict }: Props) {
  const { answers, responses, grade } = group;
  const [answer = '', ...variants] = answers;
  const correction = sheet.corrections.get(answer);
  const verdict = verdictOf(correction ?? grade);
  const unsure = !correction && grade.needsReview;
  const learners = responses.map(({ learner }) => learner).filter(Boolean);
  const given = new Set(responses.flatMap(({ mark }) => (mark === undefined ? [] : number(mark))));
  const details = [
    correction ? 'Marked by you' : `${percent(grade.confidence)} sure`,
    given.size > 0 && `In the file: ${some([...given], 3)}/${number(sheet.question.points)}`,
    some(learners, 2),
  ];
  const tabIndex = active ? 0 : -1;

  return (
    <li class={unsure ? 'unsure' : verdict} tabIndex={tabIndex} onFocusIn={onFocus}>
      <span class="count">{number(responses.length)}×</span>
      <div>
        <p class={answer ? 'answer' : 'answer blank'} dir="auto">
          {answer || 'No answer'}
        </p>
        {variants.length > 0 && (
          <p class="details">
            Also{' '}
            {some(
              variants.map((text) => `“${text}”`),
              3,
            )}
          </p>
        )}
        <p class="details">
          {unsure && <span class="badge">{NAMES.unsure}</span>}{' '}
          {details.filter(Boolean).join(' · ')}
        </p>
      </div>
      <div class="switch verdicts">
        {VERDICTS.map((each) => (
          <button
            class={each}
            tabIndex={tabIndex}
            aria-pressed={each === verdict}
            onClick={() => onVerdict(each)}
          >
            <span aria-hidden="true">{SIGNS[each]}</span> {NAMES[each]}
          </button>
        ))}
      </div>
    </li>
  );
}
