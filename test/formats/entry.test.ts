import { build } from 'esbuild';
import { expect, test } from 'vitest';

test('the core import holds nothing of the formats, the element or the pages', async () => {
  const { metafile } = await build({
    entryPoints: ['src/index.ts'],
    bundle: true,
    format: 'esm',
    write: false,
    metafile: true,
  });
  const inputs = Object.keys(metafile.inputs);
  expect(inputs).toContain('src/client/grade-answer.ts');
  expect(
    inputs.filter((path) => /src\/(formats|element|quiz)\/|papaparse|preact/.test(path)),
  ).toEqual([]);
});

test('the built entry reads a file in Node', async () => {
  const { readQuestions } = await import('gradelet/formats');
  expect((await readQuestions('::A::Why? {=heat}')).questions).toMatchObject([
    { reference: ['heat'] },
  ]);
});
