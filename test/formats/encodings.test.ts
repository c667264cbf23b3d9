import { expect, test } from 'vitest';
import { readQuestions, readResponses } from '../../src/formats/index.js';

/** A text in an encoding of one byte a character. */
function encoded(text: string, label: string): Uint8Array {
  const all = Uint8Array.from({ length: 256 }, (_, byte) => byte);
  const signs = new TextDecoder(label).decode(all, { stream: true });
  return Uint8Array.from(text, (sign) => signs.indexOf(sign));
}

test.each([
  ['windows-1252', '£5 for José'],
  ['windows-1252', 'Größe – 5 €'],
  [
    'windows-1252',
    `${'The water is heated until it boils, and then it turns into steam. '.repeat(60)}½`,
  ],
  ['windows-1251', 'Потому что лёд легче воды, и поэтому он плавает на её поверхности'],
])('%s, text %#', async (label, answer) => {
  const { responses } = await readResponses(encoded(`answer\n"${answer}"`, label));
  expect(responses).toMatchObject([{ answer }]);
});

test('a file in two encodings is refused', async () => {
  const bytes = Buffer.concat([Buffer.from('answer\nété\n'), encoded('café noir\n', 'latin1')]);
  await expect(readResponses(bytes)).rejects.toThrow('Line 3 is not UTF-8');
});

test('XML says its own encoding', async () => {
  const xml = `<?xml version="1.0" encoding="ISO-8859-2"?><quiz><question type="shortanswer">
    <questiontext><text>City?</text></questiontext><answer fraction="100"><text>Łódź</text></answer>
    </question></quiz>`;
  const { questions } = await readQuestions(encoded(xml, 'iso-8859-2'));
  expect(questions).toMatchObject([{ reference: ['Łódź'] }]);
});
