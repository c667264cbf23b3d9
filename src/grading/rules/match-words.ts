/** Lays a key over the answer, term by term, and allows only idle words around it. */

import { withoutArticles } from '../../languages/grammar.js';
import { isA, isContent, isFunctionWord } from '../../languages/word-classes.js';
import type { Term } from '../../text/passage.js';
import { conflict, match, matches, type Finding } from '../finding.js';
import { isRewording, isTerm, type Setting } from '../read/task.js';
import { isMatch, MATCHES, type Conflict, type Match } from '../reasons.js';
import { compareTerms, type Relation } from './compare-terms.js';

/** An answer with more terms around the key than this says more than the key. */
const MAX_IDLE_TERMS = 14;
/** Spaces are ignored only in keys with this many letters: "car bon" is a slip, "a n" is not. */
const SHORTEST_JOINED = 6;

/** The terms that count: no articles, and no opening "it is". */
export function coreOf(terms: readonly Term[], setting: Setting): Term[] {
  if (!setting.language.hasGrammar) return [...terms];
  const core = withoutArticles(terms);
  const opening = core.slice(0, 2).map((term) => term.gloss);
  const rest = /^(it is|they are)$/.test(opening.join(' ')) ? core.slice(2) : core;
  return rest.some(isContent) ? rest : [...terms];
}

/** Whether an answer is too long to be the key with a few words more, even without its articles. */
export function outgrows(terms: readonly Term[], key: readonly Term[]): boolean {
  return terms.length > 2 * (key.length + MAX_IDLE_TERMS + 2);
}

/** The noun that the question asks for: "king" in "Which English king…?". */
function isAskedNoun(term: Term, { question: { terms } }: Setting): boolean {
  const asking = terms.findIndex((each) => isA('asking', each)) + 1;
  const start = isA('sorting', terms[asking]) ? asking + 2 : asking;
  const phrase = asking > 0 ? terms.slice(start, start + 3) : [];
  const end = phrase.findIndex((each) => !isContent(each));
  return phrase.slice(0, end < 0 ? 2 : end).some((each) => each.root === term.root);
}

/** Whether the answer only frames its terms from `start` to `end`: "I think it ended in 1945". */
function isFramed(
  answer: Term[],
  start: number,
  end: number,
  key: Term[],
  setting: Setting,
): boolean {
  const around = [...answer.slice(0, start), ...answer.slice(end)];
  if (around.length === 0) return true;
  if (!setting.language.hasGrammar || !key.some(isContent)) return false;
  const numeric = key.some((term) => term.kind === 'number');
  // Where the question offers the key among others, its words are rival answers.
  const offered = key.filter(isContent).every((term) => setting.asked.has(term.root));
  const echoes = (term: Term) =>
    !offered &&
    term.kind === 'word' &&
    setting.asked.has(term.root) &&
    (isContent(term) || (isFunctionWord(term) && !isA('connective', term)));
  const idle = (term: Term) =>
    (isA('idle', term) && !(term.gloss === 'i' && term === answer.at(-1))) ||
    (term === answer[start - 1] && isA('place', term) && !isFunctionWord(key[0]!));
  if (!around.every((term) => idle(term) || echoes(term))) return false;

  // An echo must not run into the key and make another thing of it: "salt" and "salt water".
  const [before, after] = [answer[start - 1], answer[end]];
  const joins = (term: Term) => idle(term) || isA('link', term) || isAskedNoun(term, setting);
  // To "What eats the rabbit?", "eats the fox" makes the fox its object.
  const leads = (term: Term) =>
    joins(term) && !(answer[start]!.article && isContent(term) && !idle(term));
  return (
    (!before || answer[start]!.pause !== '' || leads(before) || (numeric && isContent(before))) &&
    (!after || after.pause !== '' || joins(after) || numeric)
  );
}

function matched(reasons: Match[]): Finding {
  const rank = Math.max(...reasons.map((reason) => MATCHES.indexOf(reason)));
  return match(MATCHES[rank]!);
}

