import { describe, expect, it } from 'vitest';

import { checkAnswer } from '../../src/grading/check-answer.js';
import type { Label } from '../../src/grading/types.js';
import { fakeScorer, grade, leaning } from './fake-scorer.js';

/** A model that is sure of one label, whatever it reads. */
const stubborn = (label: Label) =>
  fakeScorer(() => leaning(label, 0.99), { languages: ['en', 'de'] });

describe('a guess is never certain', () => {
  /** Each sets off some guess, rightly or not. */
  const questions = [
    undefined,
    'What is it?',
    'After a dry spell, what do we find?',
    'Spell the word.',
    'Translate into French.',
    'Add the capital letters and commas: london paris and rome',
    'List these alphabetically.',
    'List all the factors.',
    'Name the three of them.',
    'Put them in order.',
    'Choose an even number.',
    'Give one example, and explain why.',
    'Name two of them.',
    'Write it as a fraction.',
    'What is the formula or symbol?',
    'What does it print in Python?',
    'What is the HTML for it?',
    'By how much does it change?',
    'Which punctuation mark is it?',
    'Is the claim true?',
    'When was it, and at what time?',
    'What is the ratio?',
    'How much does it cost?',
    'Who was it?',
    'Nenne ein Beispiel.',
    'Sortiere nach der Reihenfolge.',
  ];
  /** Answers whose grade turns on what is expected. */
  const cases = [
    ['necessary', 'neccessary'],
    ['artery', 'arteries'],
    ['où', 'ou'],
    ['London, Paris and Rome', 'london paris and rome'],
    ['ant, bee and cat', 'cat, ant, bee'],
    ['ant, bee and cat', 'ant'],
    ['1, 3, 9', '9, 3, 1'],
    ['(4, 9)', '(9, 4)'],
    ['4', '6'],
    ['alkanes', 'alkenes'],
    ['3/4', '0.75'],
    ['10 °C', '10 K'],
    ['10 °C', '283.15 K'],
    ['CO', 'Co'],
    ['True', 'true'],
    ['<b>Hi</b>', 'Hi'],
    ['wind / solar / tidal', 'tidal'],
    ['Yes (it is less dense)', 'Yes'],
    ['a pause', '?'],
    ['1:20', '2:40'],
    ['19:30', '19:30:00'],
    ['5 pounds', '£5'],
    ['4.5 × 10³', '4.5*10^3'],
    ['Charlotte Brontë', 'Brontë'],
    ['The moon pulls the oceans', 'The moon pulls them. That is not true.'],
  ];

  it.each(cases)(
    'no wording turns %j answered %j into the opposite sure grade',
    async (reference, answer) => {
      const unworded = checkAnswer({ reference, answer });
      // With a rule's verdict to hold on to, not even a stubborn model may be sure of the opposite.
      const labels: Label[] = unworded?.needsReview === false ? ['correct', 'contradictory'] : [];
      const sure = new Set<boolean>();
      for (const question of questions) {
        const input = { question, reference, answer, language: 'en' };
        const byModel = await Promise.all(labels.map((label) => grade(input, stubborn(label))));
        for (const each of [checkAnswer(input), ...byModel]) {
          if (each && !each.needsReview) sure.add(each.correct);
        }
      }
      expect(sure.size).toBeLessThan(2);
    },
  );

  it.each([
    ['List these alphabetically: cat, ant, bee', 'ant, bee, cat', 'bee, ant, cat', false],
    ['Ordne nach der Größe.', 'Maus, Hund und Pferd', 'Hund, Maus und Pferd', false],
    ['How would a dictionary have cat, ant, bee?', 'ant, bee and cat', 'bee, ant, cat', true],
    ['Spell the word that means "needed".', 'necessary', 'neccessary', false],
    ['Fill in: She ___ (walk) daily.', 'walks', 'walk', false],
    ['What does 1 < 2 give in Python?', 'True', 'true', false],
    ['Choose an even number.', '4', '6', false],
    ['Nennen Sie eine gerade Zahl.', '4', '6', false],
    ['Name a mammal.', 'dog', 'whale', false],
    ['Does ice float? Explain.', 'Yes (it is less dense)', 'Yes', false],
  ])(
    'follows the guess in %j, and calls for a person',
    async (question, reference, answer, correct) => {
      const result = await grade({ question, reference, answer }, stubborn('contradictory'));
      expect(result).toMatchObject({ correct, needsReview: true });
    },
  );

  it.each([
    ['After a dry spell, what dries the soil?', 'evaporation', 'evaperation', true],
    ['Spell the word that means "needed".', 'necessary', 'Necessary', true],
    ['List these alphabetically: cat, ant, bee', 'ant, bee, cat', 'ant, bee and cat', true],
    ['Choose an even number.', '4', 'four', true],
    ['Choose an even number.', '4', "I don't know", false],
    ['Name the largest prime below 10.', '7', '5', false],
  ])('stays sure in %j, where no guess matters', (question, reference, answer, correct) => {
    expect(checkAnswer({ question, reference, answer })).toMatchObject({
      correct,
      needsReview: false,
    });
  });

  it.each([
    ['ant, bee, cat', 'bee, ant, cat', 'ordered'],
    ['True', 'true', 'caseSensitive'],
    ['Bb', 'BB', 'caseSensitive'],
  ])('is sure of %j answered %j where the author states %s', (reference, answer, field) => {
    const question = 'List what it prints in Python, in order.';
    for (const counts of [true, false]) {
      const result = checkAnswer({ question, reference, answer, expect: { [field]: counts } });
      expect(result).toMatchObject({ correct: !counts, needsReview: false });
    }
  });

  it('refuses another value only where the key is the one answer', () => {
    const input = { question: 'Choose an even number.', reference: '4', answer: '6' };
    expect(checkAnswer({ ...input, expect: { open: false } })?.needsReview).toBe(false);
    expect(checkAnswer({ ...input, question: 'Even?', expect: { open: true } })).toBeUndefined();
  });

  it('is sure of a spelling where the author says whether it counts', () => {
    const input = { question: 'Spell it.', reference: 'necessary', answer: 'neccessary' };
    expect(checkAnswer({ ...input, strict: true })).toMatchObject({ score: 0, needsReview: false });
    expect(checkAnswer({ ...input, strict: false })).toMatchObject({
      score: 1,
      needsReview: false,
    });
  });
});

describe("the model doesn't do sums", () => {
  it.each<Label>(['correct', 'contradictory'])(
    'is never sure that an unread value is %s',
    async (label) => {
      const answer = 'as many as the legs of a beetle';
      for (const key of [{ reference: '6' }, { rubric: { criteria: ['6'] } }]) {
        const result = await grade({ ...key, answer }, stubborn(label));
        expect(result).toMatchObject({ correct: label === 'correct', needsReview: true });
        expect(result.reasons).toContain('unread-value');
      }
    },
  );

  it('may be sure of a statement that holds a number', async () => {
    const input = { reference: 'Insects walk on 6 legs', answer: 'they use six to get about' };
    expect((await grade(input, stubborn('correct'))).needsReview).toBe(false);
  });
});
