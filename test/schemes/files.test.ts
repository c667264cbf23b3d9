import { expect, it } from 'vitest';

import { readQuestions } from '../../src/formats/index.js';
import { checkAnswer } from '../../src/grading/check-answer.js';

const LINES = ['Two marks for two from -', 'wind', 'solar / sunlight', 'tides'];
const BULLETS = '* wind\n* solar / sunlight\n* tides\nmax 2';
const HTML =
  '<p>Any two from:</p><ul><li><p>wind</p></li><li>solar / sunlight</li><li>tides</li></ul>';
const essay = (text: string) =>
  `<quiz><question type="essay"><questiontext><text>Name two.</text></questiontext>
  <graderinfo><text><![CDATA[${text}]]></text></graderinfo></question></quiz>`;

it.each([
  ['CSV', `Question,Mark scheme\r\nName two.,"${LINES.join('\r\n')}"\r\n`],
  ['JSON', JSON.stringify([{ question: 'Name two.', reference: LINES.join('\n') }])],
  ['GIFT', `Name two. {=${LINES.join('\\n')}}`],
  ['GIFT on several lines', `Name two. {=${LINES.join('\n')}}`],
  ['Moodle XML with text', essay(BULLETS)],
  ['Moodle XML with a list', essay(HTML)],
])('a scheme in %s keeps its points, and gives the question its worth', async (_, file) => {
  const [question] = (await readQuestions(file)).questions;
  const grade = checkAnswer({ ...question, answer: 'sunlight, solar' });
  expect(grade?.criteria?.map(({ text }) => text)).toEqual(LINES.slice(1));
  expect(grade?.marks).toEqual({ awarded: 1, of: 2 });
  expect(question!.points).toBe(2);
});

it("keeps the file's own points", async () => {
  const { questions } = await readQuestions(
    'question,reference,points\nName two.,wind (1) tides (1),5',
  );
  expect(questions[0]!.points).toBe(5);
});