/** The finding for a key and an answer whose terms all relate to each other. */
function judge(relations: Relation[], key: Term[], setting: Setting): Finding | undefined {
  const conflicts = relations.filter((it) => !isMatch(it));
  if (conflicts.length === 0 && relations.includes('inflection') && isRewording(key, setting))
    return conflict('wrong-form', { unsure: true });
  if (conflicts.length === 0) return matched(relations as Match[]);
  // Two reversals may cancel: "hotter is faster", "colder is slower"; "7 is more", "2 is less".
  const reversals = conflicts.filter((it) => it === 'opposite' || it === 'different-term');
  if (reversals.length > 1) return undefined;
  if (conflicts.includes('opposite') && conflicts.includes('wrong-number')) return undefined;
  // So may two numbers in a formula: "4 x 3" for "3 x 4", "2:4" for "1:2".
  if (conflicts[1] && key.some((term) => /^(x|or|\W)$/.test(term.gloss))) return undefined;
  const firm = conflicts.find((it): it is Conflict => it !== 'look-alike' && it !== 'homophone');
  if (firm)
    return conflict(firm, { unsure: firm === 'wrong-case' && !setting.expects.caseSensitive });
  // In a sentence, a real word in the wrong place is more often a slip: "denser then ice".
  if (!isTerm(key) || !isContent(key[relations.indexOf(conflicts[0]!)]!)) {
    return setting.expects.spelling ? conflict('misspelled') : undefined;
  }
  const unsure = !setting.expects.spelling && conflicts.every((it) => it === 'homophone');
  // In "Strait of Gibraltar", the other words show what "straight" is meant to be.
  if (unsure && key.filter(isContent).length > 1) return undefined;
  return conflict('different-term', { unsure });
}

function articleDiffers({ article }: Term, given: Term, setting: Setting): boolean {
  const { language, expects, question } = setting;
  return (
    !!article && language.articleDiffers(article, given.article, expects.spelling, question.text)
  );
}

function overlay(
  key: Term[],
  answer: Term[],
  start: number,
  setting: Setting,
): Relation[] | undefined {
  const relations: Relation[] = [];
  for (const [at, term] of key.entries()) {
    const given = answer[start + at]!;
    // "No, it is" is not "no it is not", and "not, oxygen" is not "not oxygen".
    const splitsNegation =
      at > 0 && /^not?$/.test(key[at - 1]!.gloss) && given.pause && !term.pause;
    const relation = compareTerms(term, given, setting, key.length > 1);
    if (!relation || splitsNegation || articleDiffers(term, given, setting)) return undefined;
    relations.push(relation);
  }
  return relations;
}

/** Whether the terms say what the key says, or the same with a conflicting term. */
export function matchWords(
  keyTerms: readonly Term[],
  terms: readonly Term[],
  setting: Setting,
): Finding | undefined {
  if (outgrows(terms, keyTerms)) return undefined;
  const [key, answer] = [coreOf(keyTerms, setting), coreOf(terms, setting)];
  if (key.length === 0 || answer.length > key.length + MAX_IDLE_TERMS) return undefined;
  const wording =
    keyTerms.length === terms.length && key.length === answer.length
      ? []
      : (['same-words'] as const);

  let nearest: Finding | undefined;
  for (let start = 0; start + key.length <= answer.length; start++) {
    const relations = overlay(key, answer, start, setting);
    if (!relations || !isFramed(answer, start, start + key.length, key, setting)) continue;
    // For the key "lower", "water is higher" may say the same from the other side.
    const subject = answer.slice(0, start).some((term) => isContent(term) && !isA('idle', term));
    if (subject && relations.includes('opposite')) continue;
    const finding = judge([...relations, ...wording], key, setting);
    if (matches(finding)) return finding;
    nearest ??= finding;
  }

  const letters = (all: Term[]) =>
    all.every((term) => /^\p{L}{2,}$/u.test(term.bare))
      ? all.map((term) => term.bare).join('')
      : '';
  if (
    key.length !== answer.length &&
    !articleDiffers(key[0]!, answer[0] ?? key[0]!, setting) &&
    letters(key).length >= SHORTEST_JOINED &&
    letters(key) === letters(answer)
  ) {
    return setting.expects.spelling ? conflict('misspelled') : matched(['typo']);
  }
  return nearest;
}

/** Whether the terms say what the key says. */
export function saysKey(key: readonly Term[], terms: readonly Term[], setting: Setting): boolean {
  return matches(matchWords(key, terms, setting));
}
