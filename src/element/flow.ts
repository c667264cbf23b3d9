/** The element's states, and the steps that each one offers. */

import { type SelfMark, standingOf } from '../grading/standing.js';
import type { Explanation, Grade } from '../index.js';
import type { QuestionInput } from './read-markup.js';
import type { Strings } from './strings.js';

export type State =
  | { name: 'idle' | 'error' }
  | { name: 'busy'; downloaded?: number }
  | { name: 'graded'; grade: Grade; selfMark?: SelfMark; weights?: Explanation['weights'] };

/** What the learner has asked to see. */
export interface Opened {
  hint?: boolean;
  key?: boolean;
  /** The buttons with which they mark themselves. */
  marking?: boolean;
}

/** All that the element's picture depends on. */
export interface Scene {
  state: State;
  opened: Opened;
  input: QuestionInput;
  answer: string;
  strings: Strings;
  language: string;
  mayShowKey: boolean;
  maySelfMark: boolean;
}

export interface Step {
  action: 'hint' | 'key' | 'mark' | 'unmark';
  text: keyof Strings;
  /** A `primary` step is the one to take next, and a `quiet` one is there for whoever looks. */
  weight: 'primary' | 'plain' | 'quiet';
}

/** The grade, unless it only says that the box is blank. */
export const verdictIn = (state: State) =>
  state.name === 'graded' && !state.grade.reasons.includes('blank') ? state : undefined;

/** In a doubtful grade, a point counts as surely made from this confidence. */
const SURE_POINT = 0.9;

/** The points that the grader can stand behind. */
export const surelyMade = ({ criteria = [], needsReview }: Grade) =>
  criteria.filter((it) => it.status === 'met' && (!needsReview || it.confidence >= SURE_POINT));

/** The author's feedback, which is for the answer that the grader took this one to be. */
export function feedbackIn({ state, mayShowKey }: Scene): string[] {
  const { grade, selfMark } = verdictIn(state) ?? {};
  if (!grade || (selfMark && standingOf(grade, selfMark).needsReview)) return [];
  // Praise for an answer that may not be right waits for the model answer.
  return mayShowKey && grade.correct && grade.needsReview && !selfMark ? [] : grade.feedback;
}

/** Help comes a step at a time: the hint, then the key. */
function helpStep({ input, opened, mayShowKey }: Scene, weight: Step['weight']): Step[] {
  if (opened.key) return [];
  if (input.hint && !opened.hint) return [{ action: 'hint', text: 'showHint', weight }];
  return mayShowKey ? [{ action: 'key', text: 'showKey', weight }] : [];
}

function stepsIn(scene: Scene): Step[] {
  const { state, opened, mayShowKey, maySelfMark } = scene;
  if (state.name === 'busy' || opened.marking) return [];
  const graded = verdictIn(state);
  if (!graded) {
    const steps = helpStep(scene, state.name === 'error' ? 'plain' : 'quiet');
    const untried = state.name !== 'error' && !opened.hint;
    return steps.map((step) => (untried ? { ...step, text: 'dontKnow' } : step));
  }
  const { grade, selfMark } = graded;
  // An answer that matched the key by rule is the key.
  const isKey = grade.correct && grade.model === 'rules' && !grade.criteria;
  const key: Step[] =
    mayShowKey && !opened.key && !isKey
      ? [{ action: 'key', text: 'showKey', weight: 'quiet' }]
      : [];
  if (selfMark) return [...key, { action: 'unmark', text: 'unmark', weight: 'quiet' }];

  const dispute: Step[] = maySelfMark
    ? [{ action: 'mark', text: 'markMyself', weight: grade.needsReview ? 'plain' : 'quiet' }]
    : [];
  if (grade.needsReview && mayShowKey && maySelfMark) {
    const hint = helpStep(scene, 'quiet').filter((it) => it.action === 'hint' && !grade.correct);
    return [{ action: 'mark', text: 'compare', weight: 'primary' }, ...hint];
  }
  return [...(grade.correct ? key : helpStep(scene, 'plain')), ...dispute];
}

/** The buttons after "Check" or "Try again", which is always there. */
export const nextSteps = (scene: Scene): Step[] =>
  stepsIn(scene).filter(({ text }) => scene.strings[text]);
