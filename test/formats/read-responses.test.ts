import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { describe, expect, test, vi } from 'vitest';
import { type FileData, readResponses } from '../../src/formats/index.js';
import { gridOf, sample, TABLE_SPELLINGS, warnings, workbook } from './spellings.js';

async function read(file: FileData) {
  const { layout, questions, responses, skipped } = await readResponses(file);
  return { layout, questions, responses, skipped: warnings(skipped) };
}

describe.each([
  { name: 'plain-long', layout: 'plain', marked: true, keyed: true },
  { name: 'plain-wide', layout: 'plain', marked: false, keyed: false },
  { name: 'moodle', layout: 'moodle', marked: false, keyed: true },
  { name: 'canvas', layout: 'canvas', marked: true, keyed: false },
  { name: 'canvas-new', layout: 'canvas', marked: true, keyed: false },
  { name: 'google-forms', layout: 'google-forms', marked: true, keyed: false },
  { name: 'microsoft-forms', layout: 'microsoft-forms', marked: true, keyed: false },
])('$name', ({ name, layout, marked, keyed }) => {
  const clean = sample(`${name}.csv`);

  test('gives the same class as every other layout', async () => {
    const file = await read(clean);
    expect(file).toMatchObject({ layout, skipped: name === 'plain-wide' ? [{ column: 1 }] : [] });
    expect(
      file.questions.map(({ question, reference, points }) => [question, reference, points]),
    ).toEqual([
      ['Why does ice float?', keyed ? ['It is less dense than water.'] : undefined, marked ? 2 : 1],
      ['Name a gas in air.', keyed ? ['nitrogen'] : undefined, 1],
    ]);
    expect(file.responses).toMatchObject([
      { question: 0, learner: 'Learner 1', answer: 'It’s less dense, so it floats' },
      { question: 0, learner: 'Learner 2', answer: 'It is "cold"\nand hard' },
      { question: 1, learner: 'Learner 1', answer: 'azote (é)' },
      { question: 1, learner: 'Learner 2', answer: '' },
    ]);
    expect(file.responses.flatMap(({ mark }) => mark ?? [])).toEqual(marked ? [2, 0.5, 1, 0] : []);
  });

  test.each(Object.entries(TABLE_SPELLINGS))('reads the same with %s', async (_, spell) => {
    expect(await read(await spell(clean))).toEqual(await read(clean));
  });

  test('reads the same responses under a header in capitals', async () => {
    const shouted = clean.replace(/.*/, (header) => header.toUpperCase());
    expect((await read(shouted)).responses).toEqual((await read(clean)).responses);
  });
});

test.each([
  'Nachname,Vorname,"Bewertung/1,00",Antwort 1,Richtige Antwort 1',
  'Sukunimi,Etunimi,"Arvosana/1,00",Vastaus 1,Oikea vastaus 1',
])('reads a translated Moodle report: %s', async (header) => {
  expect(await read(`${header}\n1,Learner,"1,00",a,b`)).toMatchObject({
    layout: 'moodle',
    questions: [{ reference: ['b'] }],
    responses: [{ answer: 'a' }],
  });
});

test('a random Moodle question is split by its text', async () => {
  const { questions, responses } = await read('Question 1,Response 1\nA?,x\nB?,y\nA?,z');
  expect(questions.map(({ question }) => question)).toEqual(['A?', 'B?']);
  expect(responses.map(({ question, answer }) => `${question}${answer}`)).toEqual([
    '0x',
    '0z',
    '1y',
  ]);
});

test('questions with the same title stay apart', async () => {
  const { questions } = await read(
    'Timestamp,Why?,Why? [Score],Why?,Why? [Score]\nt,a,1 / 1,b,0 / 3',
  );
  expect(questions.map(({ points }) => points)).toEqual([1, 3]);
});

