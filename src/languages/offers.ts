/** Finds where an answer goes on to offer another. It reads glosses, so it serves any language. */

import type { Term } from '../text/passage.js';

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

/**
 * How many terms from `at` on offer another answer; 0 if none do.
 *
 * @param otherwise "Otherwise" and "if not" may offer one too.
 */
export function offerLength(terms: readonly Term[], at: number, otherwise: boolean): number {
  const words = (start: number, end: number) =>
    terms
      .slice(start, end)
      .map((term) => `${term.gloss || term.bare} `)
      .join('');
  const { gloss, pause } = terms[at]!;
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
  return apart && !follows && otherwise ? length : 0;
}
