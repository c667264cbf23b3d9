/** Lists, ordered or not; the words for several gaps in one box; word equations. */

import { withoutArticles } from '../../../languages/grammar.js';
import { hasPhrase } from '../../../languages/index.js';
import { isA, isFunctionWord, isNegation } from '../../../languages/word-classes.js';
import type { Term } from '../../../text/passage.js';
import { conflict, match, type Finding } from '../../finding.js';
import type { Setting } from '../../read/task.js';
import { MATCHES } from '../../reasons.js';
import { isOwnWord } from '../frame.js';
import type { Kind } from '../kind.js';
import { isListed } from '../words.js';
import { findItems, splitItems, withNumbersApart, withoutNumbering, type Item } from './items.js';

interface List {
  items: Item[];
  /** The key itself shows an order, with arrows or "then". */
  steps: boolean;
  /** It is surely a list: commas alone also join "Paris, France". */
  certain: boolean;
  /** Each item is a thing of its own: two phrases with "and" are often one idea, or one name. */
  counted: boolean;
}

interface Given {
  found: Item[];
  /** It has words of its own, which may stand for a missing item, or deny or reorder one. */
  unread: boolean;
  /** It is a word equation, with an item on the wrong side. */
  crossed: boolean;
}

const GAP = /_{2,}|\.{4,}|…+|\[ ?\]/g;
/** "___ and ___": either word fits either gap. */
const TWIN_GAPS = /^[^_]*(_+(,? \p{L}{3}|,|) )+_+[^_]*$/u;
const SEPARATOR = /^[-→⟶➔➜⇒>=+/|)&]$/;

/** Whether the question shows that the order of the items may be what it asks for. */
function mayAskForOrder(items: Item[], { question: { terms } }: Setting): boolean {
  // "Name the largest and the smallest", "from egg to adult".
  const glosses = terms.map((term) => term.gloss);
  const fromTo = glosses.includes('from') && glosses.lastIndexOf('to') > glosses.indexOf('from');
  if (glosses.includes('and') || fromTo) return true;
  // It gives all the items itself, in another order than the key.
  const places = items.map((item) => terms.findIndex((term) => term.root === item.terms[0]!.root));
  return !places.includes(-1) && places.some((place, at) => place < (places[at - 1] ?? 0));
}

function judgeOrder(key: List, found: Item[], setting: Setting): Finding {
  const rank = MATCHES.indexOf('reordered-list');
  const firsts = [...new Set(found)];
  if (firsts.every((item, at) => item.step >= (firsts[at - 1]?.step ?? 0)))
    return match('same-words', { rank });
  const stated = setting.input.expect?.ordered;
  const twins = TWIN_GAPS.test(setting.question.text) && !key.steps;
  if (stated ?? (key.steps || (setting.expects.ordered && !twins))) return conflict('wrong-order');
  const unsure = stated === undefined && (!key.certain || mayAskForOrder(key.items, setting));
  return match('reordered-list', { unsure });
}

/** Whether a term outside the items only joins or frames them. */
function isIdle(term: Term, setting: Setting): boolean {
  if (term.kind === 'symbol') return SEPARATOR.test(term.text) || !/[<←*×÷^%]/.test(term.text);
  if (
    isNegation(term) ||
    isA('hedge', term) ||
    term.gloss === 'than' ||
    isListed('reordering', term, setting)
  )
    return false;
  if (isListed('counting', term, setting) || isFunctionWord(term)) return true;
  // Where the question offers things to choose from, its words are items too.
  const offers =
    setting.question.terms.some((it) => isA('offering', it)) ||
    /[:,].*,/.test(setting.question.text);
  return !isOwnWord(term, setting) && !(offers && setting.asked.has(term.root));
}

/** Whether a "<" or ">" is true of the numbers on its two sides. */
function comparesTruly(sign: Term, terms: readonly Term[]): boolean {
  const at = terms.findIndex((term) => term.start === sign.start);
  const [left = NaN, right = NaN] = [terms[at - 1], terms[at + 1]].map((it) => it?.quantity?.value);
  return sign.text === '<' ? left < right : left > right;
}

