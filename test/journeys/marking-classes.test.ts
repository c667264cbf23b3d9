/** The marking page's files and saved work: nothing is misread, replaced or erased unasked. */

import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { gridOf, sample } from '../formats/spellings.js';
import { classOf, IDLE, JUG, markingSuite } from './marking-page.js';
import { download, expectAccessible, samplePath } from './support.js';

const desk = markingSuite();
const { button, exported, graded, markIn, row, savedRecords, see } = desk;
const keepBox = () => desk.page.getByLabel('Keep my work');
const keyBox = () => desk.page.getByLabel('Model answers,');

test('from a Canvas export to marks, across a reload, and the export opens again as it was', async () => {
  await desk.page.locator('input[type=file]').setInputFiles(samplePath('canvas.csv'));
  await see('0 of 4 answers graded');
  await desk.page.locator('input[type=file]').setInputFiles(samplePath('questions.gift'));
  await see('Imported model answers for 1 of 2 questions.');
  await see('its type is "multiple choice"');
  await see('2 of 4 answers graded');
  await desk
    .rows()
    .filter({ hasText: 'less dense' })
    .getByRole('button', { name: 'Correct', exact: true })
    .click();
  await desk.rows().filter({ hasText: 'cold' }).getByRole('button', { name: 'Partly' }).click();

  await button(/Name a gas/).click();
  await keyBox().fill('nitrogen\nazote (é)');
  await button(/^Grade$/).click();
  await graded(4);
  expect(await savedRecords()).toBe(0);

  await keepBox().check();
  await desk.reload();
  const csv = await download(desk.page, 'Export marks');
  const grid = gridOf(csv);
  expect(grid.map((cells) => cells.slice(0, -7))).toEqual(gridOf(sample('canvas.csv')));
  expect(grid.slice(1).map((cells) => cells.slice(-7))).toEqual([
    ['2', 'Correct', 'teacher', '1', 'Correct', 'grader', '3'],
    ['1', 'Partly', 'teacher', '0', 'Incorrect', 'grader', '1'],
  ]);

  await desk.drop('canvas-marked.csv', csv);
  await see('This is an earlier export, with 2 marks of yours.');
  expect(await exported()).toEqual(grid);

  await button('Classes').click();
  await expectAccessible(desk.page);
  await button('Erase everything').click();
  await expect.poll(savedRecords).toBe(0);
});

test('a second class opens beside the first, and can take its key and marks', async () => {
  await keepBox().check();
  await desk.choose('7A.csv', classOf([...JUG.slice(0, 3), ...IDLE]));
  await graded(6);
  for (const answer of JUG.slice(0, 3)) await desk.mark(answer, '1');
  await desk.mark(IDLE[0]!, '2');
  const first = await exported();
  const saved = await download(desk.page, 'Save questions and marks');
  expect(saved).not.toContain('Pupil');

  const answers = [JUG[4]!, IDLE[0]!, 'it was boiling'];
  const second = [
    'name,question,answer',
    ...answers.map((it, at) => `P${at},Why did it fizz?,${it}`),
  ].join('\n');
  await desk.choose('next.csv', second);
  await see('holds a class’s answers, not model answers');
  await desk.drop('next.csv', second);
  await see('“7A” is unchanged');
  expect(await keyBox().inputValue()).toBe('');

  await desk.page.getByLabel('from another class').selectOption('7A');
  await see('and 4 earlier marks to learn from');
  await graded(3);
  const taught = () => Promise.all(answers.slice(0, 2).map((answer) => markIn(row(answer))));
  expect(await taught()).toEqual(['2', '1']);

  await desk.drop('next.csv', second);
  await desk.page.getByRole('heading', { name: 'next (2)' }).waitFor();
  await desk.drop('7A-questions.json', saved);
  await graded(3);
  expect(await taught()).toEqual(['2', '1']);
  expect(desk.asked).toEqual([]);

  await button('Classes').click();
  await button('Rename 7A').click();
  await see('7B');
  await desk.reload();
  await button('Classes').click();
  await button('Open 7B').click();
  expect(await exported()).toEqual(first);
});

test('a file of questions is no class, and replaces no model answer unasked', async () => {
  const questions = 'question,answer\nWhy did it fizz?,a gas was made\nName a gas.,neon';
  await desk.choose('questions.csv', questions);
  await desk.page.getByRole('alert').getByText('holds questions, not a class’s answers').waitFor();

  await desk.choose('class.csv', classOf(IDLE));
  await graded(3);
  desk.agrees = false;
  await desk.drop('questions.csv', questions);
  await see('Nothing was imported.');
  expect(desk.asked).toEqual(['Replace the model answers of 1 question?']);
  expect(await keyBox().inputValue()).toBe('An acid reacted with a carbonate');

  await keepBox().check();
  await keyBox().fill('typed, not yet graded');
  await keepBox().click();
  expect(desk.asked[1]).toContain('Erase the saved copy');
  expect(await keepBox().isChecked()).toBe(true);
  await desk.reload();
  expect(await keyBox().inputValue()).toBe('typed, not yet graded');
  desk.agrees = true;
  await keepBox().click();
  await expect.poll(savedRecords).toBe(0);
});

