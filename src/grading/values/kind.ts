/** What each kind of value offers. A new kind is one file that exports a `Kind`, and a name in `kinds.ts`. */

import type { Range } from '../../text/clean-text.js';
import type { Passage } from '../../text/passage.js';
import type { Finding } from '../finding.js';
import type { Setting } from '../read/task.js';
import type { KeyKind } from '../types.js';

/** A value, and where it stands in a text. */
export interface Found<Value> extends Range {
  value: Value;
}

/** `Value` is what a key is read as, and `Given` what an answer is. */
export interface Kind<Value, Given = Value> {
  name: KeyKind;
  /**
   * The value that a key is, or `undefined` if it isn't of this kind.
   *
   * @param stated The author named this kind, so a key that could be of another is read too.
   */
  read(key: Passage, setting: Setting, stated: boolean): Value | undefined;
  /** The values of this kind in a text, in order and apart. The key's helps to read what is unclear. */
  find(text: Passage, key: Value, setting: Setting): Found<Given>[];
  /** `undefined` where the values can't settle it. */
  compare(key: Value, given: Given, setting: Setting): Finding | undefined;
  /** How a value is written, where a question may ask to turn one notation into another. */
  notation?(value: Value | Given): string;
  /**
   * Whether other words may rightly stand for this value, as for a name or a list. Then the rules
   * for words have the first say, and the model's grade of what no reader knows may be sure.
   */
  isWording?: boolean;
}
