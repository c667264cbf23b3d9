/** What the tests of a learner's way through a quiz share. */

import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Frame, Page } from 'playwright-core';
import { runCli } from '../support/site.js';

type Screen = Page | Frame;

export const LEGS = { question: 'How many legs has a spider?', reference: '8', points: 2 };
export const GAS = { question: 'Which gas do we need?', reference: 'oxygen', hint: 'O…' };
export const GASES = { question: 'List three noble gases.', reference: 'helium, neon and argon' };
export const ICE = { question: 'Why does ice float?', reference: 'It is less dense than water.' };

/** Runs `gradelet quiz`, with the small model unless another is named. */
export function publish(folder: string, out: string, questions: object[], ...flags: string[]) {
  const file = join(folder, 'science.json');
  writeFileSync(file, JSON.stringify(questions));
  return runCli('quiz', file, '--out', join(folder, out), '--model', 'jmd', ...flags);
}

export const card = (screen: Screen, index: number) => screen.locator('.question').nth(index);
export const field = (screen: Screen, index: number) => card(screen, index).getByRole('textbox');
export const press = (screen: Screen, index: number, name: string) =>
  card(screen, index).getByRole('button', { name, exact: true }).click();

export async function answer(screen: Screen, index: number, text: string) {
  await field(screen, index).fill(text);
  await card(screen, index).locator('[part~=check]').click();
  await card(screen, index).locator('[part~=retry]').waitFor();
}

/** Each question's words and mark in the list of results. */
export const marks = (screen: Screen) =>
  screen
    .locator('.marks li')
    .evaluateAll((rows) =>
      rows.map((row) => ['.words', '.mark'].map((it) => row.querySelector(it)!.textContent!)),
    );
