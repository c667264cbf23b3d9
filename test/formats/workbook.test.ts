import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import writeWorkbook from 'write-excel-file/node';
import { readResponses } from '../../src/formats/index.js';
import { workbook } from './spellings.js';

const SHEET = 'xl/worksheets/sheet1.xml';

function edited(bytes: Uint8Array, path: string, edit: (xml: string) => string) {
  const parts = unzipSync(bytes);
  return zipSync({ ...parts, [path]: strToU8(edit(strFromU8(parts[path]!))) });
}

const answersIn = async (bytes: Uint8Array) =>
  (await readResponses(bytes)).responses.map(({ answer }) => answer);

const formatted = (value: number, format: string) =>
  writeWorkbook([['answer'], [{ value, format }]]).toBuffer();

test.each([
  [0.21, '0%', '21%'],
  [3.25 / 24, 'h:mm', '3:15'],
  [27 / 24, '[h]:mm', '27:00'],
  [0.75, '# ?/?', '3/4'],
  [3.1, '0.00', '3.10'],
  [85, '"£"0', '£85'],
  [32821, 'd mmm yyyy', '9 Nov 1989'],
  [0.1 + 0.2, 'General', '0.3'],
])('%d formatted as %s reads as it is shown', async (value, format, shown) => {
  expect(await answersIn(await formatted(value, format))).toEqual([shown]);
});

test('a mark of 50% out of 4 is 2', async () => {
  const rows = [
    ['answer', 'mark', 'out of'],
    ['a', { value: 0.5, format: '0%' }, 4],
  ];
  const { responses } = await readResponses(await writeWorkbook(rows).toBuffer());
  expect(responses).toMatchObject([{ mark: 2 }]);
});

test('a raised digit is a power', async () => {
  const runs = '<r><t>10</t></r><r><rPr><vertAlign val="superscript"/></rPr><t>2</t></r>';
  const bytes = edited(await workbook([['answer'], ['ten']]), 'xl/sharedStrings.xml', (xml) =>
    xml.replace(/<t[^>]*>ten<\/t>/, runs),
  );
  expect(await answersIn(bytes)).toEqual(['10^2']);
});

test('an empty cell with a colour, far away, costs nothing', async () => {
  const far = '<row r="1048576"><c r="XFD1048576" s="0"/></row></sheetData>';
  const bytes = edited(await workbook([['answer'], ['a']]), SHEET, (xml) =>
    xml.replace('</sheetData>', far),
  );
  expect(await answersIn(bytes)).toEqual(['a']);
});
