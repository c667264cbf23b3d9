/** The words for a standing, which are the same on the screen and in every report. */

import type { Standing } from './standing.js';

const ENGLISH = {
  correct: 'Correct',
  partial: 'Partly correct',
  contradictory: 'Not correct',
  probablyCorrect: 'Probably right',
  probablyPartial: 'Probably partly right',
  probablyIncorrect: 'Probably not right',
  unsure: 'Not sure',
  selfMarked: 'self-marked',
  keySeen: 'after seeing the model answer',
};

export type StandingWords = typeof ENGLISH;

const GERMAN: StandingWords = {
  correct: 'Richtig',
  partial: 'Teilweise richtig',
  contradictory: 'Nicht richtig',
  probablyCorrect: 'Wahrscheinlich richtig',
  probablyPartial: 'Wahrscheinlich teilweise richtig',
  probablyIncorrect: 'Wahrscheinlich nicht richtig',
  unsure: 'Nicht sicher',
  selfMarked: 'selbst bewertet',
  keySeen: 'nach Ansicht der Musterlösung',
};

const SURE = { correct: 'correct', partial: 'partial', incorrect: 'contradictory' } as const;
const LEANING = {
  correct: 'probablyCorrect',
  partial: 'probablyPartial',
  incorrect: 'probablyIncorrect',
} as const;

export const standingWords = (language = ''): StandingWords =>
  /^de\b/i.test(language) ? GERMAN : ENGLISH;

/** Such as "Probably right" or "Correct (self-marked)". */
export function describeStanding(
  { verdict, by, read }: Standing,
  words: StandingWords,
  keySeen = false,
): string {
  const lean = (read && words[LEANING[verdict]]) || words.unsure;
  const headline = by === 'grader (unsure)' ? lean : words[SURE[verdict]];
  const notes = [by === 'learner' && words.selfMarked, keySeen && words.keySeen].filter(Boolean);
  return notes.length > 0 ? `${headline} (${notes.join(', ')})` : headline;
}
