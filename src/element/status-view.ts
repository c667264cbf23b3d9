/** The verdict, and the lines under it. */

import { standingOf } from '../grading/standing.js';
import { describeStanding } from '../grading/standing-words.js';
import { adviceFor } from './advice.js';
import { fill } from './fill.js';
import { feedbackIn, type Scene, verdictIn } from './flow.js';
import { make } from './make.js';

export const SIGNS = { correct: '✓', partial: '½', incorrect: '✕', unsure: '?' };

interface Status {
  part: string;
  sign: string;
  headline: string;
  /** The element's own lines. */
  notes: string[];
  /** The author's. */
  feedback: string[];
}

function doubtNote({ opened, strings, mayShowKey, maySelfMark }: Scene): string {
  if (opened.marking) return '';
  return mayShowKey && maySelfMark ? strings.doubtCompare : strings.doubtReword;
}

export function statusOf(scene: Scene): Status | undefined {
  const { state, strings, language } = scene;
  const plain = (part: string, headline: string, sign = '') => ({
    part,
    sign,
    headline,
    notes: [],
    feedback: [],
  });
  if (state.name === 'idle') return undefined;
  if (state.name === 'error') return plain('error', strings.error, '!');
  if (state.name === 'busy') {
    return plain('busy', state.downloaded === undefined ? strings.checking : strings.downloading);
  }
  const graded = verdictIn(state);
  if (!graded) return plain('blank', strings.blank);

  const { grade, selfMark } = graded;
  const standing = standingOf(grade, selfMark);
  const doubtful = standing.by === 'grader (unsure)';
  const tone = doubtful ? 'unsure' : standing.verdict;
  const outOf = standing.read || selfMark ? (grade.marks?.of ?? 0) : 0;
  const counted = outOf > 1 && (!selfMark || standing.exact);
  const advice = selfMark ? undefined : adviceFor(grade);
  const notes = [
    counted ? fill(strings.pointsEarned, language, standing.score * outOf, outOf) : '',
    advice ? strings[advice] : '',
    doubtful && standing.read ? doubtNote(scene) : '',
  ];
  return {
    part: selfMark ? `${tone} self-marked` : tone,
    sign: SIGNS[tone],
    headline: describeStanding(standing, strings),
    notes: notes.filter(Boolean),
    feedback: feedbackIn(scene),
  };
}

export function statusView({ part, sign, headline, notes, feedback }: Status): Node[] {
  const icon = make('span', { part: 'icon', 'aria-hidden': 'true' }, sign);
  const items = feedback.map((line) => make('li', { dir: 'auto' }, line));
  return [
    make('p', { part: `verdict ${part}` }, icon, make('span', {}, headline)),
    ...notes.map((line) => make('p', { part: 'advice' }, line)),
    ...(items.length > 0 ? [make('ul', { part: 'feedback' }, ...items)] : []),
  ];
}
