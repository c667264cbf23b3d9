/** Banks from flashcards, from tables with other headers, and from QTI. */

import { strToU8, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { readQuestions } from '../../src/formats/index.js';
import { gridOf, sample, workbook } from './spellings.js';

const pairsIn = async (...given: Parameters<typeof readQuestions>) =>
  (await readQuestions(...given)).questions.map(
    ({ question, reference }) => `${question} → ${reference}`,
  );
const zip = (files: Record<string, string>) =>
  zipSync(Object.fromEntries(Object.entries(files).map(([path, text]) => [path, strToU8(text)])));

test('Anki gives a question for each card', async () => {
  expect(await pairsIn(sample('questions.anki'))).toEqual([
    'Why does ice float? → It is less dense than water.',
    'A café’s "dry ice" → CO2',
    '_____ is water as a gas. → Steam',
    'Steam is water as a _____ (state). → gas',
  ]);
  const { skipped } = await readQuestions(sample('questions.anki'));
  expect(skipped.map(({ item }) => item)).toEqual([
    'Row 9',
    'Column "guid"',
    'Column "notetype"',
    'Column "tags"',
  ]);
  expect(await pairsIn('#separator:Semicolon\n#html:false\nTag?;<br>')).toEqual(['Tag? → <br>']);
});

test("Quizlet's first line is a card, and its quotation marks are text", async () => {
  expect(await pairsIn(sample('questions.quizlet'))).toEqual([
    'evaporation → a liquid turns into a gas',
    '"dry" ice → solid carbon dioxide',
    'été → summer, the season',
  ]);
});

test.each(['Front,Back', 'Term,Definition', 'Q,A', 'Question,Mark scheme'])(
  '%s is a header',
  async (header) => {
    const text = `${header}\nice,frozen water`;
    for (const file of [text, text.replaceAll(',', '\t'), await workbook(gridOf(text))]) {
      expect(await pairsIn(file)).toEqual(['ice → frozen water']);
    }
  },
);

test('a mark scheme has its marks, and a school term is no question', async () => {
  const text = 'Term,Question,Mark scheme,Marks\nSpring,Needs?,Any two from: light; water; air,[2]';
  expect(await readQuestions(text)).toMatchObject({
    questions: [{ question: 'Needs?', points: 2 }],
    skipped: [{ item: 'Column "Term"' }],
  });
});

test('the caller may say what the columns hold', async () => {
  const columns = { Term: 'answer', Definition: 'question' } as const;
  expect(await pairsIn('Term,Definition\nice,frozen water', { columns })).toEqual([
    'frozen water → ice',
  ]);
  expect(await pairsIn('ice,frozen water,matter', { headerRow: 0 })).toEqual([
    'ice → frozen water',
  ]);
  await expect(readQuestions('A? {=a}', { columns })).rejects.toThrow('not a plain table');
});

test('QTI 1.2 reads alike alone and in a package', async () => {
  const file = await readQuestions(sample('questions.qti'));
  expect(file).toMatchObject({
    title: 'Matter',
    questions: [
      {
        id: 'gas',
        question: 'Which gas is in a café’s fizzy drink?',
        reference: ['carbon dioxide', { text: 'CO2', feedback: 'That is its formula.' }],
        points: 2,
      },
      { question: 'Water boils at how many °C?', reference: ['100'], tolerance: 0.5 },
      { question: 'Steam is a _____.', reference: ['gas'] },
    ],
    skipped: [{ item: 'Metal' }, { item: 'Essay' }],
  });
  const parts = { 'imsmanifest.xml': '<manifest/>', 'a/assessment_meta.xml': '<quiz/>' };
  expect(await readQuestions(zip({ ...parts, 'a/a.xml': sample('questions.qti') }))).toEqual(file);
});

test("a QTI 2.1 package is read in its test's order, past a damaged item", async () => {
  const item = (id: string, type: string, response: string, body: string, rest = '') =>
    `<assessmentItem identifier="${id}" title="${id}">
      <responseDeclaration identifier="R" baseType="${type}">${response}</responseDeclaration>
      <itemBody>${body}</itemBody>${rest}</assessmentItem>`;
  const right = (value: string) => `<correctResponse><value>${value}</value></correctResponse>`;
  const gap = '<textEntryInteraction responseIdentifier="R"/>';
  const mapping =
    '<mapping><mapEntry mapKey="gas" mappedValue="2"/><mapEntry mapKey="vapour" mappedValue="1"/></mapping>';
  const within =
    '<responseProcessing><equal toleranceMode="relative" tolerance="1 1"/></responseProcessing>';
  const essay = `<rubricBlock view="scorer"><p>It evaporates.</p></rubricBlock>
    <extendedTextInteraction responseIdentifier="R"><prompt>Why does it dry?</prompt></extendedTextInteraction>`;
  const rule = `<responseProcessing><responseCondition><responseIf>
    <stringMatch caseSensitive="false"><variable identifier="R"/><baseValue>ice</baseValue></stringMatch>
    <setOutcomeValue identifier="SCORE"><baseValue>100</baseValue></setOutcomeValue>
    </responseIf></responseCondition></responseProcessing>`;
  const links = ['steam', 'boil', 'dry'].map(
    (id) => `<assessmentItemRef href="../items/${id}.xml"/>`,
  );
  const file = zip({
    'items/dry.xml': item('dry', 'string', '', essay),
    'items/boil.xml': item(
      'boil',
      'float',
      right('100'),
      `<p>Is 10<sup>2</sup> &lt; it? ${gap}</p>`,
      within,
    ),
    'items/broken.xml': '<assessmentItem>',
    'items/pick.xml': item('pick', 'identifier', right('A'), '<choiceInteraction/>'),
    'items/steam.xml': item('steam', 'string', right('gas') + mapping, `<p>Steam is a ${gap}.</p>`),
    'items/solid.xml': item('solid', 'string', '', `<p>Frozen water?</p>${gap}`, rule),
    'tests/test.xml': `<assessmentTest title="Matter">${links.join('')}</assessmentTest>`,
  });
  expect(await readQuestions(file)).toMatchObject({
    title: 'Matter',
    questions: [
      {
        question: 'Steam is a _____.',
        reference: ['gas', { text: 'vapour', credit: 0.5 }],
        points: 2,
      },
      { question: 'Is 10^2 < it?', reference: ['100'], tolerance: 1 },
      { question: 'Why does it dry?', reference: ['It evaporates.'] },
      { question: 'Frozen water?', reference: ['ice'] },
    ],
    skipped: [{ item: 'items/broken.xml', mistake: true }, { item: 'pick' }],
  });
});
