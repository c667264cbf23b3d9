/**
 * Names. A surname, initials or a fuller form pass. A name that only shares a word with the key's
 * may be a relative's or another place's, so it is never passed as sure.
 */

import distance from 'leven';

import { valueWords } from '../../languages/index.js';
import { isContent } from '../../languages/word-classes.js';
import { rangeOf, splitTerms, type Passage, type Term } from '../../text/passage.js';
import { conflict, match, type Finding } from '../finding.js';
import type { Setting } from '../read/task.js';
import { isMatch } from '../reasons.js';
import { compareTerms } from '../rules/compare-terms.js';
import { isOwnWord } from './frame.js';
import type { Kind } from './kind.js';
import { hasCue, isListed } from './words.js';

interface Name {
  /** Without titles and designators. "J.K." is two. */
  words: Term[];
  /** Words such as "Mount" that were taken out. */
  designators: string[];
}

interface KeyName extends Name {
  isPerson: boolean;
  isHyphenated: boolean;
}

const MAX_WORDS = 6;
const INITIALS = /^(\p{Lu}\.){2,}$|^[^\P{Lu}AEIOU]{2,3}$/u;

const isCapitalised = (term: Term): boolean => /^(\p{L}')?\p{Lu}/u.test(term.text);
const isInitial = (term: Term): boolean => term.bare.length === 1;

function readName(terms: Term[], setting: Setting, initials = ''): Name {
  const isTitle = (term: Term, at: number) =>
    at < terms.length - 1 && isListed('title', term, setting);
  const first = terms.findIndex((term, at) => !isTitle(term, at) && term.gloss !== 'the');
  const rest = terms.slice(Math.max(first, 0));
  const kept = rest.filter((term) => !isListed('designator', term, setting));
  const words = (kept.length > 0 ? kept : rest).flatMap((term, at, all) => {
    const splits = at < all.length - 1 && (INITIALS.test(term.text) || term.bare === initials);
    return splits
      ? [...term.bare].map((bare) => ({ ...term, text: bare, lower: bare, bare }))
      : term;
  });
  const designators = rest.filter((term) => !kept.includes(term) && term.gloss !== 'the');
  return { words, designators: designators.map((term) => term.bare.replace(/^mt$/, 'mount')) };
}

const isSameWord = (key: Term, given: Term, setting: Setting): boolean =>
  key.lower === given.lower ||
  (given.kind === 'word' && isMatch(compareTerms(key, given, setting, true)));

/** Beside the right surname, an initial, a short form or a slip stands for a given name. */
function isSameGivenName(key: Term, given: Term, setting: Setting): boolean {
  const [a, b] = [key.bare, given.bare];
  if (isInitial(key) || isInitial(given)) return a[0] === b[0];
  if (isSameWord(key, given, setting)) return true;
  if (setting.expects.spelling) return false;
  const groups = valueWords(setting.language).flatMap((it) =>
    it.nicknames.map((group) => group.split(' ')),
  );
  return groups.some(
    (group) => group.includes(a) && group.includes(b) && (group[0] === a || group[0] === b),
  );
}

/** The words of each list that have no partner, in their order, in the other. */
function unpaired(key: Term[], given: Term[], isSame: (a: Term, b: Term) => boolean) {
  const extra = [...given];
  const missing = key.filter((word) => {
    const at = extra.findIndex((each) => isSame(word, each));
    return at < 0 || !extra.splice(at, 1);
  });
  return { missing, extra };
}

function comparePeople(key: Term[], given: Term[], setting: Setting): Finding | undefined {
  const isSuffix = (term: Term) => /^(jr|junior)$/.test(term.bare);
  const isCore = (term: Term) => !isListed('particle', term, setting) && !isSuffix(term);
  const [wanted, typed] = [key.filter(isCore), given.filter(isCore)];
  const surname = wanted.at(-1)!;
  const at = typed.findLastIndex((word) => isSameWord(surname, word, setting));
  // "Brontë, Charlotte" is turned round, but "Martin Luther King" goes on from "Martin Luther".
  if (at < 0 || (at < typed.length - 1 && (at > 0 || wanted.length === 1))) return undefined;
  if (given.some(isSuffix) && !key.some(isSuffix)) return undefined;

  const [names, others] = [wanted.slice(0, -1), typed.filter((_, index) => index !== at)];
  if (others.some((word) => isListed('qualifier', word, setting) && !isInitial(word)))
    return undefined;
  // To "Which Brontë…?", the surname is no answer.
  if (others.length === 0) return setting.asked.has(surname.root) ? undefined : match('same-name');
  // An author who gives the surname alone asks for no more.
  if (names.length === 0)
    return match('same-name', { unsure: others.filter((it) => !isInitial(it)).length > 1 });

  const { missing, extra } = unpaired(names, others, (a, b) => isSameGivenName(a, b, setting));
  if (missing.length > 0 && extra.length > 0) {
    // A slip in "Katherine" is near it, but so is "Jane" to "June".
    const near = distance(missing[0]!.bare, extra[0]!.bare) <= missing[0]!.bare.length / 2;
    const shortened =
      missing[0]!.bare.startsWith(extra[0]!.bare) || extra[0]!.bare.startsWith(missing[0]!.bare);
    return near || shortened ? undefined : conflict('different-name', { unsure: true });
  }
  // A middle name is all that tells John Quincy Adams from his father.
  const telling = missing.some((word) => !isInitial(word) && word !== names[0]) || extra.length > 0;
  return match('same-name', { unsure: telling });
}

function compareNames(key: KeyName, given: Name, setting: Setting): Finding | undefined {
  if (key.isPerson) return comparePeople(key.words, given.words, setting);
  const { missing, extra } = unpaired(key.words, given.words, (a, b) => isSameWord(a, b, setting));
  const others = [...missing, ...extra];
  if (others.length === 0) {
    const inOrder = key.words.every((word, at) => isSameWord(word, given.words[at]!, setting));
    const [wanted, typed] = [key.designators[0], given.designators[0]];
    // "Lake Victoria" is not Victoria, unless a lake is asked for.
    const fits =
      !typed ||
      (wanted ? wanted === typed : setting.question.terms.some((it) => it.bare.startsWith(typed)));
    return inOrder && fits ? match('same-name') : undefined;
  }
  // "Guinea" and "Equatorial Guinea" for "Guinea-Bissau", but not "Britain" for "Great Britain".
  const isHalf = key.isHyphenated && missing.length > 0;
  const qualified = others.some(
    (word) => isListed('qualifier', word, setting) && !/^(great|[ivx]+)$/.test(word.bare),
  );
  return qualified || isHalf ? conflict('different-name', { unsure: true }) : undefined;
}

export const NAME: Kind<KeyName, Name> = {
  name: 'name',
  read(key: Passage, setting, stated) {
    const { terms, text } = key;
    const isPart = (term: Term) =>
      term.kind === 'word' &&
      (stated || isCapitalised(term) || isListed('particle', term, setting));
    const isJoined = /[,;:/()&]/.test(text.replace(/, jr/i, ''));
    if (terms.length === 0 || terms.length > MAX_WORDS || isJoined || !terms.every(isPart))
      return undefined;
    const name = readName(terms, setting);
    const asksWho = stated || hasCue('person', setting);
    // A sentence begins with a capital too, and German nouns have one.
    const isProper = terms.filter(isContent).length > 1 || hasCue('place', setting);
    if (!name.words.some(isContent) || !(asksWho || isProper)) return undefined;

    const isPlace = stated && hasCue('place', setting) && !hasCue('person', setting);
    const isCommon = (term: Term) =>
      /^(the|of|and)$/.test(term.gloss) ||
      isListed('group', term, setting) ||
      isListed('designator', term, setting) ||
      (isListed('qualifier', term, setting) &&
        !/^(jr|junior)$/.test(term.bare) &&
        !(isInitial(term) && term !== terms.at(-1)));
    return {
      ...name,
      isHyphenated: terms.length === 2 && text.includes('-'),
      isPerson: asksWho && !isPlace && !terms.some(isCommon) && !isInitial(name.words.at(-1)!),
    };
  },
  find({ terms, text }, key, setting) {
    const isKeyWord = (term: Term) =>
      key.words.some(
        (word) => !isInitial(word) && isContent(word) && isSameWord(word, term, setting),
      );
    // Where the learner uses capitals, a word without one is no part of the name.
    const usesCapitals = terms.some((term, at) => at > 0 && isKeyWord(term) && isCapitalised(term));
    const isPart = (term: Term, at: number) => {
      if (term.kind !== 'word' || isKeyWord(term)) return term.kind === 'word';
      if (key.words.some((word) => word.bare === term.bare)) return true;
      if (isInitial(term))
        return (
          text[term.end] === '.' ||
          !/^[ai]$/.test(term.bare) ||
          key.words.some((it) => it.bare[0] === term.bare && at === 0 && terms.length === 2)
        );
      const listed = (['title', 'designator', 'qualifier'] as const).some((list) =>
        isListed(list, term, setting),
      );
      if (isListed('particle', term, setting)) return isContent(term);
      return (
        listed ||
        (isOwnWord(term, setting) && (isCapitalised(term) || !usesCapitals)) ||
        (at > 0 && isCapitalised(term) && isContent(term))
      );
    };
    const parts = new Set(terms.filter(isPart));
    const breaks = (term: Term, at: number) =>
      !parts.has(term) ||
      !parts.has(terms[at - 1]!) ||
      (term.pause !== '' &&
        terms[at - 1]!.bare.length > 2 &&
        !(terms.length <= 3 && isKeyWord(terms[0]!) && key.isPerson));
    // "The king" is not Martin Luther King.
    const isCommonNoun = ([word, second]: Term[]) =>
      key.isPerson && !second && /^(the|an?)$/.test(terms[terms.indexOf(word!) - 1]?.gloss ?? '');
    const initials = key.words
      .slice(0, -1)
      .map((word) => word.bare[0])
      .join('');
    return splitTerms(terms, breaks)
      .filter((run) => parts.has(run[0]!) && run.some(isKeyWord) && !isCommonNoun(run))
      .map((run) => ({ ...rangeOf(run), value: readName(run, setting, initials) }));
  },
  compare: compareNames,
  isWording: true,
};
