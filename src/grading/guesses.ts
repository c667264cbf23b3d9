/** Finds answers that offer several guesses, so that each can be graded: all must be right. */

import { isContent, isNegation } from '../text/english.js';
import { hasGrammar, splitTerms, type Term } from '../text/passage.js';
import { listItems } from './rules/match-list.js';
import { saysKey } from './rules/match-words.js';
import { isTerm, type Key, type Task } from './task.js';

/** One wrong guess is enough, so only this many are read. */
const MAX_GUESSES = 4;
const LEAST_LISTED = 3;
const HEDGE = /^(or|either|maybe|perhaps|possibly|else|alternatively)$/;
const NO_GUESS = /^(so|something|whatever|similar|more|less|simply|just|rather)$/;
/** "A palindrome, like level or noon" goes on about its one guess. */
const ELABORATES = /^(like|such|eg|ie|which|between|in|from|with|for)$/;
const ASKS_FOR_SEVERAL = /\b(where|when|who|list|examples?|some|any|are|were)\b/i;
/** After "or", these begin a second statement. */
const DOUBT = /^(maybe|perhaps|possibly|probably|it (could|might|may)|(could|is) it) /;
/** These begin one at the start of any clause. */
const OFFER =
  /^(as an alternative|alternatively|otherwise|failing (that|this)|then again|on second thoughts?|if not( that| this)?( then)?|if (that|this|it)(s not| is not| isnt|s| is) (wrong|incorrect|(?<=not |nt )(it|right|correct))( then)?|(it|this|that|the answer) (could|might|may) (also|instead|equally|just as well) be( that)?|(could|might) also be|(another|a second|the other|my other|my second) (possibility|guess|option|alternative|(possible )?answer|explanation)( is| would be| could be| might be)?( that)?|(it is|its) also possible that) /;
const LONGEST_OFFER = 8;
const MAX_CLAUSE = 20;
/** Before and after "otherwise" or "if not", these show that it brings a consequence. */
const CONDITION = /\b(must|needs?|needed|(has|have|had) to|should|if|unless|only|so that)\b/;
const OUTCOME =
  /\b(would|will|could|might|may|wont|cant|cannot|not|no|never|nothing|\w+(ld|es|do|is|re)nt|(it|they|you)(d|ll))\b/;
/** After them, these show that it brings another answer. */
const NAMES = /^(it is|its|the answer|because) /;

const withoutHedge = (terms: Term[]): Term[] =>
  terms.filter((term) => !HEDGE.test(term.gloss) && term.bare !== '/');

/** "oxygen or carbon dioxide": the guesses beside one that the rules match. */
function rivalTerms(key: Key, task: Task): Term[][] {
  const { terms } = task.answer;
  const joins = (term: Term) => term.gloss === 'or' || term.bare === '/';
  const hedged = terms.some(joins);
  const items = hedged
    ? splitTerms(terms, (term) => joins(term) || term.pause !== '')
        .map(withoutHedge)
        .filter((item) => item.length > 0)
    : (listItems(terms) ?? []);
  const { question, style } = task;
  const asking = style.german ? question.terms.map((term) => term.gloss).join(' ') : question.text;
  const listing = items.length >= LEAST_LISTED && !ASKS_FOR_SEVERAL.test(asking);
  if (!(hedged || listing) || !items.every(isTerm) || terms.some(isNegation)) return [];

  if (items.some((item) => ELABORATES.test(item[0]!.gloss) || item[0]!.bare === 'wie')) return [];

  // "Gewinn, oder Verlust wenn negativ" names two cases.
  if (terms.some((term) => term.german && term.gloss === 'if')) return [];

  const says = (each: Key, item: Term[]) =>
    each.forms.some((form) => saysKey(form.terms, item, task));
  if (!items.some((item) => says(key, item))) return [];
  const valid = task.references.filter((each) => each.worth > 0);
  return items.filter(
    (item) =>
      item.some(isContent) &&
      !NO_GUESS.test(item[0]!.gloss) &&
      !valid.some((each) => says(each, item)),
  );
}

/** How many terms from `at` on offer another answer; 0 if none do. */
function offerLength(terms: readonly Term[], at: number): number {
  const words = (start: number, end: number) =>
    terms
      .slice(start, end)
      .map((term) => `${term.gloss || term.bare} `)
      .join('');
  const { gloss, pause, german } = terms[at]!;
  const joined = /^(or|but|and|though|although)$/.test(gloss) ? 1 : 0;
  const next = words(at + joined, at + joined + LONGEST_OFFER);
  const offer = joined || pause ? OFFER.exec(next)?.[0] : undefined;
  const length = joined + (offer ?? '').split(' ').length - 1;
  if (gloss === 'or' && (offer || pause === '.' || DOUBT.test(next))) return length;
  if (!offer) return 0;
  if (!/^(otherwise|if not)/.test(offer)) return length;
  const rest = words(at + length, at + length + MAX_CLAUSE);
  if (DOUBT.test(rest)) return length;
  // "Steam it, otherwise the vitamin dissolves" and "hot, if not boiling" go on about one answer.
  const apart =
    offer === 'if not '
      ? terms[at + length]?.pause
      : pause === '.' || offer !== 'otherwise ' || NAMES.test(rest);
  const follows = CONDITION.test(words(Math.max(0, at - MAX_CLAUSE), at)) || OUTCOME.test(rest);
  return apart && !follows && !german ? length : 0;
}

/** "It melts, or maybe it burns": the statements on either side of the doubt. */
function rivalStatements({ answer: { terms } }: Task): Term[][] {
  const parts: Term[][] = [[]];
  for (let at = 0; at < terms.length;) {
    const length = at > 0 ? offerLength(terms, at) : 0;
    if (length > 0) parts.push([]);
    else parts.at(-1)!.push(terms[at]!);
    at += length || 1;
  }
  const statements = parts.map((part) =>
    part.slice(part.findIndex((term) => !HEDGE.test(term.gloss))),
  );
  return parts.length > 1
    ? statements.filter((part) => part.some((term) => isContent(term) && !HEDGE.test(term.gloss)))
    : [];
}

/** The parts of the answer that must each be right against a reference. Usually there are none. */
export function findGuesses(key: Key, task: Task): Term[][] {
  if (
    !hasGrammar(task.style) ||
    key.worth === 0 ||
    key.passage.terms.some((term) => term.gloss === 'or')
  )
    return [];
  const rivals = key.forms.some((form) => isTerm(form.terms)) ? rivalTerms(key, task) : [];
  return (rivals.length > 0 ? rivals : rivalStatements(task)).slice(0, MAX_GUESSES);
}