test('a total under the table is listed, and sets no maximum', async () => {
  const { questions, skipped } = await read('name,answer,mark\nx,a,2\ny,b,1\nTotal,,3');
  expect(questions[0]!.points).toBe(2);
  expect(skipped).toMatchObject([{ item: 'Row 4' }]);
});

test.each([
  'Name,Why?,Punkte – Why?,Feedback – Why?',
  'Name,Why?,Why? [Punktzahl],Why? [Feedback]',
  'Name,Why?,Points_Why?,Feedback_Why?',
  'Name,Why?,Q1 mark,Notes',
])('finds the mark in %s', async (header) => {
  expect((await read(`${header}\nx,a,1,good`)).responses).toMatchObject([{ answer: 'a', mark: 1 }]);
});

test('an empty question cell continues the row above', async () => {
  const { responses } = await read('question,answer\nA?,w\n,x\nB?,y\n,z');
  expect(responses.map(({ question }) => question)).toEqual([0, 0, 1, 1]);
});

test('marks may be words, shares or missing', async () => {
  const { responses } = await read('mark,response\n2,a\ncorrect,b\n25%,c\n,d\nN/A,e');
  expect(responses.map(({ mark }) => mark)).toEqual([2, 2, 0.5, undefined, undefined]);
});

test('marks that cannot be read, and other sheets, are listed', async () => {
  const { responses, skipped } = await read(
    await workbook([['Notes']], gridOf('answer,grade\na,1\nb,B+')),
  );
  expect(responses.map(({ mark }) => mark)).toEqual([1, undefined]);
  expect(skipped).toMatchObject([
    { item: 'Sheet "Sheet 1"' },
    { item: 'Column "grade"', reason: expect.stringContaining('Row 3 holds "B+"') },
  ]);
});

test.each<[FileData, RegExp]>([
  ['a,b\n1,2', /No header row was found/],
  ['name,answer', /no responses/],
  ['name,answer,answer\nx,a,b', /could hold the learners' answers/],
  ['Arvosana/1,Kysymys 1,Vastaus 1\n1,a,b', /unclear whether "kysymys" or "vastaus"/],
  [Uint8Array.of(0xd0, 0xcf, 0x11, 0xe0), /\.xls/],
  [Uint8Array.of(0x50, 0x4b, 3, 4, 9), /damaged/],
  [zipSync({ 'content.xml': strToU8('<a/>') }), /not an xlsx workbook/],
  [zipSync({ 'collection.anki2': strToU8('a') }), /Anki package/],
  ['name,answer\nx,a,b', /Row 2 has more cells/],
  [Buffer.concat([Buffer.from('answer\nété\n'), Buffer.of(0xe9)]), /Line 3 is not UTF-8/],
])('refuses bad file %# with its cause', async (file, message) => {
  await expect(readResponses(file)).rejects.toMatchObject({
    code: 'invalid-file',
    message: expect.stringMatching(message),
  });
});

describe('limits', () => {
  const refused = (file: FileData, what: string) =>
    expect(readResponses(file)).rejects.toMatchObject({
      code: 'limit-exceeded',
      message: expect.stringContaining(what),
    });

  test('a large file is refused unread', async () => {
    const file = new Blob([new Uint8Array(20_000_001)]);
    const opened = vi.spyOn(file, 'arrayBuffer');
    await refused(file, '20 MB');
    expect(opened).not.toHaveBeenCalled();
  });

  test('rows and answers', async () => {
    await refused(`answer\n${'a\n'.repeat(50_001)}`, '50,000 rows');
    await refused(`name,A?,B?,C?\n${'x,a,b,c\n'.repeat(34_000)}`, '100,000 answers');
  });

  test('a workbook with one far cell is refused before it is filled out', async () => {
    const parts = unzipSync(await workbook([['answer'], ['a']]));
    const sheet = 'xl/worksheets/sheet1.xml';
    parts[sheet] = strToU8(strFromU8(parts[sheet]!).replace('r="A2"', 'r="XFD2"'));
    await refused(zipSync(parts), '2,000 columns');
  });
});
