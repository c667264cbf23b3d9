import type { Grade } from 'gradelet';
import type { ShortAnswerElement, ShortAnswerStrings } from 'gradelet/element';
import type { Attributes } from 'react';

declare module 'react' {
  namespace JSX {
    interface IntrinsicElements {
      'short-answer': Attributes & {
        input: ShortAnswerElement['input'];
        strings?: Partial<ShortAnswerStrings>;
        ongrade?(event: CustomEvent<Grade>): void;
      };
    }
  }
}
