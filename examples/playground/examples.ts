import type { Fields } from './form.js';

export const EXAMPLES: Record<string, Fields> = {
  'Physics: a paraphrase': {
    question: 'Why does ice float?',
    references: 'It is less dense than water.',
    answer: 'water is denser then ice',
  },
  'Geography: credit and feedback': {
    question: 'Why is it warmer in summer?',
    references: [
      "The Earth's tilt makes sunlight arrive more directly.",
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
    references: 'Water moves through a membrane towards the more concentrated solution.',
    required: 'membrane, water/solvent',
    forbidden: 'active transport',
    answer: 'water goes across to the side that is more concentrated',
  },
  'Computing: context': {
    question: 'What does a good unit test show?',
    references: 'That the function works.',
    context: "Here, 'is green' means 'works'.",
    answer: 'that the function is green',
  },
  'Maths: numbers and units': {
    question: 'A tap gives 250 ml a second. How much does it give in a minute?',
    references: '15 litres',
    answer: '15,000 ml',
  },
  'German: the multilingual model': {
    question: 'Warum beschlägt eine kalte Flasche?',
    references: 'Wasserdampf aus der Luft kondensiert an der kalten Oberfläche.',
    answer: 'weil der dampf in der luft an der kalten flasche kondensiert',
  },
};
