import { expect, test } from 'vitest';
import { type Mark, readResponses, writeGradebook } from '../../src/formats/index.js';
import { gridOf, sample } from './spellings.js';

const marked = (score?: number): Mark | undefined =>
  score === undefined ? undefined : { label: 'partial', score };

async function gradebook(
  system: 'canvas' | 'moodle',
  text: string,
  ...scores: (number | undefined)[]
) {
  const file = await readResponses(text);
  const csv = writeGradebook(file, scores.map(marked), { system, assignment: 'Quiz 3' });
  return gridOf(csv).map((row) => row.join());
}

test.each(['canvas', 'canvas-new'])(
  'Canvas gets its ids back from %s, and keeps its own marks',
  async (name) => {
    expect(await gradebook('canvas', sample(`${name}.csv`), 0.5, 1, undefined, 0)).toEqual([
      'Student,ID,SIS User ID,SIS Login ID,Section,Quiz 3',
      'Learner 1,11,s1,,,2',
      'Learner 2,12,s2,,,2',
    ]);
  },
);

test("a form's row number is not given to Canvas as a user's id", async () => {
  const [, first] = await gradebook('canvas', sample('microsoft-forms.csv'), 1, 1, 1, 1);
  expect(first).toBe('Learner 1,,,,,3');
});

test('Moodle gets an address for each learner', async () => {
  expect(await gradebook('moodle', sample('moodle.csv'), 1, 0.5, 1, 0)).toEqual([
    'Name,Email address,Quiz 3',
    'Learner 1,learner1@school.example,2',
    'Learner 2,learner2@school.example,0.5',
  ]);
});

test('the best attempt counts, namesakes stay apart, and an absent learner is left out', async () => {
  const text = 'name,student id,A?,B?\nx,1,a,b\nx,1,a,b\nx,2,a,b\ny,3,,';
  const rows = await gradebook('moodle', text, 1, 0, 1, 0, 0, 0.5, 1, 0);
  expect(rows.slice(1)).toEqual(['x,1,1', 'x,2,2']);
});

test("a learner's rows are added up", async () => {
  const text = 'name,student id,question,answer\nx,1,A?,a\n,,B?,b\ny,2,A?,a\n,,B?,b';
  expect((await gradebook('moodle', text, 1, 0, 1, 1)).slice(1)).toEqual(['x,1,2', 'y,2,1']);
});

test('a total that would be too low, or would reach nobody, is refused', async () => {
  await expect(gradebook('canvas', 'name,A?\nx,a', undefined)).rejects.toThrow(/"A\?" has no mark/);
  await expect(gradebook('moodle', 'name,A?\nx,a', 1)).rejects.toThrow(/email.*none for "x"/);
  await expect(gradebook('canvas', 'answer\na', 1)).rejects.toThrow(/none for a learner/);
});
