/** Marking one class. `marking-classes.test.ts` has its files and the saved work. */

import { get } from 'node:http';
import { expect, test } from 'vitest';
import { workbook } from '../formats/spellings.js';
import { runCli } from '../support/site.js';
import { classOf, IDLE, JUG, markingSuite } from './marking-page.js';
import { expectAccessible } from './support.js';

const desk = markingSuite();
const { button, exported, front, graded, markIn, row, rows, see } = desk;
const press = (key: string) => desk.page.keyboard.press(key);
const frontAnswer = () => front().locator('.answer').textContent();

test('each mark moves like answers at once, and undo puts all back', async () => {
  await desk.choose('class.csv', classOf([...JUG, ...IDLE]));
  await graded(8);
  const untouched = await rows().allTextContents();

  // No click has put the focus anywhere.
  const first = (await frontAnswer())!;
  await press('1');
  await row(first).getByText('Marked by you').waitFor();
  expect(await frontAnswer()).not.toBe(first);
  await button('Undo').click();
  expect(await frontAnswer()).toBe(first);

  await desk.mark(JUG[0]!, '1');
  await desk.mark(JUG[1]!, '1');
  expect(await markIn(row(JUG[4]!))).toBe('2');
  expect(await markIn(row(IDLE[0]!))).not.toBe('2');
  // Marks that agree with what was learnt don't make it go away.
  await desk.mark(JUG[2]!, 'Enter');
  for (const answer of IDLE) await desk.mark(answer, '3');
  expect(await markIn(row(JUG[4]!))).toBe('2');
  await see(/You have marked 6 of 8/);
  await expectAccessible(desk.page);

  for (let count = 0; count < 6; count++) await press(count % 2 ? 'u' : 'Control+z');
  expect(await button('Undo').isDisabled()).toBe(true);
  const plain = (texts: string[]) => texts.map((it) => it.replace(/Moved from \d/, ''));
  expect(plain(await rows().allTextContents())).toEqual(untouched);
});

test("every mark is shown, any can be given, and the export has the screen's marks and words", async () => {
  const answers = [
    'it is lighter',
    'it has less',
    'density',
    'it is cold',
    'less dense than water',
  ];
  await desk.choose(
    'ice.csv',
    classOf(answers, 'Why does ice float?,It is less dense than water and so it is pushed up,3'),
  );
  await graded(5);
  const marks = () => Promise.all(answers.map((answer) => markIn(row(answer))));
  for (const mark of await marks()) expect(mark).toMatch(/^[0-3]$/);

  await row('it is cold').getByLabel('Mark, out of').fill('7');
  await press('Enter');
  expect(await row('it is cold').textContent()).not.toContain('Marked by you');
  await row('it is cold').getByLabel('Mark, out of').fill('0.75');
  await press('Enter');
  await row('density').getByRole('button', { name: 'Incorrect' }).click();
  await row('density').getByRole('button', { name: 'Partly' }).click();

  const words = await Promise.all(
    answers.map((it) => row(it).locator('[aria-pressed=true]').textContent()),
  );
  const screen = (await marks()).map((mark, at) => [mark, words[at]!.slice(2)]);
  expect(screen.slice(2, 4)).toEqual([
    ['2', 'Partly'],
    ['0.75', 'Partly'],
  ]);
  expect((await exported()).slice(1).map((cells) => cells.slice(-3, -1))).toEqual(screen);
});

test('a typed scheme outlives a change of question, and is marked point by point', async () => {
  const answers = [...JUG.slice(0, 3), 'a gas was given off'];
  const lines = answers.map((answer, at) => `Pupil ${at + 1},${answer},7`);
  await desk.choose('wide.csv', ['name,Why did it fizz?,How many?', ...lines].join('\n'));
  const scheme = 'an acid was added (1)\na gas was given off (1)';
  await desk.page.getByLabel('Model answers,').fill(scheme);
  await button(/How many/).click();
  await button(/fizz.*press Grade/).click();
  expect(await desk.page.getByLabel('Model answers,').inputValue()).toBe(scheme);
  await button(/^Grade$/).click();
  await see('4 of 8 answers graded');
  await see('Read as a mark scheme worth 2 marks');
  expect(await markIn(row('a gas was given off'))).toBe('1');

  const point = (answer: string) => row(answer).getByLabel('an acid was added');
  await point(JUG[0]!).check();
  if (!(await point(JUG[1]!).isChecked())) await desk.mark(JUG[1]!, 'a');
  expect(await point(JUG[2]!).isChecked()).toBe(true);
  expect(await point('a gas was given off').isChecked()).toBe(false);
  expect(await markIn(row(JUG[0]!))).toBe('1');
  await expectAccessible(desk.page);
});

