/** Values among other words, and keys that say more or less than a value. */

import { describe, expect, it } from 'vitest';

import { fakeScorer, grade, leaning } from '../grading/fake-scorer.js';
import { example } from './examples.js';

describe('words around a value', () => {
  example('How far is the station?', '5 km', {
    right: 'we walk 5 km ¦ it is five kilometres away',
    likelyRight: '5 km longer ¦ the school is 5 km',
    open: 'a tenth of 5 km ¦ 5 km is too far',
  });
  example('A tile is 8cm by 5cm. What does it cover?', '40cm²', {
    right: '4000 mm² ¦ the area is 40 cm2',
  });
  example('Red is crossed with white. What are the offspring?', '100% red', { open: '100% white' });
  example('Where do roots grow?', 'towards water and gravity', {
    open: 'towards water and away from gravity',
  });
  example('How do Sun, Moon and Earth line up?', 'Moon-Earth-Sun', { open: 'Earth-Moon-Sun' });
  example('What is the profit?', '-$50', { likelyWrong: 'he lost $50 ¦ $50 loss' });
  example('How much of the air is nitrogen?', '78%', { wrong: '80%', likelyWrong: 'about 80%' });
  example('The Sun is a star. True or false?', 'True', {
    right: 'true, it is a star ¦ True, it makes no light of another',
    wrong: 'true or false',
    open: 'true, it is not a star ¦ true... no wait ¦ true is wrong',
  });
  example('Wann fiel die Mauer?', '9. November 1989', {
    right: 'am neunten November 1989',
    wrong: 'nicht 9. November 1989',
  });
  example('Löse: 2x = 5', 'x = 2,5', { right: 'x = 5/2', wrong: 'x = 2' });
});

describe('algebra that has two readings', () => {
  example('Solve it.', '1 < x < 5', { right: '5 > x > 1', wrong: '1 ≤ x ≤ 5' });
  example('Solve it.', 'x < -2 or x > 2', { right: 'x>2, x<-2', likelyRight: '2 < x < -2' });
  example('State the law.', 'F = ma', { right: 'a = F/m', likelyRight: 'E = ma' });
  example('Differentiate it.', '2e^(2x)', { right: '2e^2x', wrong: 'e^2x' });
  example('What is the area?', 'πr²', { likelyRight: '3.14r^2', wrong: '3r^2' });
  example('Integrate it.', 'ln|x| + C', { likelyWrong: 'log|x| + C' });
  example('Give the formula.', 'x = (-b ± √(b² - 4ac))/(2a)', {
    right: 'x=(-b+-sqrt(b^2-4ac))/2a',
    wrong: 'x=(b±√(b²-4ac))/2a',
  });
});

describe('what the question already says', () => {
  example('Which river did Caesar cross?', 'Caesar crossed the river Rubicon', {
    right: 'the rubicon ¦ river Rubicon',
    open: 'the Tiber ¦ the river ¦ not the Rubicon',
  });
  example('Which gas do plants give off?', 'Plants give off oxygen', {
    right: 'oxygen ¦ they give off oxygen',
    open: 'plants take in oxygen',
  });
  example('What eats the rabbit?', 'The fox eats the rabbit', {
    right: 'the fox',
    open: 'the rabbit eats the fox',
  });
  example('What is the capital of Panama?', 'Panama City', { open: 'City' });
  example('Which gas forms when carbon burns?', 'carbon dioxide', { open: 'dioxide' });
  example('Make it negative: She likes tea.', "She doesn't like tea", {
    right: 'she does not like tea',
    likelyWrong: "She doesn't likes tea ¦ She don't like tea",
  });
});

describe('stray letters', () => {
  example('Which organ makes insulin?', 'Pancreas', {
    wrong: 'q ¦ asdfgh ¦ zzzz ¦ jfkdlsjf',
    likelyWrong: 'p ¦ Q',
  });
  example('Which metal burns lilac?', 'potassium', { open: 'K' });
  example('Which protocol is encrypted?', 'secure hypertext', { open: 'https' });
});

it.each([
  ['4!', '4'],
  ['3-1', '1-3'],
  ['B12', 'B6'],
  ['3 remainder 2', '3'],
  ['The level rises steadily from 3 metres to 5 metres', 'it goes from 5 metres to 3 metres'],
])('is not sure where the model passes, for %j, the figures in %j', async (reference, answer) => {
  const trusting = fakeScorer(() => leaning('correct', 0.99));
  expect(await grade({ reference, answer }, trusting)).toMatchObject({ needsReview: true });
});
