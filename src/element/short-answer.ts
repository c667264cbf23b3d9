import { checkAnswer, type Grade, type GraderError, type Progress } from '../index.js';
import { nearestLanguage, type QuestionInput, readOptions, readQuestion } from './read-markup.js';
import { type ModelOptions, sharedGrader } from './shared-grader.js';
import { ENGLISH, GERMAN, type ShortAnswerStrings } from './strings.js';
import { type State, View } from './view.js';

declare global {
  interface GlobalEventHandlersEventMap {
    grade: CustomEvent<Grade>;
    'grade-error': CustomEvent<GraderError>;
  }
}

/** A server has no `HTMLElement`, and must still be able to import this. */
const Base = globalThis.HTMLElement ?? (class {} as typeof HTMLElement);

const QUESTION_ATTRIBUTES = ['question', 'reference', 'strict', 'literal', 'tolerance'];

/**
 * `<short-answer>`: a question, a text box and the verdict. It takes part in forms as a textarea
 * does, and fires `grade` with the `Grade` as its `detail`.
 *
 * @example
 * // <short-answer question="Why does ice float?" reference="It is less dense than water."></short-answer>
 * document.addEventListener('grade', ({ detail }) => console.log(detail.score));
 */
export class ShortAnswerElement extends Base {
  static readonly formAssociated = true;
  static readonly observedAttributes = [...QUESTION_ATTRIBUTES, 'required', 'lang'];

  /** Which model to use, and where it is. Elements with equal options share one. */
  declare options: ModelOptions | undefined;

  readonly #internals = this.attachInternals();
  readonly #view = new View(this.attachShadow({ mode: 'open', delegatesFocus: true }));
  #input: QuestionInput | undefined;
  #strings: Partial<ShortAnswerStrings> | undefined;
  #state: State = { name: 'idle' };
  #checking?: AbortController;

  constructor() {
    super();
    const { textarea, button } = this.#view;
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
    button.addEventListener('click', () => {
      if (this.#state.name === 'busy') return;
      if (!this.grade || this.grade.reasons.includes('blank')) return void this.check();
      this.#enter({ name: 'idle' });
      textarea.focus();
    });

    // Properties that were set before the element was defined hide its accessors.
    this.options ??= undefined;
    for (const name of ['input', 'strings', 'value', 'grade'] as const) {
      if (!Object.hasOwn(this, name)) continue;
      const value = this[name];
      delete this[name];
      Object.assign(this, { [name]: value });
    }
  }

  /** What to grade against: a `GradeInput` without its answer. It overrides the markup. */
  get input(): QuestionInput | undefined {
    return this.#input;
  }
  set input(input: QuestionInput | undefined) {
    // Frameworks set an equal object at each render, which must not clear the verdict.
    const changed = JSON.stringify(input) !== JSON.stringify(this.#input);
    this.#input = input;
    if (changed) this.#enter({ name: 'idle' });
  }

  /** Texts to use in place of the built-in ones, which are German or English by `lang`. */
  get strings(): ShortAnswerStrings {
    return { ...(/^de\b/i.test(nearestLanguage(this)) ? GERMAN : ENGLISH), ...this.#strings };
  }
  set strings(strings: Partial<ShortAnswerStrings> | undefined) {
    this.#strings = { ...strings };
    this.#render();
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
    const input = { ...readQuestion(this), ...this.#input, answer: this.value };
    try {
      const ruled = checkAnswer(input);
      const grader = ruled ? undefined : await sharedGrader(this.#options(), onProgress);
      const grade = ruled ?? (await grader!.grade(input, { signal }));
      show({ name: 'graded', grade });
      this.#fire('grade', grade);
      // Highlights cost several grades, so they follow the verdict, which stands without them.
      grader
        ?.explain(input, { signal })
        .then(({ weights }) => show({ name: 'graded', grade, weights }))
        .catch(() => {});
      return grade;
    } catch (error) {
      if (signal.aborted) return undefined;
      show({ name: 'error' });
      if (this.#fire('grade-error', error)) console.error(error);
      return undefined;
    }
  }

  connectedCallback(): void {
    this.#render();
  }

  attributeChangedCallback(name: string, before: string | null, now: string | null): void {
    const rephrased = QUESTION_ATTRIBUTES.includes(name) && before !== null && before !== now;
    if (rephrased) this.#enter({ name: 'idle' });
    else this.#render();
  }

  formResetCallback(): void {
    this.value = '';
    this.grade = undefined;
  }

  formDisabledCallback(disabled: boolean): void {
    this.#view.textarea.disabled = this.#view.button.disabled = disabled;
  }

  formStateRestoreCallback(state: unknown): void {
    if (typeof state === 'string') this.value = state;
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

  /** Changes the state, and drops any check that is under way. */
  #enter(state: State): void {
    this.#checking?.abort();
    this.#state = state;
    this.#render();
  }

  #render(): void {
    const { textarea } = this.#view;
    const { question, strict } = { ...readQuestion(this), ...this.#input };
    const { strings } = this;
    this.#view.show(this.#state, question, strings);
    textarea.spellcheck = !strict;
    textarea.required = this.hasAttribute('required');
    const valueMissing = textarea.required && !this.value.trim();
    // jsdom, under which users test their pages, has neither.
    this.#internals.setFormValue?.(this.value);
    this.#internals.setValidity?.({ valueMissing }, strings.blank, textarea);
  }
}
