import { createGrader, type Grader, type GraderOptions, type Progress } from 'gradelet';
import { attentionView } from './attention-view.js';
import { make } from './dom.js';
import { EXAMPLES } from './examples.js';
import { explanationView } from './explanation-view.js';
import { fillForm, readForm } from './form.js';
import { gradeView } from './grade-view.js';
import { secondMarker } from './second-marker.js';

const form = document.querySelector('form')!;
const submit = form.querySelector('button')!;
const [example, model, backend] = form.querySelectorAll('select');
const status = document.querySelector('#status')!;
const download = document.querySelector('progress')!;
const result = document.querySelector('#result')!;
const offerToMark = secondMarker(document.querySelector('#second-marker')!);

let loaded: { choice: string; grader: Grader } | undefined;

function showProgress({ phase, done, total }: Progress): void {
  const megabytes = (bytes: number) => (bytes / 1e6).toFixed(1);
  Object.assign(download, { hidden: phase !== 'download', max: total, value: done });
  status.textContent =
    phase === 'download' ? `Downloading: ${megabytes(done)} of ${megabytes(total)} MB` : 'Loading…';
}

async function getGrader(): Promise<Grader> {
  const options = { model: model!.value, backend: backend!.value } as GraderOptions;
  const choice = JSON.stringify(options);
  if (loaded?.choice !== choice) {
    const grader = await createGrader({ ...options, onProgress: showProgress });
    loaded?.grader.dispose();
    loaded = { choice, grader };
  }
  return loaded.grader;
}

async function gradeForm(): Promise<void> {
  const input = readForm(form);
  const grader = await getGrader();
  const started = performance.now();
  const grade = await grader.grade(input);
  const time = Math.round(performance.now() - started);
  status.textContent = `Graded ${grade.label} in ${time} ms on ${grader.backend}, by ${grade.model}.`;
  result.replaceChildren(...gradeView(grade, input));
  offerToMark(input.answer, grade);

  const explanation = await grader.explain(input, { attention: true });
  result.append(...explanationView(explanation, input.answer));
  if (explanation.attention) result.append(attentionView(explanation.attention));
}

form.addEventListener('submit', async (event) => {
  event.preventDefault();
  if (submit.ariaDisabled) return;
  // Not `disabled`, which would take the keyboard's focus away.
  submit.ariaDisabled = 'true';
  try {
    await gradeForm();
  } catch (error) {
    status.textContent = 'Not graded.';
    result.replaceChildren(
      make('p', { className: 'alert', role: 'alert' }, (error as Error).message),
    );
  } finally {
    submit.ariaDisabled = null;
    download.hidden = true;
  }
});

function showExample(): void {
  fillForm(form, EXAMPLES[example!.value]!);
  if (example!.value.startsWith('German')) model!.value = 'multilingual';
}
example!.append(...Object.keys(EXAMPLES).map((name) => new Option(name)));
example!.addEventListener('change', showExample);
showExample();
