/** Finds where an answer has a key's own words or value, whatever stands around them. */

import { isNegated, withoutArticles } from '../../../languages/grammar.js';
import { isNegation } from '../../../languages/word-classes.js';
import type { Range } from '../../../text/clean-text.js';
import { rangeOf, type Passage, type Term } from '../../../text/passage.js';
import { compareQuantities } from '../../../text/quantity.js';
import { readUnit } from '../../../text/units.js';
import { match, matches, type MatchFinding } from '../../finding.js';
import type { Form, Key, Task } from '../../read/task.js';
import { isMatch, MATCHES, type Match } from '../../reasons.js';
import { compareTerms } from '../compare-terms.js';
import { overlaps } from './clauses.js';
import type { ValueFinder } from './find-value.js';

export interface Hit extends Range {
  finding: MatchFinding;
  /** It is a value, which the words around it can't make another thing of. */
  exact: boolean;
  denied: boolean;
  /** Another point may rightly lie in the same place, as a number does with its unit. */
  shared?: boolean;
}

/** The fewest letters that spell a name out: "Works Progress Administration". */
const SHORTEST_INITIALS = 3;

/** Searches one answer for many keys. */
export class KeyFinder {
  readonly #terms: Term[];
  /** Places in `#terms`, by first letter. A slip seldom falls there, and the model reads the rest. */
  readonly #places = new Map<string, number[]>();
  readonly #relations = new Map<string, Match | undefined>();

  constructor(
    terms: readonly Term[],
    private readonly values: ValueFinder,
    private readonly task: Task,
  ) {
    this.#terms = this.#core(terms);
    for (const [at, term] of this.#terms.entries()) {
      const initial = initialOf(term);
      (this.#places.get(initial) ?? this.#places.set(initial, []).get(initial)!).push(at);
    }
  }

  find(key: Key): Hit[] {
    return key.forms.flatMap((form) => [
      ...this.#findForm(form),
      ...this.#findUnit(form),
      ...this.#findSpelledOut(form),
    ]);
  }

  /** On a value of several terms its reader has the last word: "3x + 6" is not in "3x + 6 + y". */
  #findForm(form: Form): Hit[] {
    const { value } = form;
    const byWords = value?.kind === 'boolean' ? [] : this.#findWords(form);
    if (!value || value.kind === 'list') return byWords;
    const sightings = this.values.find(value);
    const byValue = sightings.flatMap(({ finding, ...range }) => {
      if (!matches(finding)) return [];
      const start = this.#terms.findIndex((term) => overlaps(term, range));
      const end = this.#terms.findLastIndex((term) => overlaps(term, range)) + 1;
      if (start < 0) return [];
      const hit = this.#hit(start, end, 'same-value', value.exact);
      return { ...hit, finding: { ...finding, range: hit.finding.range } };
    });
    const [first, second] =
      value.exact && form.terms.length > 1 ? [byValue, byWords] : [byWords, byValue];
    const taken = first === byValue ? sightings.filter(({ finding }) => finding) : first;
    return [...first, ...second.filter((hit) => !taken.some((it) => overlaps(it, hit)))];
  }

  #core(terms: readonly Term[]): Term[] {
    return this.task.language.hasGrammar ? withoutArticles(terms) : [...terms];
  }

  #hit(start: number, end: number, reason: Match, exact: boolean): Hit {
    const { language } = this.task;
    const range = rangeOf(this.#terms.slice(start, end));
    const denied = language.hasGrammar && isNegated(this.#terms, start, end, language);
    return { ...range, finding: match(reason, { range }), exact, denied };
  }

  #relate(word: Term, given: Term, named: boolean): Match | undefined {
    const { expects, language } = this.task;
    const relation = compareTerms(word, given, this.task, named);
    if (isMatch(relation)) return relation;
    if (word.quantity && given.quantity) {
      // The unit may be a point of its own.
      if (word.quantity.unit && given.quantity.unit) return undefined;
      const [wanted, bare] = [word, given].map(({ quantity }) => ({
        ...quantity!,
        unit: undefined,
      }));
      return compareQuantities(wanted!, bare!) === 'equal' ? 'same-number' : undefined;
    }
    const derived =
      !relation &&
      !expects.spelling &&
      word.kind === 'word' &&
      word.text !== word.text.toUpperCase() &&
      language.countsFor(word.bare, given.bare, false);
    return derived ? 'inflection' : undefined;
  }

  #findWords(form: Passage): Hit[] {
    const words = this.#core(form.terms);
    if (words.every((word) => word.kind === 'symbol' || isNegation(word))) return [];
    const exact =
      words.some((word) => word.quantity) && words.every((word) => word.kind !== 'word');
    return (this.#places.get(initialOf(words[0]!)) ?? []).flatMap((start) => {
      let rank = MATCHES.indexOf('same-words');
      for (const [at, word] of words.entries()) {
        const given = this.#terms[start + at];
        if (!given || (at > 0 && given.pause && !word.pause && words[at - 1]!.text.length > 1))
          return [];
        const id = `${words.length > 1} ${word.text} ${given.text}`;
        if (!this.#relations.has(id))
          this.#relations.set(id, this.#relate(word, given, words.length > 1));
        const relation = this.#relations.get(id);
        if (!relation) return [];
        rank = Math.max(rank, MATCHES.indexOf(relation));
      }
      const hit = this.#hit(start, start + words.length, MATCHES[rank]!, exact);
      // Markers differ on a right number without its unit.
      const lacksUnit = (word: Term, at: number) =>
        word.quantity?.unit &&
        !this.#terms[start + at]!.quantity?.unit &&
        this.task.askedUnits.length === 0;
      return words.some(lacksUnit) ? { ...hit, finding: { ...hit.finding, unsure: true } } : hit;
    });
  }

  /** The key "newtons" in "3000 N". */
  #findUnit({ text }: Passage): Hit[] {
    const read = readUnit(text, 0, this.task.language);
    if (read?.end !== text.length) return [];
    return (this.#places.get('0') ?? []).flatMap((at) => {
      const { unit } = this.#terms[at]!.quantity ?? {};
      if (unit?.dimension !== read.unit.dimension || unit.factor !== read.unit.factor) return [];
      const hit = this.#hit(at, at + 1, 'same-words', true);
      return { ...hit, shared: true };
    });
  }

  /** The key "TVA" in "Tennessee Valley Authority". Other words may have those initials too. */
  #findSpelledOut({ text }: Passage): Hit[] {
    if (text.length < SHORTEST_INITIALS || !/^[A-Z]{1,6}$/.test(text)) return [];
    return (this.#places.get(text[0]!.toLowerCase()) ?? []).flatMap((start) => {
      const words = this.#terms.slice(start, start + text.length);
      const spells = words.map((word) => word.text[0]).join('') === text;
      const isName = words.every((word, at) => word.text.length > 2 && (at === 0 || !word.pause));
      return spells && isName ? this.#hit(start, start + text.length, 'key-form', false) : [];
    });
  }
}

const initialOf = (term: Term): string => (term.quantity ? '0' : term.bare[0]!);
