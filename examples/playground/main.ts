import {
  checkAnswer,
  createGrader,
  type Grader,
  type GraderOptions,
  type Progress,
} from 'gradelet';
import { attentionView } from './attention-view.js';
import { codeView } from './code-view.js';
import { make } from './dom.js';
import { EXAMPLES } from './examples.js';
import { explanationView } from './explanation-view.js';
import { figuresView } from './figures-view.js';
import { type Call, fillForm, readForm } from './form.js';
import { gradeView } from './grade-view.js';
import { keyView } from './key-view.js';
import { secondMarker } from './second-marker.js';

const form = document.querySelector('form')!;
const example = document.querySelector<HTMLSelectElement>('#example')!;
const status = document.querySelector('#status')!;
const download = document.querySelector('progress')!;
const result = document.querySelector('#result')!;
const marker = secondMarker(document.querySelector('#second-marker')!);

let loaded: { choice: string; grader: Promise<Grader> } | undefined;
/** Aborted when the form changes, so that no result stands beside an input that it is not of. */
let current = new AbortController();

const say = (text: string) => status.replaceChildren(make('p', { className: 'quiet' }, text));
const alert = (error: unknown) =>
  make('p', { className: 'alert', role: 'alert' }, (error as Error).message);

function showProgress({ phase, done, total }: Progress): void {
  Object.assign(download, {
    hidden: phase !== 'download' || done === total,
    max: total,
    value: done,
  });
}

/** One model at a time. One that fails to load is tried again. */
function getGrader(options: GraderOptions): Promise<Grader> {
  const choice = JSON.stringify(options);
  if (loaded?.choice === choice) return loaded.grader;
  loaded?.grader.then((grader) => grader.dispose()).catch(() => {});
  const grader = createGrader({ ...options, onProgress: showProgress });
  loaded = { choice, grader };
  grader.catch(() => {
    if (loaded?.grader === grader) loaded = undefined;
    download.hidden = true;
  });
  return grader;
}

/** It costs several grades, so it waits until the fold is opened. */
function explanationFold({ input, options }: Call, signal: AbortSignal): HTMLElement {
  const body = make('div', { className: 'stack' }, 'Explaining…');
  const fold = make(
    'details',
    { className: 'stack' },
    make('summary', {}, 'Inside the model'),
    body,
  );
  async function explain() {
    const grader = await getGrader(options);
    const explanation = await grader.explain(input, { attention: true, signal });
    const { attention } = explanation;
    return [
      ...explanationView(explanation, input.answer),
      attention ? attentionView(attention) : '',
    ];
  }
  const show = async () => body.replaceChildren(...(await explain().catch((it) => [alert(it)])));
  fold.addEventListener('toggle', show, { once: true });
  return fold;
}

async function gradeForm(call: Call, signal: AbortSignal): Promise<void> {
  const { input, options } = call;
  if (!input.reference && !input.rubric) throw new Error('Give a model answer to grade against.');
  let started = performance.now();
  let grade = checkAnswer(input);
  let place = 'in the page';
  if (!grade) {
    say('Grading. The first time, the model has to download.');
    const grader = await getGrader(options);
    started = performance.now();
    grade = await grader.grade(input, { signal });
    place = `on ${grader.backend}`;
  }
  signal.throwIfAborted();
  const timing = `It took ${Math.round(performance.now() - started)} ms ${place}.`;
  status.replaceChildren(...gradeView(grade, input.answer));
  result.replaceChildren(figuresView(grade, timing));
  if (grade.model !== 'rules') result.append(explanationFold(call, signal));
  status.scrollIntoView({ block: 'nearest' });
  marker.offer(input.answer, grade);
}

function clearResult(): Call {
  current.abort();
  current = new AbortController();
  const call = readForm(form);
  const hasKey = call.input.reference ?? call.input.rubric;
  say(hasKey ? 'Press Grade.' : 'Write a model answer and a learner’s answer, or try an example.');
  const pick = (name: string) => make('button', { onclick: () => showExample(name) }, name);
  const offers = Object.keys(EXAMPLES).slice(1, 5).map(pick);
  result.replaceChildren(...(hasKey ? [] : [make('p', { className: 'row' }, ...offers)]));
  marker.withdraw();
  document.querySelector('#key')!.replaceChildren(...keyView(call.input));
  document.querySelector('#code')!.replaceChildren(...codeView(call));
  return call;
}

function showExample(name: string): void {
  const fromButton = result.contains(document.activeElement);
  example.value = name;
  fillForm(form, EXAMPLES[name]!);
  marker.clear();
  clearResult();
  if (fromButton) form.querySelector('button')!.focus();
}

form.addEventListener('input', clearResult);
form.addEventListener('keydown', ({ key, ctrlKey, metaKey }) => {
  if (key === 'Enter' && (ctrlKey || metaKey)) form.requestSubmit();
});
form.addEventListener('submit', (event) => {
  event.preventDefault();
  const call = clearResult();
  const { signal } = current;
  gradeForm(call, signal).catch((error) => signal.aborted || status.replaceChildren(alert(error)));
});
example.append(...Object.keys(EXAMPLES).map((name) => new Option(name)));
example.addEventListener('change', () => showExample(example.value));
showExample(example.value);
