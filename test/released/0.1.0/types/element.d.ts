import type { GradeInput } from './gradelet.js';
import type { GraderOptions } from './gradelet.js';
import type { Grade } from './gradelet.js';
declare class ShortAnswerElement extends Base {
  #private;
  static readonly formAssociated = true;
  static readonly observedAttributes: string[];
  options: ModelOptions | undefined;
  constructor();
  get input(): QuestionInput | undefined;
  set input(input: QuestionInput | undefined);
  get strings(): ShortAnswerStrings;
  set strings(strings: Partial<ShortAnswerStrings> | undefined);
  get value(): string;
  set value(value: string);
  get grade(): Grade | undefined;
  set grade(grade: Grade | undefined);
  get form(): HTMLFormElement | null;
  get validity(): ValidityState;
  check(): Promise<Grade | undefined>;
  connectedCallback(): void;
  attributeChangedCallback(
    name: string,
    before: string | null,
    now: string | null,
  ): void;
  formResetCallback(): void;
  formDisabledCallback(disabled: boolean): void;
  formStateRestoreCallback(state: unknown): void;
}
interface ShortAnswerStrings {
  label: string;
  placeholder: string;
  check: string;
  retry: string;
  downloading: string;
  checking: string;
  correct: string;
  partial: string;
  contradictory: string;
  irrelevant: string;
  'non-domain': string;
  unsure: string;
  blank: string;
  error: string;
  wordsFor: string;
  wordsAgainst: string;
}
declare const Base: {
  new (): HTMLElement;
  prototype: HTMLElement;
};
type ModelOptions = Omit<GraderOptions, 'signal' | 'onProgress'>;
type QuestionInput = Omit<GradeInput, 'answer'>;
export { ShortAnswerElement, ShortAnswerStrings };
