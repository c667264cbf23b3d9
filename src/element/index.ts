import { ShortAnswerElement } from './short-answer.js';

export { ShortAnswerElement };
export type { SelfMark } from '../grading/standing.js';
export type { ShortAnswerStrings } from './strings.js';

declare global {
  interface HTMLElementTagNameMap {
    'short-answer': ShortAnswerElement;
  }
}

if (typeof customElements !== 'undefined' && !customElements.get('short-answer')) {
  customElements.define('short-answer', ShortAnswerElement);
}
