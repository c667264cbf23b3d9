import { describe } from 'vitest';

import { example } from './examples.js';

const de = { language: 'de' };

describe('names', () => {
  example('Who proposed natural selection?', 'Charles Darwin', {
    right:
      'Darwin ¦ darwin ¦ C. Darwin ¦ Darwin, Charles ¦ it was Mr Darwin ¦ c darwin ¦ Charlie Darwin ¦ Darwin proposed it',
    likelyRight: 'Charles Robert Darwin',
    likelyWrong: 'Erasmus Darwin ¦ E. Darwin',
    open: 'Charles ¦ Charles Dickens ¦ Lamarck ¦ not Darwin ¦ Darwin or Wallace',
  });
  example('Who wrote Hamlet?', 'Shakespeare', {
    right: 'William Shakespeare ¦ w. shakespeare ¦ william shakespear',
  });
  example('Who wrote The Hobbit?', 'J. R. R. Tolkien', {
    right: 'JRR Tolkien ¦ J.R.R. Tolkien ¦ jrr tolkien ¦ John Ronald Reuel Tolkien ¦ Tolkien',
    likelyWrong: 'Christopher Tolkien',
  });
  example('Who painted Sunflowers?', 'Vincent van Gogh', {
    right: 'van Gogh ¦ V. van Gogh',
    likelyWrong: 'Theo van Gogh',
  });
  example('Who was the second US president?', 'John Adams', {
    right: 'President Adams',
    likelyRight: 'John Quincy Adams',
    likelyWrong: 'Samuel Adams',
  });
  example('Who wrote the 95 Theses?', 'Martin Luther', {
    right: 'Luther',
    open: 'Martin Luther King',
  });
  example('Which Brontë sister wrote Wuthering Heights, who was it?', 'Emily Brontë', {
    likelyWrong: 'Anne Brontë',
  });
  example('Who launched Sputnik?', 'Soviet Union', { open: 'Union ¦ European Union' });
  example('Which mountain is highest?', 'Mount Everest', { right: 'Everest ¦ Mt. Everest' });
  example('Which river runs through Cairo?', 'Nile', { right: 'the River Nile ¦ Nile river' });
  example('Which state has Richmond as its capital?', 'Virginia', { likelyWrong: 'West Virginia' });
  example('Which country has Seoul as its capital?', 'South Korea', { likelyWrong: 'Korea' });
  example('What is the capital of Mexico?', 'Mexico City', { open: 'Guatemala City ¦ Mexico' });
  example(
    'Wer schrieb den Faust?',
    'Johann Wolfgang von Goethe',
    { right: 'Goethe ¦ J. W. Goethe ¦ das war Goethe', likelyWrong: 'August von Goethe' },
    de,
  );
});

describe('lists', () => {
  example('Name the three states of matter.', 'solid, liquid, gas', {
    right:
      'gas liquid solid ¦ solids, gases and liquids ¦ liquid/gas/solid ¦ - gas\n- solid\n- liquid ¦ the three states are gas, solid & liquid ¦ 1) gas 2) solid 3) liquid',
    wrong: 'solid and gas ¦ solid solid gas',
    open: 'solid, liquid, plasma ¦ solid, liquid, gas, plasma ¦ solid and liquid but not gas',
  });
  example('Describe the life cycle.', 'egg → larva → pupa → adult', {
    right:
      'egg, larva, pupa, adult ¦ first an egg, then a larva, then a pupa and finally an adult ¦ egg-larva-pupa-adult ¦ egg > larva > pupa > adult',
    wrong: 'egg, pupa, larva, adult ¦ egg, larva, adult',
    open: 'adult after pupa after larva after egg',
  });
  example('List these alphabetically: pear, apple, fig.', 'apple, fig, pear', {
    right: 'apple fig pear',
    likelyWrong: 'fig, apple, pear',
  });
  example(
    'Put in order: 0.5, 1/4, 0.3',
    '1/4, 0.3, 0.5',
    { right: '1/4 0.3 0.5 ¦ 1/4 then 0.3 then 0.5', wrong: '0.5, 0.3, 1/4' },
    { expect: { ordered: true } },
  );
  example(
    'Name the stages.',
    'design, build, test',
    { right: 'test, design, build' },
    { expect: { ordered: false } },
  );
  example('List the factors of 6.', '1, 2, 3, 6', {
    right: '6, 3, 2, 1 ¦ 1,2,3,6 ¦ 1 2 3 6',
    wrong: '1, 2, 3',
  });
  example('Acids turn litmus ___ and alkalis turn it ___.', 'red / blue', {
    right: 'red, blue ¦ red blue ¦ 1. red 2. blue',
    likelyWrong: 'blue, red',
    wrong: 'red',
  });
  example('She ___ a doctor and they ___ nurses.', 'is, are', {
    right: 'is are',
    likelyWrong: 'are, is',
  });
  example('Write the word equation.', 'glucose + oxygen → carbon dioxide + water', {
    right: 'oxygen + glucose -> water + carbon dioxide ¦ glucose + oxygen = carbon dioxide + water',
    wrong: 'carbon dioxide + water -> glucose + oxygen',
  });
  example(
    'Nenne die drei Aggregatzustände.',
    'fest, flüssig und gasförmig',
    { right: 'gasförmig, fest, flüssig ¦ fest fluessig gasfoermig', wrong: 'fest und flüssig' },
    de,
  );
});

describe('"a or b" keys', () => {
  example('Name one drawback of wind turbines.', 'Noisy, unreliable, ugly, or harmful to birds', {
    right: 'noisy ¦ they are ugly ¦ harmful to birds',
    open: 'expensive ¦ ugly or cheap',
  });
  example('What is the powerhouse of the cell?', 'mitochondrion or mitochondria', {
    right: 'mitochondria',
  });
  example('How long does it take?', '7 or 8 days', {
    right: '1 week ¦ 7 days ¦ 192 hours',
    wrong: '9 days',
  });
  example('Name two greenhouse gases.', 'methane or carbon dioxide', { open: 'methane' });
  example('How many must come?', '5 or more', { open: 'more' });
  example('What does blood carry?', 'red or white blood cells', { open: 'red' });
  example('Why does the plant die?', 'It has no light or water', { open: 'water' });
  example('Nenne ein Edelgas.', 'Helium, Neon oder Argon', { right: 'Neon ¦ das Argon' }, de);
});
