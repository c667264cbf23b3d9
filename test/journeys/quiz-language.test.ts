import { expect, test } from 'vitest';
import { inLanguage } from '../../src/cli/quiz-language.js';

const questions = (...tags: (string | undefined)[]) =>
  tags.map((language, at) => ({ id: `${at}`, question: '?', points: 1, language }));

test.each([
  [[undefined], {}, 'en', 'distilroberta', [undefined]],
  [['de-CH', 'de'], {}, 'de-CH', 'multilingual', ['de-CH', 'de']],
  [['de', undefined], {}, 'en', 'multilingual', ['de', undefined]],
  [[undefined, 'en'], { language: 'de' }, 'de', 'multilingual', ['de', 'en']],
  [['en'], { language: 'de' }, 'de', 'distilroberta', ['en']],
  [['fr'], { model: 'jmd' }, 'en', 'jmd', ['fr']],
])(
  'questions in %j with %j give a page in %s, with %s',
  (tags, options, language, model, after) => {
    const quiz = inLanguage(questions(...tags), options);
    expect(quiz).toMatchObject({ language, model });
    expect(quiz.questions.map((it) => it.language)).toEqual(after);
    expect(quiz.strings.results).toBe(language === 'en' ? 'Your results' : 'Deine Ergebnisse');
  },
);
