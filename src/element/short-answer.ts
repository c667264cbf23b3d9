import type { SelfMark } from '../grading/standing.js';
import { checkAnswer, type Grade, type GraderError, type Progress } from '../index.js';
import { type Opened, type State, type Step, verdictIn } from './flow.js';
import { nearestLanguage, type QuestionInput, readOptions, readQuestion } from './read-markup.js';
import { type ModelOptions, sharedGrader } from './shared-grader.js';
import { type ShortAnswerStrings, type Strings, stringsFor } from './strings.js';
import { View } from './view.js';

declare global {
  interface GlobalEventHandlersEventMap {
    grade: CustomEvent<Grade>;
    'grade-error': CustomEvent<GraderError>;
    'self-mark': CustomEvent<SelfMark | null>;
    'show-help': CustomEvent<'hint' | 'key'>;
  }
}

/** A server has no `HTMLElement`, and must still be able to import this. */
const Base: typeof HTMLElement = globalThis.HTMLElement ?? (class {} as typeof HTMLElement);

const QUESTION_ATTRIBUTES = ['question', 'reference', 'strict', 'literal', 'tolerance'];
const OTHER_ATTRIBUTES = ['required', 'lang', 'hint', 'show-key', 'no-self-mark'];
const ACCESSORS = ['input', 'strings', 'showKey', 'value', 'grade', 'selfMark'] as const;

/**
 * `<short-answer>`: a question, a text box, the verdict and help. It takes part in forms as a
 * textarea does, and fires `grade` with the `Grade` as its `detail`.
 *
 * @example
 * // <short-answer question="Why does ice float?" reference="It is less dense than water."></short-answer>
 * document.addEventListener('grade', ({ detail }) => console.log(detail.score));
 */
export class ShortAnswerElement extends Base {
  static readonly formAssociated = true;
  static readonly observedAttributes: string[] = [...QUESTION_ATTRIBUTES, ...OTHER_ATTRIBUTES];

  /** Which model to use, and where it is. Elements with equal options share one. */
  declare options: ModelOptions | undefined;

