import { withoutArticles } from '../../languages/grammar.js';
import type { Language } from '../../languages/language.js';
import { isA, isContent, isNegation } from '../../languages/word-classes.js';
import { sameRoots, type Passage, type Term } from '../../text/passage.js';
import { conflict, type Finding } from '../finding.js';
import type { Task } from '../read/task.js';
import { outgrows } from './match-words.js';

/** The key with a negation put in or taken out: "The lamp does not light". */
function isNegationOf(key: readonly Term[], answer: readonly Term[], language: Language): boolean {
  const read = (terms: readonly Term[]) => {
    const all = withoutArticles(terms);
    return {
      // An opening "No" answers the question; it denies nothing that follows.
      count: all.filter(
        (term, at) =>
          isNegation(term) &&
          !(at === 0 && language.phrases.refusal?.test(term.bare)) &&
          !(at === 0 && term.gloss === 'no' && (all[1]?.pause || !all[1] || !isContent(all[1]))),
      ).length,
      tagged: all.some(
        (term, at) => isNegation(term) && term.bare !== 'not' && at > 0 && term.pause,
      ),
      rest: all.filter((term) => !isNegation(term) && !isA('auxiliary', term)),
    };
  };
  const [a, b] = [read(key), read(answer)];
  return (
    a.count + b.count === 1 && !b.tagged && a.rest.some(isContent) && sameRoots(a.rest, b.rest)
  );
}

export function findNegation(
  { terms }: Passage,
  { language, expects, answer }: Task,
): Finding | undefined {
  if (outgrows(answer.terms, terms)) return undefined;
  const negated =
    language.hasGrammar && !expects.denial && isNegationOf(terms, answer.terms, language);
  return negated ? conflict('negated') : undefined;
}
