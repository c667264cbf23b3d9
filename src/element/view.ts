/** The element's shadow tree, and how each scene looks. */

import type { SelfMark } from '../grading/standing.js';
import { ignoreDoubleTaps } from './double-taps.js';
import { nextSteps, type Scene, type Step, verdictIn } from './flow.js';
import { highlightWords } from './highlight-words.js';
import { keyView } from './key-view.js';
import { make } from './make.js';
import { statusOf, statusView } from './status-view.js';
import { styleSheet } from './styles.js';

interface Listeners {
  onButton(): void;
  onStep(action: Step['action']): void;
  onMark(mark: SelfMark): void;
}

export class View {
  readonly textarea = make('textarea', { id: 'answer', part: 'input', rows: '2', dir: 'auto' });
  readonly button = make('button', { type: 'button', 'aria-describedby': 'question' });
  readonly hint = make('div', { part: 'hint', tabindex: '-1' });
  readonly key = make('div', { part: 'key', tabindex: '-1' });
  readonly #question = make('slot', { name: 'question' });
  // A tap on what can't take focus would give it to the text box, and raise a phone's keyboard.
  readonly #status = make('div', { role: 'status', part: 'status', tabindex: '-1' });
  readonly #progress = make('progress', { part: 'progress' });
  readonly #words = make('div', { part: 'words', tabindex: '-1' });
  readonly #steps = make('div', { class: 'steps' });
  /** What each region was last drawn from. */
  readonly #drawn = new Map<Element, string>();
  #disabled = false;

  constructor(
    private readonly root: ShadowRoot,
    private readonly listeners: Listeners,
  ) {
    root.adoptedStyleSheets = [styleSheet()];
    root.append(
      make('label', { id: 'question', for: 'answer', part: 'question' }, this.#question),
      this.textarea,
      this.#status,
      this.#progress,
      this.#words,
      this.hint,
      this.key,
      make('div', { part: 'bar' }, this.button, this.#steps),
    );
    this.button.addEventListener('click', listeners.onButton);
    ignoreDoubleTaps(root);
  }

  show(scene: Scene): void {
    const { state, opened, input, strings } = scene;
    const graded = verdictIn(state);
    const steps = nextSteps(scene);
    const retry = graded || state.name === 'error';
    const failed = graded ? (graded.selfMark ?? graded.grade).score < 1 : true;
    const leads = failed && !opened.marking && !steps.some((it) => it.weight === 'primary');
    this.#question.textContent = input.question || strings.label;
    this.textarea.placeholder = strings.placeholder;
    this.button.textContent = retry ? strings.retry : strings.check;
    this.button.setAttribute(
      'part',
      `button ${retry ? 'retry' : 'check'}${leads ? ' primary' : ''}`,
    );
    // A disabled button would drop the keyboard's focus.
    this.button.setAttribute('aria-disabled', String(state.name === 'busy'));

    const downloaded = state.name === 'busy' ? state.downloaded : undefined;
    this.#progress.hidden = downloaded === undefined;
    this.#progress.value = downloaded ?? 0;
    this.#progress.setAttribute('aria-label', strings.downloading);

    const status = statusOf(scene);
    const hint = opened.hint && failed && input.hint;
    this.#words.replaceChildren(...highlightWords(scene));
    this.#draw(this.#status, status, () => (status ? statusView(status) : []));
    this.#draw(this.hint, [hint, strings.hint], () =>
      hint ? [make('p', { class: 'heading' }, strings.hint), make('p', { dir: 'auto' }, hint)] : [],
    );
    const panel = (opened.key || opened.marking) && [
      opened,
      input,
      graded?.grade,
      graded?.selfMark,
      strings,
    ];
    this.#draw(this.key, panel, () => keyView(scene, this.listeners.onMark));
    this.#draw(this.#steps, [steps, strings], () => steps.map((it) => this.#stepButton(it, scene)));
    this.disable(this.#disabled);
  }

  disable(disabled: boolean): void {
    this.#disabled = disabled;
    for (const control of this.root.querySelectorAll('textarea, button, input')) {
      control.toggleAttribute('disabled', disabled);
    }
  }

  #stepButton({ action, text, weight }: Step, { strings }: Scene): Node {
    const part = `button ${action === 'hint' || action === 'key' ? 'show-' : ''}${action} ${weight}`;
    const attributes = { type: 'button', part, 'aria-describedby': 'question' };
    const button = make('button', attributes, strings[text]);
    button.addEventListener('click', () => this.listeners.onStep(action));
    return button;
  }

  /** A region is touched only when it has news: else it would lose focus, or be read out again. */
  #draw(region: Element, source: unknown, content: () => (Node | string)[]): void {
    const news = JSON.stringify([source]);
    if (news === this.#drawn.get(region)) return;
    region.replaceChildren(...content());
    this.#drawn.set(region, news);
  }
}
