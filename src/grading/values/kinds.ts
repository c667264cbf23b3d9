import { ALGEBRA } from './algebra/index.js';
import { BOOLEAN } from './boolean.js';
import { CHEMISTRY } from './chemistry/index.js';
import { CHOICE } from './choice.js';
import { CODE } from './code/index.js';
import { CONTRACTION } from './contraction.js';
import { DATE } from './date.js';
import { KANA_WORD } from './kana.js';
import type { Kind } from './kind.js';
import { LIST } from './list/index.js';
import { MONEY } from './money.js';
import { NAME } from './name.js';
import { NUMBER } from './number.js';
import { RANGE } from './range.js';
import { TIME_OF_DAY } from './time.js';

/** The first that reads a key gives it its kind, so the more particular stand first. */
export const KINDS: Kind<unknown, unknown>[] = [
  CHOICE,
  BOOLEAN,
  CODE,
  DATE,
  RANGE,
  TIME_OF_DAY,
  MONEY,
  CHEMISTRY,
  ALGEBRA,
  NUMBER,
  NAME,
  LIST,
  KANA_WORD,
  CONTRACTION,
];
