/** What sends a rubric's grade to a person, apart from doubt about one of its points. */

import { isContent } from '../../languages/word-classes.js';
import type { Group } from '../read/rubric.js';
import type { Reason } from '../reasons.js';
import { overlaps } from '../rules/points/clauses.js';
import type { Survey } from '../rules/points/survey.js';
import type { Findings } from './claims.js';
import { statusOf } from './point-chance.js';

/** A clause with more words than this is no item of a list. */
const MAX_ITEM_WORDS = 2;

export function doubtsAbout(findings: Findings, awarded: number, survey: Survey): Reason[] {
  const { rubric, clauses, mentions } = survey;
  const met = [...findings].filter(([, finding]) => statusOf(finding) === 'met');
  const unused = clauses.filter(
    (clause) =>
      clause.mentions.length === 0 &&
      !met.some(([, { range }]) => !range || overlaps(range, clause)),
  );
  const isShort = (group: Group) =>
    met.filter(([point]) => group.points.includes(point)).length < group.needed;
  const needed = rubric.groups.reduce((count, group) => count + group.needed, 0);
  const isList = clauses.every(({ terms }) => terms.filter(isContent).length <= MAX_ITEM_WORDS);
  const isRefused = mentions.some(
    ({ role, point, denied }) => role === 'refused' && !point && !denied,
  );

  const doubts: [Reason, boolean][] = [
    ['unread-scheme', rubric.unread],
    ['guessed-expectation', rubric.guessed && met.length > 0 && met.length < findings.size],
    [
      'open-question',
      unused.length > 0 && rubric.groups.some((group) => group.open && isShort(group)),
    ],
    // More items than were asked for, some of them wrong: markers differ on what that costs.
    [
      'several-guesses',
      !!rubric.step && awarded > 0 && isList && clauses.length > needed + 1 && unused.length > 1,
    ],
    // The scheme doesn't say which point the term withholds, and none is missing.
    ['refused-term', isRefused && awarded >= rubric.marks],
  ];
  return doubts.flatMap(([reason, holds]) => (holds ? reason : []));
}
