/** The element's shadow tree, and how each state looks. */

import type { Explanation, Grade } from '../index.js';
import { highlightWords } from './highlight-words.js';
import { make } from './make.js';
import type { ShortAnswerStrings } from './strings.js';
import { styleSheet } from './styles.js';

export type State =
  | { name: 'idle' | 'error' }
  | { name: 'busy'; downloaded?: number }
  | { name: 'graded'; grade: Grade; weights?: Explanation['weights'] };

type Verdict = [part: string, icon: string, text: keyof ShortAnswerStrings];

function verdictOf(state: State): Verdict | undefined {
  if (state.name === 'error') return ['error', '!', 'error'];
  if (state.name === 'busy') {
    return ['busy', '', state.downloaded === undefined ? 'checking' : 'downloading'];
  }
  if (state.name !== 'graded') return undefined;
  const { label, needsReview, reasons } = state.grade;
  if (reasons.includes('blank')) return ['blank', '', 'blank'];
  if (needsReview) return ['unsure', '?', 'unsure'];
  if (label === 'correct') return [label, '✓', label];
  return label === 'partial' ? [label, '½', label] : ['incorrect', '✕', label];
}

export class View {
  readonly textarea = make('textarea', { id: 'answer', part: 'input', rows: '2', dir: 'auto' });
  readonly button = make('button', { type: 'button', 'aria-describedby': 'question' });
  readonly #question = make('slot', { name: 'question' });
  readonly #status = make('div', { role: 'status', part: 'status' });
  readonly #progress = make('progress', { part: 'progress' });
  readonly #words = make('div', { part: 'words' });
  #announced = '';

  constructor(root: ShadowRoot) {
    root.adoptedStyleSheets = [styleSheet()];
    root.append(
      make('label', { id: 'question', for: 'answer', part: 'question' }, this.#question),
      this.textarea,
      make('div', { part: 'bar' }, this.button, this.#status, this.#progress),
      this.#words,
    );
  }

  show(state: State, question: string | undefined, strings: ShortAnswerStrings): void {
    const verdict = verdictOf(state);
    const retry = verdict && verdict[0] !== 'busy' && verdict[0] !== 'blank';
    this.#question.textContent = question || strings.label;
    this.textarea.placeholder = strings.placeholder;
    this.button.textContent = retry ? strings.retry : strings.check;
    this.button.setAttribute('part', retry ? 'button retry' : 'button check');
    // A disabled button would drop the keyboard's focus.
    this.button.setAttribute('aria-disabled', String(state.name === 'busy'));

    const downloaded = state.name === 'busy' ? state.downloaded : undefined;
    this.#progress.hidden = downloaded === undefined;
    this.#progress.value = downloaded ?? 0;
    this.#progress.setAttribute('aria-label', strings.downloading);

    const graded = state.name === 'graded' ? state : undefined;
    this.#announce(verdict, graded?.grade.feedback ?? [], strings);
    const words = highlightWords(this.textarea.value, graded?.weights ?? [], strings);
    this.#words.replaceChildren(...words);
    this.#words.hidden = words.length === 0;
  }

  /** The live region is touched only when it has news, or it would be read out again. */
  #announce(verdict: Verdict | undefined, feedback: string[], strings: ShortAnswerStrings): void {
    const news = JSON.stringify([verdict, verdict && strings[verdict[2]], feedback]);
    if (news === this.#announced) return;
    this.#announced = news;
    if (!verdict) return this.#status.replaceChildren();
    const [part, sign, text] = verdict;
    const icon = make('span', { part: 'icon', 'aria-hidden': 'true' }, sign);
    const items = feedback.map((line) => make('li', {}, line));
    this.#status.replaceChildren(
      make('p', { part: `verdict ${part}` }, icon, make('span', {}, strings[text])),
      ...(items.length > 0 ? [make('ul', { part: 'feedback' }, ...items)] : []),
    );
  }
}
