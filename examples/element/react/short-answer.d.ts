import type { Grade } from 'gradelet';
import type { SelfMark, ShortAnswerElement, ShortAnswerStrings } from 'gradelet/element';
import type { Attributes } from 'react';

declare module 'react' {
  namespace JSX {
    interface IntrinsicElements {
      'short-answer': Attributes & {
        input: ShortAnswerElement['input'];
        strings?: Partial<ShortAnswerStrings>;
        showKey?: boolean;
        'onself-mark'?(event: CustomEvent<SelfMark | null>): void;
        ongrade?(event: CustomEvent<Grade>): void;
      };
    }
  }
}
