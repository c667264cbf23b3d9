import { expect, it } from 'vitest';

import { findGuesses } from '../../src/grading/ask/guesses.js';
import { readTask } from '../../src/grading/read/read-task.js';

function guesses(answer: string): string[] {
  const task = readTask({ reference: 'The heat of the flame melts the solid wax', answer });
  return findGuesses(task.references[0]!, task).map((terms) =>
    terms.map((term) => term.lower).join(' '),
  );
}

it.each([
  ', or maybe',
  ' or possibly',
  '. Or',
  '. Alternatively,',
  ' or alternatively',
  '. Otherwise',
  ', otherwise maybe',
  '. It could also be that',
  ' but it might also be that',
  '. Another possibility is that',
  '; another option:',
  ', if not then',
  '. If not,',
  ". If that's wrong, then",
  ', or failing that',
  '. Then again,',
])('parts two statements at %j', (offer) => {
  expect(guesses(`Wax melts${offer} wax burns`)).toEqual(['wax melts', 'wax burns']);
});

it.each([
  'Keep it cool, otherwise the wax melts',
  'The flame must be hot. Otherwise the wax stays solid',
  'It melts. Otherwise it would not drip',
  'The wax is otherwise unchanged',
  'The wax gets hot, if not boiling',
  'The wax melts and it could drip',
  'Melted wax is an alternative fuel',
  'The wax melts. Alternative fuels melt too',
  'It could also be called melting',
])('finds one statement in %j', (answer) => expect(guesses(answer)).toEqual([]));
