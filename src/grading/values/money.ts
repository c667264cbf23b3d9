/** Amounts of money: "£3.50", "350p", "12 euros and 40 cents", "$1.2m". */

import type { Passage } from '../../text/passage.js';
import { compareQuantities, readQuantity } from '../../text/quantity.js';
import { conflict, match } from '../finding.js';
import type { Setting } from '../read/task.js';
import { soleValue } from './frame.js';
import type { Found, Kind } from './kind.js';
import { hasCue, hasNumber, inNotation, matchAt, scan } from './words.js';

interface Money {
  /** As written, so 75 for "75p". */
  figure: number;
  /** A currency's sign, `p` or `¢`; empty for a bare number. */
  sign: string;
}

const SIGN_BEFORE = /(-?)([£$€¥₹₣]) ?/y;
const SIGN_AFTER = / ?([£$€¥₹₣¢]|p\b)/y;
/** "£3 50", "3 pounds 50p"; and "£3.50p", whose "p" adds nothing. */
const HUNDREDTHS = / ?(\d\d?)(?: ?(?:¢|p\b))?(?![a-z\d]|[.,]\d| ?[£$€])| ?(?:¢|p\b)/y;
/** From here on, an amount may have been rounded. */
const LARGE = 10_000;
const HALF_CENT = 0.005;

const isHundredth = (sign: string): boolean => sign === 'p' || sign === '¢';
const amountOf = ({ figure, sign }: Money): number => (isHundredth(sign) ? figure / 100 : figure);

function readMoney(text: string, at: number, { style }: Setting) {
  const before = matchAt(SIGN_BEFORE, text, at);
  const number = readQuantity(text, at + (before?.[0].length ?? 0), style);
  if (!number || number.quantity.unit || number.quantity.ordinal) return undefined;
  const after = before ? null : matchAt(SIGN_AFTER, text, number.end);
  const sign = before?.[2] ?? after?.[1] ?? '';
  const end = number.end + (after?.[0].length ?? 0);
  const { value } = number.quantity;

  const rest = sign && !isHundredth(sign) ? matchAt(HUNDREDTHS, text, end) : null;
  if (rest && !rest[1] === Number.isInteger(value) && !/[.,]00$/.test(text.slice(0, end))) {
    // "£350p" has two readings, and "£3.50 20" two amounts.
    return rest[1] ? { value: { figure: value, sign }, end } : undefined;
  }
  const figure = (before?.[1] ? -1 : 1) * (value + Number(rest?.[1] ?? 0) / 100);
  return { value: { figure, sign }, end: end + (rest?.[0].length ?? 0) };
}

function findMoney({ text }: Passage, setting: Setting): Found<Money>[] {
  const written = inNotation(text, 'money', setting);
  return scan(written, (at) => readMoney(written.text, at, setting));
}

/** Pence are a pound's, and cents any other currency's. */
function sameCurrency(a: string, b: string): boolean {
  const isSterling = (sign: string) => sign === '£' || sign === 'p';
  return isHundredth(a) || isHundredth(b) ? isSterling(a) === isSterling(b) : a === b;
}

export const MONEY: Kind<Money> = {
  name: 'money',
  read(key, setting, stated) {
    if (!hasNumber(key)) return undefined;
    const money = soleValue(key, findMoney(key, setting), setting);
    if (!money || stated) return money;
    // "5 pounds" may be a weight, "2p" an orbital and "100 C" a temperature.
    const unclear = /pound|\d ?[pc]\b/i.test(key.text) && !/[£$€]|pence|\d\dp/.test(key.text);
    return money.sign && (!unclear || (hasCue('money', setting) && !/C/.test(key.text)))
      ? money
      : undefined;
  },
  find: (text, _, setting) => findMoney(text, setting),
  compare(key, given, setting) {
    const tolerance = amountOf({ ...key, figure: setting.input.tolerance ?? 0 });
    const near = (amount: number) => Math.abs(amount - amountOf(key)) < tolerance + HALF_CENT / 10;
    if (!given.sign) {
      const named = hasCue('money', setting) || !key.sign;
      if (near(amountOf({ ...given, sign: key.sign })))
        return match('same-number', { unsure: !named });
      // "350" for £3.50, or "0.85" for 85 cents.
      if (near(given.figure) || near(given.figure / 100)) return undefined;
    } else if (near(amountOf(given))) {
      const same = !key.sign || sameCurrency(key.sign, given.sign);
      return same ? match('same-number') : conflict('wrong-unit');
    } else if (given.figure === key.figure) return conflict('wrong-unit');

    const [wanted, amount] = [amountOf(key), amountOf(given)];
    const number = (value: number) => ({ value, ordinal: false, spelled: false, ambiguous: false });
    const rounded =
      Math.abs(wanted - amount) <= HALF_CENT ||
      (wanted >= LARGE && compareQuantities(number(wanted), number(amount)) === 'unclear');
    // Another currency may be worth the same.
    const exchanged = key.sign && given.sign && !sameCurrency(key.sign, given.sign);
    return rounded && !tolerance
      ? undefined
      : conflict('wrong-number', { unsure: Boolean(exchanged) });
  },
  notation: ({ sign }) => (isHundredth(sign) ? 'hundredths' : 'whole'),
};
