/** What each column and row of a class's file is taken for, and how a caller corrects that. */

import fc from 'fast-check';
import Papa from 'papaparse';
import { describe, expect, test } from 'vitest';
import { type FileData, readResponses, type TableOptions } from '../../src/formats/index.js';
import { matchQuestions } from '../../src/formats/match-questions.js';
import { GraderError } from '../../src/grader-error.js';
import { gridOf, warnings, workbook } from './spellings.js';

async function read(file: FileData, options?: TableOptions) {
  const found = await readResponses(file, options);
  return {
    ...found,
    asked: found.questions.map(({ question }) => question),
    learners: found.responses.map(({ learner }) => learner),
    marks: found.responses.map(({ mark }) => mark),
    listed: warnings(found.skipped).map(({ item }) => item),
  };
}

test.each([
  'Name,Simplify 6/8,Square root of 81,Why does ice float?\nx,3/4,9,it is light',
  'Name,Year,Time,Number,Group,Answer\nx,1066,3:15,7,halogens,yes',
  'Name,Year\nx,1066\ny,1065',
  'Name,Why?,Group,Date\nx,heat,7,9/11/1989',
  'Name,Answer,Why?\nx,a,b\ny,a,b',
  'Name,Score in the final?,Section 28\nx,4-2,a law',
])('each column but the name is a question in %j', async (text) => {
  expect(await read(text)).toMatchObject({
    layout: 'plain',
    asked: gridOf(text)[0]!.slice(1),
    skipped: [],
  });
});

test('a question after numbered answers is kept', async () => {
  const { asked } = await read('name,Answer 1,Answer 2,Why?\nx,a,b,c');
  expect(asked).toEqual(['Question 1', 'Question 2', 'Why?']);
});

test('what describes a learner is listed, and is no question', async () => {
  const file = await read('Name,Year,Form,Why?,Group,Remarks,\nx,7,7B,heat,Set 2,late,stray');
  expect(file.asked).toEqual(['Why?']);
  expect(file.skipped.map(({ item }) => item)).toEqual([
    ...['Year', 'Form', 'Group', 'Remarks'].map((name) => `Column "${name}"`),
    'Column 7',
  ]);
});

test.each([',cm,kg', ',(cm),(kg)', 'Units,cm,kg', '-,cm,-', ',/2,/3', 'Model answer,12,5'])(
  'the row %j is no learner',
  async (row) => {
    const file = await read(`Name,Length,Mass\n${row}\nMax,12,5`);
    expect(file).toMatchObject({ learners: ['Max', 'Max'], listed: ['Row 2'] });
  },
);

test.each(['Q1,Q2,Q1 mark,Q2 mark', 'Why?,How?,Mark 1,Mark 2', 'Q4,Q3,Q4 mark /2,Q3 mark /2'])(
  'the marks after the questions %s go by their numbers',
  async (header) => expect((await read(`Name,${header}\nx,a,b,1,0`)).marks).toEqual([1, 0]),
);