  readonly #internals = this.attachInternals();
  readonly #view = new View(this.attachShadow({ mode: 'open', delegatesFocus: true }), {
    onButton: () => this.#onButton(),
    onStep: (action) => this.#onStep(action),
    onMark: (mark) => this.#onMark(mark),
  });
  #input: QuestionInput | undefined;
  #strings: Partial<ShortAnswerStrings> | undefined;
  #state: State = { name: 'idle' };
  #opened: Opened = {};
  #checking?: AbortController;

  constructor() {
    super();
    const { textarea } = this.#view;
    textarea.addEventListener('input', () => this.#enter({ name: 'idle' }));
    // The model downloads while the learner types. `check` meets any failure again, and shows it.
    textarea.addEventListener('input', () => sharedGrader(this.#options()).catch(() => {}), {
      once: true,
    });
    textarea.addEventListener('change', () =>
      this.dispatchEvent(new Event('change', { bubbles: true })),
    );
    textarea.addEventListener('keydown', (event) => {
      if (event.key === 'Enter' && (event.ctrlKey || event.metaKey)) void this.check();
    });

    // Properties that were set before the element was defined hide its accessors.
    this.options ??= undefined;
    for (const name of ACCESSORS) {
      if (!Object.hasOwn(this, name)) continue;
      const value = this[name];
      delete this[name];
      Object.assign(this, { [name]: value });
    }
  }

  /** What to grade against: a `GradeInput` without its answer, and a `hint`. It overrides the markup. */
  get input(): QuestionInput | undefined {
    return this.#input;
  }
  set input(input: QuestionInput | undefined) {
    // Frameworks set an equal object at each render, which must not clear the verdict.
    const changed = JSON.stringify(input) !== JSON.stringify(this.#input);
    this.#input = input;
    if (changed) this.#begin();
  }

  /** Texts to use in place of the built-in ones, which are German or English by `lang`. */
  get strings(): Strings {
    return stringsFor(nearestLanguage(this), this.#strings);
  }
  set strings(strings: Partial<ShortAnswerStrings> | undefined) {
    this.#strings = { ...strings };
    this.#render();
  }

  /** Whether the learner may ask for the model answer. It reflects `show-key`. */
  get showKey(): boolean {
    return this.hasAttribute('show-key');
  }
  set showKey(show: boolean) {
    this.toggleAttribute('show-key', Boolean(show));
  }

  /** The learner's answer. Changing it clears the grade. */
  get value(): string {
    return this.#view.textarea.value;
  }
  set value(value: string) {
    if (value === this.value) return;
    this.#view.textarea.value = value ?? '';
    this.#enter({ name: 'idle' });
  }

  /** The grade on show. Set it, after `value`, to show a saved one. */
  get grade(): Grade | undefined {
    return this.#state.name === 'graded' ? this.#state.grade : undefined;
  }
  set grade(grade: Grade | undefined) {
    if (grade !== this.grade) this.#enter(grade ? { name: 'graded', grade } : { name: 'idle' });
  }

  /** The mark that the learner gave this answer. Set it, after `grade`, to show a saved one. */
  get selfMark(): SelfMark | undefined {
    return verdictIn(this.#state)?.selfMark;
  }
  set selfMark(selfMark: SelfMark | undefined) {
    const graded = verdictIn(this.#state);
    if (!graded || (selfMark ?? undefined) === graded.selfMark) return;
    this.#checking?.abort();
    this.#state = { ...graded, selfMark: selfMark ?? undefined };
    this.#open({ ...this.#opened, marking: false });
  }

  get form(): HTMLFormElement | null {
    return this.#internals.form;
  }

  get validity(): ValidityState {
    return this.#internals.validity;
  }

  /**
   * Grades the answer, as the button does. It resolves to `undefined` if the answer changes
   * meanwhile, or if it fires `grade-error`.
   */
  async check(): Promise<Grade | undefined> {
    this.#enter({ name: 'busy' });
    const { signal } = (this.#checking = new AbortController());
    const show = (state: State) => {
      signal.throwIfAborted();
      this.#state = state;
      this.#render();
    };
    const onProgress = ({ phase, done, total }: Progress) => {
      const downloaded = phase === 'download' && done < total ? done / total : undefined;
      if (!signal.aborted) show({ name: 'busy', downloaded });
    };
    const input = { ...this.#question(), answer: this.value };
    try {
      const ruled = checkAnswer(input);
      const grader = ruled ? undefined : await sharedGrader(this.#options(), onProgress);
      const grade = ruled ?? (await grader!.grade(input, { signal }));
      show({ name: 'graded', grade });
      this.#fire('grade', grade);
      // Weights cost several grades, so they follow the verdict, which stands without them.
      if (this.hasAttribute('show-weights')) {
        grader
          ?.explain(input, { signal })
          .then(({ weights }) => show({ name: 'graded', grade, weights }))
          .catch(() => {});
      }
      return grade;
    } catch (error) {
      if (!signal.aborted) this.#fail(error);
      return undefined;
    }
  }

  connectedCallback(): void {
    this.#render();
  }

  attributeChangedCallback(name: string, before: string | null, now: string | null): void {
    const rephrased = QUESTION_ATTRIBUTES.includes(name) && before !== null && before !== now;
    if (rephrased) this.#begin();
    else if (name === 'show-key' && now === null) this.#open({ hint: this.#opened.hint });
    else this.#render();
  }

  formResetCallback(): void {
    this.value = '';
    this.#begin();
  }

  formDisabledCallback(disabled: boolean): void {
    this.#view.disable(disabled);
  }

  formStateRestoreCallback(state: unknown): void {
    if (typeof state === 'string') this.value = state;
  }

  #question(): QuestionInput {
    return { ...readQuestion(this), ...this.#input };
  }

  #options(): ModelOptions {
    return { ...readOptions(this), ...this.options };
  }

  #fire(type: string, detail: unknown): boolean {
    const cancelable = type === 'grade-error';
    return this.dispatchEvent(
      new CustomEvent(type, { detail, bubbles: true, composed: true, cancelable }),
    );
  }

  /** "Try again" leaves the verdict up: it goes with the first edit, when it stops being true. */
  #onButton(): void {
    if (this.#state.name === 'busy') return;
    if (!verdictIn(this.#state)) return void this.check();
    this.#open({ hint: this.#opened.hint });
    this.#view.textarea.focus();
  }

  #onStep(action: Step['action']): void {
    if (action === 'unmark') return this.#onMark(undefined);
    const before = this.#opened;
    const key = before.key || action === 'key' || (action === 'mark' && this.showKey);
    try {
      this.#open({ hint: before.hint || action === 'hint', key, marking: action === 'mark' });
    } catch (error) {
      this.#opened = before;
      return this.#fail(error);
    }
    this.#view[action === 'hint' ? 'hint' : 'key'].focus();
    if (action === 'hint') this.#fire('show-help', 'hint');
    else if (key && !before.key) this.#fire('show-help', 'key');
  }

  #onMark(mark: SelfMark | undefined): void {
    this.selfMark = mark;
    this.#view.button.focus();
    this.#fire('self-mark', mark);
  }

  #fail(error: unknown): void {
    this.#enter({ name: 'error' });
    if (this.#fire('grade-error', error)) console.error(error);
  }

  #open(opened: Opened): void {
    this.#opened = opened;
    this.#render();
  }

  /** Changes the state, and drops any check that is under way. Only the hint stays open. */
  #enter(state: State): void {
    this.#checking?.abort();
    this.#state = state;
    this.#open({ hint: this.#opened.hint });
  }

  /** Starts on a question, with no help shown. */
  #begin(): void {
    this.#opened = {};
    this.#enter({ name: 'idle' });
  }

  #render(): void {
    const { textarea } = this.#view;
    const input = this.#question();
    const { strings } = this;
    this.#view.show({
      state: this.#state,
      opened: this.#opened,
      input,
      answer: this.value,
      strings,
      language: nearestLanguage(this),
      mayShowKey: this.showKey,
      maySelfMark: !this.hasAttribute('no-self-mark'),
    });
    textarea.spellcheck = !input.strict;
    textarea.required = this.hasAttribute('required');
    const valueMissing = textarea.required && !this.value.trim();
    // jsdom, under which users test their pages, has neither.
    this.#internals.setFormValue?.(this.value);
    this.#internals.setValidity?.({ valueMissing }, strings.blank, textarea);
  }
}