function crossesArrow({ items }: List, terms: Term[], setting: Setting): boolean {
  const arrow = terms.findIndex((term) => /^[→⟶➔➜⇒>=]$/.test(term.text));
  if (arrow < 0 || items.length < 3 || items.at(-1)!.step !== 1) return false;
  return [terms.slice(0, arrow), terms.slice(arrow)].some(
    (side, step) =>
      findItems(
        items.filter((item) => item.step === step),
        side,
        setting,
      ).found.length < findItems(items, side, setting).found.length,
  );
}

export const LIST: Kind<List, Given> = {
  name: 'list',
  read(key, setting, stated) {
    const { question, input } = setting;
    const gaps = question.text.match(GAP)?.length ?? 0;
    // A bracket holds a remark or a point's coordinates, and ">" between numbers compares them.
    if (/\((?!\w\))|^[^,;]*\d ?>/.test(key.text)) return undefined;
    const list = splitItems(withNumbersApart(key, setting), gaps, stated);
    if (!list) return undefined;
    const { length } = list.items;
    const isNumeric = key.terms.some((term) => term.quantity);
    const said = stated || input.expect?.ordered !== undefined || list.steps || gaps === length;
    const counted = said || question.terms.some((term) => term.quantity?.value === length);
    const certain =
      said ||
      /;/.test(key.text) ||
      key.terms.some((term) => term.gloss === 'and') ||
      hasPhrase('list', question.text) ||
      (counted && !isNumeric);
    return { ...list, certain, counted: certain && (counted || length > 2) };
  },
  find(answer, key, setting) {
    const text = withNumbersApart(answer, setting);
    const isNumeric = key.items.some((item) => item.terms.some((term) => term.quantity));
    const terms = withoutNumbering(text, !isNumeric);
    const hasArticles = key.items.some((item) => item.terms.every(isFunctionWord));
    const { found, rest } = findItems(
      key.items,
      hasArticles ? terms : withoutArticles(terms),
      setting,
    );
    const isStray = (term: Term) =>
      isNumeric && /^[<>]$/.test(term.text) && !/[-=]/.test(text.text[term.start - 1] ?? '')
        ? !comparesTruly(term, terms)
        : !isIdle(term, setting);
    const strays = rest.filter(isStray);
    // A sentence that has every item in order, and no item besides, is the model's to read.
    const standsAlone = (term: Term) => {
      const at = text.terms.findIndex((it) => it.start === term.start);
      const opens =
        at === 0 || term.pause !== '' || /^(and|or|\W)$/.test(text.terms[at - 1]!.gloss);
      return (
        opens &&
        text.terms.slice(at + 1, at + 3).every((it) => !isFunctionWord(it) || it.gloss === 'and')
      );
    };
    const inOrder =
      found.length === key.items.length && found.every((item, at) => item === key.items[at]);
    const complete = new Set(found).size === key.items.length;
    const isProse =
      strays.length > 0 &&
      !strays.some(standsAlone) &&
      (inOrder || (complete && !key.steps && !setting.expects.ordered));
    const crossed = crossesArrow(key, terms, setting);
    if (found.length === 0 || isProse || (!key.counted && !complete)) return [];
    return [
      { start: 0, end: answer.text.length, value: { found, unread: strays.length > 0, crossed } },
    ];
  },
  compare(key, { found, unread, crossed }, setting) {
    if (unread) return undefined;
    const share = new Set(found).size / key.items.length;
    if (crossed) return conflict('wrong-order');
    if (share === 1) return judgeOrder(key, found, setting);
    const { question, expects } = setting;
    const asksForFewer =
      expects.count &&
      question.terms.some((term) => (term.quantity?.value ?? Infinity) < key.items.length);
    return !key.steps && (asksForFewer || expects.open || expects.fewer)
      ? undefined
      : conflict('incomplete-list', { share });
  },
  isWording: true,
};