test.each([
  ['Name,Why?\nx,a\nName,How?\ny,b', /Row 3 starts another table/],
  ['Student,ID,SIS Login ID,Section,Quiz (1),Current Score\nx,1,x,A,7,70', /Canvas's gradebook/],
])('%j is refused by name', (text, message) => expect(read(text)).rejects.toThrow(message));

test('a learner who gave no name is kept', async () => {
  expect((await read('Name,Why?\n,heat\nx,cold\n,wind')).learners).toEqual(['', 'x', '']);
});

test('questions that differ in a capital stay apart, also when their keys are found', async () => {
  const { questions } = await read('question,answer\nWhat is Co?,a\nWhat is CO?,b\nwhat is  CO?,c');
  expect(questions).toHaveLength(2);
  expect(matchQuestions(questions, questions.toReversed())).toEqual(questions);
});

test.each([
  ['Name,Q,Answer\nx,1,a\nx,2,b', ['Question 1', 'Question 2']],
  ['Name,Q,A\nx,Why?,a\nx,How?,b', ['Why?', 'How?']],
  ['Name,Topic,Answer\nx,ice,a\nx,steam,b\ny,ice,c', ['ice', 'steam']],
  ['question id,question,answer\n1,Why?,a\n1,How?,b', ['Why?', 'How?']],
])('%j has two questions', async (text, asked) =>
  expect(await read(text)).toMatchObject({ asked }),
);

test("a name on a learner's first row holds for the rest", async () => {
  const { learners } = await read('name,question,answer\nx,A?,1\n,B?,2\ny,A?,3\n,B?,4\n,A?,5');
  expect(learners).toEqual(['x', 'y', '', 'x', 'y']);
});

test('one "abs" costs one mark', async () => {
  const { marks, skipped } = await read('name,answer,mark\nx,a,2\ny,,abs\nz,c,1');
  expect(marks).toEqual([2, undefined, 1]);
  expect(skipped).toMatchObject([
    { column: 2, reason: expect.stringContaining('Row 3 holds "abs"') },
  ]);
});

test.each([
  ['Timestamp,Why?,Why? [Score]\nt,a,-- / 5', 5, [undefined]],
  ['name,answer,Mark /4\nx,a,50%', 4, [2]],
  ['name,Why?,Marks (4)\nx,a,3', 4, [3]],
  ['name,answer,mark\nx,a,1/2\ny,b,3/4', 2, [1, 1.5]],
])('%j states its maximum', async (text, points, marks) => {
  expect(await read(text)).toMatchObject({ questions: [{ points }], marks });
});

describe('exports', () => {
  const TIME = '02.03.2026 09:05:00';
  const MICROSOFT = `1,${TIME},${TIME},x@school.example,x`;
  test.each([
    ['google', `Marca temporal,¿Por qué?\n${TIME},a`, undefined],
    ['google', `Aikaleima,Pisteet,¿Por qué?\n${TIME},1 / 2,a`, undefined],
    ['google', `Zeitstempel,Punktzahl,¿Por qué?\n${TIME},1 / 2,a`, undefined],
    [
      'google',
      `Zeitstempel,Gesamtpunktzahl,¿Por qué?,¿Por qué? [Punktzahl],¿Por qué? [Feedback]\n${TIME},1 / 2,a,1 / 2,`,
      1,
    ],
    [
      'microsoft',
      `ID,Startzeit,Fertigstellungszeit,E-Mail,Name,¿Por qué?\n${MICROSOFT},a`,
      undefined,
    ],
    [
      'microsoft',
      `ID,Alkamisaika,Valmistumisaika,Sähköposti,Nimi,¿Por qué?\n${MICROSOFT},a\n${MICROSOFT.replace('x@', 'y@')},b`,
      undefined,
    ],
    [
      'microsoft',
      `ID,Hora de inicio,Hora de finalización,Correo electrónico,Nombre,Total de puntos,¿Por qué?,Puntos: ¿Por qué?,Comentarios: ¿Por qué?\n${MICROSOFT},1,a,1,`,
      1,
    ],
  ])('%s forms in another language: %j', async (maker, text, mark) => {
    const { layout, asked, marks, listed } = await read(text);
    expect([layout, asked, marks[0], listed]).toEqual([`${maker}-forms`, ['¿Por qué?'], mark, []]);
  });

  test('a Moodle learner with no attempt makes no question', async () => {
    const file = await read(
      'Name,Grade/1.00,Question 1,Response 1,Right answer 1\nx,-,-,-,-\ny,1.00,Why?,a,b',
    );
    expect(file).toMatchObject({ asked: ['Why?'], responses: [{ answer: '' }, { answer: 'a' }] });
  });

  test.each(['Grade/3.00,Q. 1 /1.00,Q. 2 /2.00', '"Bewertung/3,00","F 1 /1,00","F 2 /2,00"'])(
    "Moodle's grades report is refused by name: %s",
    (header) =>
      expect(read(`Surname,${header}\nx,1.00,1.00,0.00`)).rejects.toThrow(/grades report/),
  );
});

describe('corrections', () => {
  const TEXT = 'Name,Group,Why?,Tick,Other\nx,7,heat,1,a\ny,1,cold,0,b';

  test('by header or place, and once more on the result', async () => {
    const first = await read(TEXT, { columns: { group: 'answer', '#4': 'mark' } });
    expect(first.columns).toEqual(['learner', 'answer', 'answer', 'mark', 'answer']);
    expect(first.marks.slice(2, 4)).toEqual([1, 0]);
    const saved = JSON.parse(JSON.stringify(first));
    const second = await read(saved, { columns: { Other: 'unused' } });
    expect(second).toMatchObject({ asked: ['Group', 'Why?'], skipped: [{ column: 4 }] });
    expect(second.responses).toEqual(first.responses.slice(0, 4));
  });

  test('settle a file that is refused without them', async () => {
    const columns = { who: 'learner', what: 'question', said: 'answer' } as const;
    const file = await read('Title\nwho,what,said\nx,A?,a\nx,B?,b', { columns });
    expect(file).toMatchObject({ asked: ['A?', 'B?'], learners: ['x', 'x'] });
    const twins = await read('name,answer,answer\nx,a,b', { columns: { '#2': 'reference' } });
    expect(twins).toMatchObject({
      questions: [{ reference: ['a'] }],
      responses: [{ answer: 'b' }],
    });
  });

  test('name the sheet and the header row', async () => {
    const book = await workbook(gridOf('answer\na'), gridOf('Notes,\nfirst,second\nb,c'));
    const file = await read(book, { sheet: 'Sheet 2', headerRow: 2 });
    expect(file.asked).toEqual(['first', 'second']);
    expect(file.skipped.map(({ item }) => item)).toEqual(['Sheet "Sheet 1"', 'Row 1']);
  });

  test.each<[any, RegExp]>([
    [{ columns: { Age: 'answer' } }, /"Age", but the columns are: Name, Group/],
    [{ columns: { Group: 'answers' } }, /not one of: answer, mark/],
    [{ columns: { '#3': 'unused', '#4': 'unused', '#5': 'unused' } }, /No column holds/],
    [{ headerRow: 9 }, /that row is empty/],
    [{ sheet: 'Marks' }, /the file is text/],
  ])('%j is refused', (options, message) => expect(read(TEXT, options)).rejects.toThrow(message));
});

test('a table of 1,999 questions is read', async () => {
  const numbers = [...Array(1999).keys()];
  const header = ['Name', ...numbers.map((at) => `Why ${at}?`)].join();
  const { responses } = await read(header + `\nx,${numbers.join()}`.repeat(30));
  expect(responses).toHaveLength(30 * 1999);
});

test('no cell of a random sheet goes unaccounted for', async () => {
  const headers = fc.constantFrom(
    ...'Name,Email,ID,First name,Year,Time,Form,Remarks,Total,Timestamp,Q,Question,Answer,Response,Reference,Mark,Out of,Why?,How?,Why? [Score],Points - How?,Answer 1,Response 2,Question 2,Right answer 2,Grade/10,7: Why?,2.0,Simplify 6/8,'.split(
      ',',
    ),
  );
  const cells = fc.constantFrom(
    '',
    '1',
    '1066',
    '7B',
    'abs',
    'Total',
    '(cm)',
    '50%',
    'word',
    'word',
    'word',
  );
  const sheets = fc
    .array(headers, { minLength: 2, maxLength: 7 })
    .chain((header) =>
      fc.tuple(
        fc.array(fc.constant(['Spring test']), { maxLength: 1 }),
        fc.constant(header),
        fc.array(fc.array(cells, { minLength: header.length, maxLength: header.length }), {
          minLength: 1,
          maxLength: 5,
        }),
      ),
    )
    // Each word is unlike any other, so that it can be followed.
    .map(([above, header, rows]) => [
      ...above,
      header,
      ...rows.map((row, at) => row.map((cell, column) => cell.replace('word', `w${at}x${column}`))),
    ]);

  let readable = 0;
  const property = fc.asyncProperty(sheets, async (grid) => {
    const file = await readResponses(Papa.unparse(grid)).catch((error: GraderError) => error);
    if (file instanceof GraderError) return;
    readable++;
    const { rows, rowNumbers, columns, skipped, responses, questions } = file;
    const filled = [...grid.keys()].filter((at) => grid[at]!.some(Boolean));
    const listedRows = skipped.filter(({ item }) => item.startsWith('Row'));
    expect(rows.length + listedRows.length + 1).toBe(filled.length);

    for (const [row, values] of rows.entries()) {
      expect(values.filter(Boolean)).toEqual(grid[rowNumbers[row]! - 1]!.filter(Boolean));
      const own = responses.filter((it) => it.row === row);
      const asked = own.map((it) => questions[it.question]!);
      const isUsed = (cell: string, column: number) =>
        ({
          answer: own.some((it) => it.column === column && it.answer === cell),
          question: asked.some((it) => it.question === cell),
          'question-id': asked.some((it) => it.id.startsWith(cell)),
          reference: asked.some((it) => [it.reference].flat().includes(cell)),
          mark: own.some((it) => it.mark !== undefined),
          'out-of': asked.some((it) => it.points > 0) && /^\d+$/.test(cell),
          learner: own.every((it) => it.learner),
          unused: false,
        })[columns[column]!];
      for (const [column, cell] of values.entries()) {
        const isListed = skipped.some((it) => it.column === column);
        expect(!cell || isListed || isUsed(cell, column), `${cell} in column ${column}`).toBe(true);
      }
    }
  });
  await fc.assert(property, { seed: 22, numRuns: 1000 });
  expect(readable).toBeGreaterThan(500);
});