test("tabs follow each other's marks, and one's erasing leaves the other's work open", async () => {
  const other = await desk.newTab();
  await keepBox().check();
  await desk.choose('7A.csv', classOf(IDLE));
  await graded(3);
  await desk.mark(IDLE[0]!, '1');

  // This tab was open before anything was saved.
  await other.page.getByLabel('Keep my work').check();
  await other.see('7A');
  await other.choose('7A.csv', classOf(JUG));
  await other.button('Classes').click();
  await other.button(/^Open 7A$/).click();
  await other.graded(3);
  await other.mark(IDLE[1]!, '2');
  await row(IDLE[1]!).getByText('Marked by you').waitFor();

  await other.button('Classes').click();
  await other.button(/^Erase 7A$/).click();
  await desk.page.getByRole('alert').getByText('Another tab erased').waitFor();
  expect(await keepBox().isChecked()).toBe(false);
  expect((await exported()).slice(1, 3).map((cells) => cells.at(-3))).toEqual(['2', '1']);
  await other.see('7A (2)');
});

test('a tab that missed a change saves a copy, and writes over nothing', async () => {
  await keepBox().check();
  await desk.choose('7A.csv', classOf(IDLE));
  await graded(3);
  await desk.reload();
  const other = await desk.newTab();
  await other.graded(3);
  // As when it is asleep in the background.
  await other.page.evaluate(() => Object.defineProperty(document, 'hidden', { value: true }));
  await desk.mark(IDLE[0]!, '1');
  await desk.reload();
  await other.mark(IDLE[1]!, '1');
  await other.see('Both are kept: this one is now “7A (2)”');
  await desk.reload();
  await graded(3);
  expect((await exported()).slice(1, 3).map((cells) => cells.at(-1) === 'teacher')).toEqual([
    true,
    false,
  ]);
});

test('a file that is too large or unclear is refused with its cause', async () => {
  await see('Up to 20 MB and 50,000 rows');
  const refused = (text: string) => desk.page.getByRole('alert').getByText(text).waitFor();
  await desk.page.evaluate(() => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([new Uint8Array(20_000_001)], 'huge.csv'));
    dispatchEvent(new DragEvent('drop', { dataTransfer }));
  });
  await refused('more than 20 MB');
  await desk.choose('long.csv', `answer\n${'a\n'.repeat(50_001)}`);
  await refused('more than 50,000 rows');
  await desk.choose('odd.csv', 'a,b\n1,2');
  await refused('odd.csv could not be read. No header row');
  await desk.choose('wide.csv', sample('plain-wide.csv'));
  await see('0 of 4 answers graded');
  expect(await desk.page.getByRole('alert').count()).toBe(0);
});

test('a column can be read another way, keeping the marks, and a workbook opens again', async () => {
  await keepBox().check();
  await desk.choose('7A.csv', 'name,Name a gas.,Mood\nPupil 1,neon,glad\nPupil 2,iron,sad');
  await keyBox().fill('neon');
  await button(/^Grade$/).click();
  await see('2 of 4 answers graded');
  await desk.mark('iron', '2');
  async function dropMood() {
    await desk.page.getByText('How the columns were read').click();
    await desk.page.getByLabel('Mood').selectOption('Not used');
    await button('Read it this way').click();
    await graded(2);
  }
  await dropMood();
  await expectAccessible(desk.page);
  await desk.reload();
  await graded(2);
  const grid = await exported();
  expect(grid.slice(1).map((cells) => cells.slice(3))).toEqual([
    ['1', 'Correct', 'grader'],
    ['0.5', 'Partly', 'teacher'],
  ]);

  const formats = desk.page.getByLabel('Export in another format');
  await formats.selectOption('Moodle gradebook');
  await desk.page.getByRole('alert').getByText('Nothing was exported').waitFor();
  const [file] = await Promise.all([
    desk.page.waitForEvent('download'),
    formats.selectOption('Excel workbook'),
  ]);
  await desk.drop(file.suggestedFilename(), readFileSync(await file.path()));
  await see('will return once its columns are read as they were');
  expect(await markIn(row('iron'))).toBe('');
  await dropMood();
  expect(await markIn(row('iron'))).toBe('0.5');
});
