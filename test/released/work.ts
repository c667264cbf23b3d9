/** What a release's user did, as `record.ts` does it and the tests take it up again. */

// In this class "the purple jug" held the acid, which no model could know.
export const FIZZ = { question: 'Why did it fizz?', reference: 'An acid reacted with a carbonate' };
const SHAPE = {
  question: 'Name the shape.',
  reference: ['square', { text: 'oblong', credit: 0.5 }],
};
const THEIRS = ['', 'so ', 'well ', 'yes ', 'ok ', 'then '].map(
  (lead) => `${lead}we used the purple jug`,
);
const WRONG = ['it was boiling', 'somebody shook it', 'i like cats', 'my bus was late'];

export const EXAMPLES = [
  ...THEIRS.map((answer) => ({ ...FIZZ, answer, label: true })),
  ...WRONG.map((answer) => ({ ...FIZZ, answer, label: false })),
  // The teacher overrules a rule, and gives a label of the five.
  { ...SHAPE, answer: 'sqare', label: false },
  { ...SHAPE, answer: 'a box', label: 'partial' },
];

export const CLASS_FILE = [
  'name,question,reference,answer',
  ...[...THEIRS, ...WRONG].map(
    (answer, at) => `Learner ${at + 1},${FIZZ.question},${FIZZ.reference},${answer}`,
  ),
  'Learner 1,How many legs has a spider?,8,eight',
  'Learner 2,How many legs has a spider?,8,6',
].join('\n');

/** The release ignored `hint`. Progress is kept under a hash of the questions as they are read. */
export const QUIZ_FILE = `question,answer,answer 2,points,tolerance,hint
Why does ice float?,It is less dense than water.,,2,,Think of density.
What is the change from a gas to a liquid called?,condensation,condensing,1,,
At what temperature does water boil?,100 °C,,1,0.5,
`;

/** Plain sentences that no rule settles, so that their grades are the pack's own. */
export const PACK_INPUTS = [
  { reference: 'the plant takes in water', answer: 'roots drink from the soil' },
  { reference: 'the metal gets hot', answer: 'heat moves along the rod' },
];
