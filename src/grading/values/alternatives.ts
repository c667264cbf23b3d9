/** Keys that join alternatives with "or": any one of them is enough. */

import { withoutArticles } from '../../languages/grammar.js';
import { isA, isContent, isFunctionWord, isNegation } from '../../languages/word-classes.js';
import { rangeOf, splitTerms, type Passage, type Term } from '../../text/passage.js';
import type { Setting } from '../read/task.js';
import { isListed } from './words.js';

const MAX_ALTERNATIVES = 8;
const MAX_TERMS = 8;

/** Whether the "or" parts whole answers, and not two words of one: "it gets hotter or colder". */
function standApart(parts: Term[][], key: Passage, { expects }: Setting): boolean {
  const isShouted = /\p{Ll}.* (OR|ODER) /u.test(key.text);
  if (isShouted) return true;
  const cores = parts.map(withoutArticles);
  const [first, last] = [cores[0]!, cores.at(-1)!];
  const isName = (part: Term[]) => part.length <= 3 && part.every(isContent);
  const isParallel = cores.every((part) => part.length > 1 && part[0]!.root === first[0]!.root);
  // "Red or white blood cells" shares its noun, "opens or closes the circuit" its object, and
  // "no air or water" its denial.
  const hasObject = parts.length === 2 && last.slice(1).some((term) => term.article);
  const sharesEnd = first.length === 1 && (last.length > 2 || hasObject) && isName(last);
  const sharesStart = first.slice(0, -1).some((term) => isNegation(term) || isFunctionWord(term));
  if (isParallel) return true;
  if (sharesEnd || (sharesStart && cores[1]!.length < first.length - 1) || isNegation(first[0]!))
    return false;
  return (
    cores.every(isName) ||
    parts.length > 2 ||
    expects.open ||
    key.terms.some((it) => it.gloss === 'or' && it.pause)
  );
}

/** "platypus" and "echidna" for "platypus or echidna"; the key alone if it offers no such choice. */
export function orForms(key: Passage, setting: Setting): string[] {
  const whole = [key.text];
  const isOr = (term: Term) => term.gloss === 'or';
  const lastOr = key.terms.findLastIndex(isOr);
  if (lastOr < 1 || /[(;:]|\. /.test(key.text) || key.terms.some((term) => term.gloss === 'and'))
    return whole;
  if (key.terms.slice(lastOr + 2).some((term) => term.pause)) return whole;
  const parts = splitTerms(key.terms, (term) => isOr(term) || term.pause !== '')
    .map((part) => part.filter((term, at) => !(at === 0 && isA('hedge', term))))
    .filter((part) => part.length > 0);
  // "5 or more" and "true or false" are one thing each.
  const isAnswer = (part: Term[]) =>
    part.length <= MAX_TERMS &&
    part.some((term) => isContent(term) || term.text === 'A') &&
    !isA('vague', part[0]) &&
    !(part.length === 1 && isListed('shift', part[0]!, setting));
  if (parts.length < 2 || parts.length > MAX_ALTERNATIVES || !parts.every(isAnswer)) return whole;
  if (!standApart(parts, key, setting)) return whole;
  const texts = parts.map(rangeOf).map(({ start, end }) => key.text.slice(start, end));
  // "7 or 8 days".
  const unit = /^[\d.,]+( ?\D+)$/.exec(texts.at(-1)!)?.[1] ?? '';
  return texts.map((text) => (/^[\d.,]+$/.test(text) ? text + unit : text));
}
