import type { Fields } from './form.js';

export const EXAMPLES: Record<string, Fields> = {
  'A blank form': {},
  'Physics: a paraphrase': {
    question: 'Why does ice float?',
    reference: 'It is less dense than water.',
    answer: 'water is denser then ice',
  },
  'Maths: numbers and units': {
    question: 'A tap gives 250 ml a second. How much does it give in a minute?',
    reference: '15 litres',
    answer: '15,000 ml',
  },
  'Sport: a mark scheme': {
    question: 'Give two ways in which the body responds to exercise.',
    reference: 'Any two from: heart rate increases; breathing gets faster; sweating (2)',
    answer: 'Your heart beats faster and you get hungry.',
  },
  'Geography: credit and feedback': {
    question: 'Why is it warmer in summer?',
    reference: "The Earth's tilt makes sunlight arrive more directly.",
    references: [
      'The days are longer. | 0.5 | True, but why are they longer?',
      'The Earth is closer to the Sun. | 0 | Then it would be summer everywhere at once.',
    ].join('\n'),
    answer: 'because we are nearer to the sun then',
  },
  'History: a rubric': {
    question: 'Give two reasons why towns grew during the Industrial Revolution.',
    criteria: [
      'Factories offered jobs. | 1 | Where was the work?',
      'Farms needed fewer workers. | 1 | What changed in the countryside?',
      'Railways made it easier to move.',
    ].join('\n'),
    needed: '2',
    answer: 'People came to find work in the factories. Also trains let them travel there easily.',
  },
  'Biology: key words': {
    question: 'What is osmosis?',
    reference: 'Water moves through a membrane towards the more concentrated solution.',
    required: 'membrane, water/solvent',
    forbidden: 'active transport',
    answer: 'water goes across to the side that is more concentrated',
  },
  'Computing: context': {
    question: 'What does a good unit test show?',
    reference: 'That the function works.',
    context: "Here, 'is green' means 'works'.",
    answer: 'that the function is green',
  },
  'German: the multilingual model': {
    question: 'Warum beschlägt eine kalte Flasche?',
    reference: 'Wasserdampf aus der Luft kondensiert an der kalten Oberfläche.',
    answer: 'weil der dampf in der luft an der kalten flasche kondensiert',
    language: 'de',
    model: 'multilingual',
  },
};
