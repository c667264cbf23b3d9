import fc from 'fast-check';
import { expect, test } from 'vitest';
import { checkQuestion, describeKey } from '../../src/author/index.js';

const found = (question: unknown) =>
  checkQuestion(question).map(({ level, code, field }) => `${level} ${code} ${field}`);
const GAS = { question: 'Which gas do we breathe in to live?', reference: 'oxygen' };

test.each([
  [{ reference: ['oxygen', { text: 'helium', credits: 0 }] }, 'reference[1].credits', 'credit'],
  [{ reference: ['oxygen', { text: 'helium', points: 0 }] }, 'reference[1].points', 'credit'],
  [{ rubric: { criteria: ['oxygen'], neded: 1 } }, 'rubric.neded', 'needed'],
  [{ rubric: { criteria: [{ text: 'oxygen', marks: 2 }] } }, 'rubric.criteria[0].marks', 'points'],
  [{ keywords: { require: ['oxygen'] } }, 'keywords.require', 'required'],
  [{ expect: { case_sensitive: true } }, 'expect.case_sensitive', 'caseSensitive'],
  [{ references: ['O2'] }, 'references', 'reference'],
  [{ stirct: true }, 'stirct', 'strict'],
  [{ lang: 'de' }, 'lang', 'language'],
  [{ Hint: 'Think of air.' }, 'Hint', 'hint'],
])('%j is a slip', (fields, field, meant) => {
  expect(checkQuestion({ ...GAS, ...fields })).toEqual([
    { level: 'error', code: 'mistyped-field', field, message: expect.stringContaining(meant) },
  ]);
});

test.each(['topic', 'tags', 'questionId', 'difficulty', 'uid', 'image', 'ordered', 'toString'])(
  "%s is the user's own field",
  (name) => expect(found({ ...GAS, [name]: 1 })).toEqual([`advice unknown-field ${name}`]),
);

test.each([
  [{ tolerance: -1 }, 'error invalid-field tolerance'],
  [{ reference: undefined }, 'error invalid-field reference'],
  [{ examples: [{ answer: 'air', label: 'right' }] }, 'error invalid-field examples[0].label'],
  [{ reference: "Student's own answer." }, 'error instruction-key reference'],
  [{ reference: 'See textbook page 12' }, 'error instruction-key reference'],
  [{ reference: 'Pupils should name the gas.' }, 'error instruction-key reference'],
  [{ reference: 'Individuelle Schülerlösungen' }, 'error instruction-key reference'],
  [{ rubric: { criteria: ['Mentions air'] } }, 'advice instruction-key rubric.criteria[0]'],
  [{ reference: GAS.question }, 'error repeats-question reference'],
  [{ question: 'Which gas is in an oxygen tank?' }, 'advice repeats-question reference'],
  [
    { reference: ['air/oxygen', { text: 'Air', credit: 0 }] },
    'error conflicting-keys reference[1]',
  ],
  [{ reference: ['21', '12'] }, 'advice conflicting-keys reference[1]'],
  [{ reference: 'Oxygen. Accept air. Do not accept air.' }, 'error conflicting-keys reference'],
  [{ keywords: { forbidden: ['oxygen'] } }, 'error conflicting-keys reference'],
  [{ keywords: { required: ['lungs'] } }, 'error conflicting-keys reference'],
  [{ reference: ['oxygen', 'Oxygen'] }, 'advice duplicate-key reference[1]'],
  [
    { reference: 'Cells burn their food with it, and so on. '.repeat(6) },
    'advice long-key reference',
  ],
  [{ question: 'Spell the name of the gas.' }, 'advice guessed-expectation strict'],
  [{ reference: 'oxygen (1) in air (1) allow ecf' }, 'advice unread-scheme reference'],
  [{ reference: 'oxygen (1) from the air (1)', points: 3 }, 'advice marks-differ points'],
  [{ tolerance: 1 }, 'advice unused-field tolerance'],
  [{ hint: 'It is oxygen.' }, 'advice revealing-hint hint'],
])('%j gives %s', (fields, problem) => expect(found({ ...GAS, ...fields })).toEqual([problem]));

test.each([
  { ...GAS, id: 'gas', title: 'Gas', points: 2, hint: 'Fire needs it too.', answer: 'air' },
  { question: 'Spell the name of the gas.', reference: 'oxygen', strict: true },
  { question: 'Is it oxygen or helium?', reference: 'oxygen' },
  { question: 'What is the rule in a lab?', reference: 'Students should wear goggles.' },
  { question: 'What is 6 times 1?', reference: '6' },
  { question: 'Give the symbol.', reference: ['Co', { text: 'CO', credit: 0 }], strict: true },
  { question: 'Give the weight.', reference: ['2 kg', '2000 g'] },
])('%j is sound', (question) => expect(found(question)).toEqual([]));

test('it never throws, whatever it is given', () => {
  const names = ['question', 'reference', 'rubric', 'keywords', 'expect', 'hint', 'examples'];
  const field = fc.tuple(fc.constantFrom(...names, 'points', 'language'), fc.jsonValue());
  const question = fc.array(field).map((fields) => ({ ...GAS, ...Object.fromEntries(fields) }));
  fc.assert(
    fc.property(fc.oneof(fc.anything(), question), (given) => Array.isArray(checkQuestion(given))),
    { seed: 1, numRuns: 300 },
  );
});

test('describeKey shows a scheme, as plain JSON', () => {
  const key = describeKey({ reference: 'Personification. Accept metaphor. Do not accept simile.' });
  expect(key).toMatchObject({
    kind: 'scheme',
    marks: 1,
    accepted: ['Personification', 'metaphor'],
    refused: ['simile'],
  });
  expect(JSON.parse(JSON.stringify(key))).toStrictEqual(key);
});

test('describeKey shows a menu, unless the key is literal', () => {
  const reference = 'Any two from: light; water; carbon dioxide';
  expect(describeKey({ reference })).toMatchObject({
    points: [{ text: 'light' }, { text: 'water' }, { text: 'carbon dioxide' }],
    groups: [{ points: [0, 1, 2], needed: 2, marks: 2 }],
  });
  expect(describeKey({ reference, literal: true }).points).toEqual([]);
});

test('describeKey shows shorthand, wrong answers and a rubric', () => {
  expect(describeKey({ reference: ['stop/halt', { text: 'go', credit: 0 }] })).toMatchObject({
    kind: 'term',
    accepted: ['stop', 'halt'],
    refused: ['go'],
  });
  const rubric = { criteria: ['light', { text: 'water', points: 2 }], needed: 1 };
  expect(describeKey({ rubric })).toMatchObject({ kind: 'rubric', marks: 2 });
  expect(() => describeKey({ reference: ' ' })).toThrow('reference is blank');
});
