export const FIZZ = {
  question: 'Why did it fizz?',
  reference: 'An acid reacted with a carbonate.',
};

const FRAMES = [
  'we added the # jug',
  'the # jug was poured on',
  'because of the # jug',
  'the # jug',
];
const WRONG = ['it was boiling', 'somebody shook it'].map((answer) => ({
  ...FIZZ,
  answer,
  label: 'irrelevant' as const,
}));

const marked = (acid: string) => [
  ...FRAMES.flatMap((frame) =>
    ['purple', 'green'].map((jug) => ({
      ...FIZZ,
      answer: frame.replace('#', jug),
      label: jug === acid,
    })),
  ),
  ...WRONG,
];

/** Two classes kept their acid in different jugs, so the same answer earns different marks. */
export const DOMAINS = { 'Year 7': marked('purple'), 'Klasse 8ä': marked('green') };