test('groups keep different answers apart and can be split, and a pupil can be marked alone', async () => {
  const markup = '<img src=x>';
  const answers = [
    'Vitamin A deficiency',
    'vitamin deficiency',
    'rickets',
    'Rickets.',
    'rickets',
    markup,
  ];
  await desk.choose('diet.csv', classOf(answers, 'What is it?,lack of sunlight,1'));
  await graded(6);
  expect(await rows().count()).toBe(4);
  expect(await row(markup).count()).toBe(1);
  expect(await desk.page.locator('main img').count()).toBe(0);
  await row('rickets').getByRole('button', { name: 'Split' }).click();
  await desk.mark('rickets', '3');
  await desk.mark('Rickets.', '1');

  await button('Pupils').click();
  await desk.page.getByLabel('Find a pupil').fill('pupil 5');
  await rows().getByRole('button', { name: 'Partly' }).click();
  await see('0.5 of 1');
  await expectAccessible(desk.page);
  expect((await exported()).slice(3, 6).map((cells) => cells.at(-3))).toEqual(['0', '1', '0.5']);
});

test("second marker holds the file's marks against the grader's own, whatever the teacher does", async () => {
  const answers = ['oxygen', 'Oxygen.', 'oxygen', '', 'word '.repeat(2100)];
  const marks = ['2', '0', '2', '0', ''];
  const table = answers.map((answer, at) => [
    `Pupil ${at}`,
    'Which gas?',
    'oxygen',
    answer,
    marks[at]!,
  ]);
  await desk.drop(
    'class.xlsx',
    await workbook([['name', 'question', 'reference', 'answer', 'mark'], ...table]),
  );
  await graded(5);
  expect(await rows().first().textContent()).toContain('To check');
  await desk.mark('oxygen', '3');
  await desk.page.getByLabel('Points').fill('5');
  await button(/^Grade$/).click();

  await button('Second marker').click();
  expect(await desk.page.locator('dd').allTextContents()).toEqual(['75%', '0.50', '1']);
  expect(await rows().allTextContents()).toEqual([expect.stringContaining('In the file: 2, 0/2')]);
  await expectAccessible(desk.page);
});

test('10,000 rows are graded, paged, checked at random and exported', async () => {
  const answers = Array.from({ length: 10_000 }, (_, at) => String(at % 2 ? 7 : at % 1000));
  await desk.choose('year.csv', classOf(answers, 'How many?,7,1'));
  await see('10,000 of 10,000 answers graded');
  await see('It is reasonable to stop here.');
  expect(await rows().count()).toBe(50);
  await press('ArrowDown');
  await press('End');
  await see('501–501 of 501');
  await press('Home');
  await desk.mark('7', '2');

  await button('Random check').click();
  await button('Start the check').click();
  expect(await front().locator('[aria-pressed=true]').count()).toBe(0);
  await press('1');
  // Two lots may fall on one group, which then takes one mark.
  while (await front().count()) await press('3');
  await see(
    /differed from you on [123] of 20\. With 95% confidence, at most 1,\d{3} of its 5,000 marks/,
  );

  const grid = (await exported()).slice(1);
  expect(grid).toHaveLength(10_000);
  expect(grid.filter((cells) => cells.at(-3) === '0.5')).toHaveLength(5000);
});

test("when the grader can't be had, the page says so in a teacher's words, and marking by hand goes on", async () => {
  await desk.page.context().route('**/worker-*', (route) => route.abort());
  await desk.choose('class.csv', classOf(IDLE));
  const message = await desk.page.getByRole('alert').textContent();
  expect(message).toContain('could not fetch its grader');
  expect(message).not.toMatch(/CORS|CSP|npx|domain|worker|assetsUrl/i);
  await press('1');
  await desk.page.context().unrouteAll();
  await button('Try again').click();
  await graded(3);
  expect((await exported())[1]!.slice(-3)).toEqual(['2', 'Correct', 'teacher']);
});

test('the server gives only its own files, to its own address', async () => {
  expect((await fetch(`${desk.url}package.json`)).status).toBe(404);
  expect((await fetch(`${desk.url}gradelet/models/distilroberta/manifest.json`)).status).toBe(404);
  expect((await fetch(desk.url, { method: 'POST' })).status).toBe(405);
  const status = await new Promise((resolve) =>
    get(desk.url, { headers: { host: 'other.example' } }, (response) =>
      resolve(response.resume().statusCode),
    ),
  );
  expect(status).toBe(403);
  expect(() => runCli('mark', '--port', new URL(desk.url).port)).toThrow('is in use');
  expect(() => runCli('mark', '--model', 'bert')).toThrow('There is no model "bert"');
});
