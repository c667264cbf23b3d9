import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { browserSuite, ICE, isShard, statusOf, tryGrade } from '../support/browser-suite.js';
import { ROOT } from '../support/site.js';
import { shippedManifest } from '../support/tiny-pack.js';

const suite = browserSuite();
const manifest = shippedManifest();

describe('the shipped pack', () => {
  test('grades by meaning in a worker, within 48 MB and the origin, and sends no answer', async () => {
    const { page, site, context } = suite;
    const sent: string[] = [];
    let bytes = 0;
    context.on('request', (request) => sent.push(request.url() + (request.postData() ?? '')));
    site.fault = (_path, _response, body) => void (bytes += body?.length ?? 0);
    await page.reload();

    const { grades, progress } = await page.evaluate(async (ice) => {
      const progress: any[] = [];
      const onProgress = (it: unknown) => progress.push(it);
      const grades = [await Gradelet.gradeAnswer(ice, { onProgress })];
      for (const answer of ['ice is denser than the water is', 'because it is white']) {
        grades.push(await Gradelet.gradeAnswer({ ...ice, answer }));
      }
      return { grades, progress };
    }, ICE);

    expect(grades.map((it) => it.correct)).toEqual([true, false, false]);
    expect(grades[1]!.label).toBe('contradictory');
    expect(grades[0]).toMatchObject({ model: `distilroberta@${manifest.version}`, score: 1 });
    expect(page.workers()).toHaveLength(1);
    expect(bytes).toBeLessThanOrEqual(48e6);
    expect(sent.filter(isShard)).toHaveLength(manifest.shards.length);
    expect(sent.filter((it) => !it.startsWith(site.url) || /denser|white/.test(it))).toEqual([]);

    const downloads = progress.filter((it) => it.phase === 'download');
    const done = downloads.map((it) => it.done);
    expect(done).toEqual(done.toSorted((a, b) => a - b));
    expect(done.length).toBeGreaterThan(1);
    expect(done.at(-1)).toBe((await statusOf(page, {})).bytes);
  });

  test('grades after a reload with the model dead, and asks for none of its files', async () => {
    const { page, site } = suite;
    const first = await tryGrade(page, {});
    site.requests.length = 0;
    site.fault = (path, response) => path.includes('/models/') && response.destroy();
    await page.reload();

    expect(await tryGrade(page, {})).toEqual(first);
    expect(await statusOf(page, {})).toMatchObject({ cached: true, model: first.model });
    expect(site.requests.filter((path) => path.includes('/models/'))).toEqual([]);
  });

  test("an answer that the rules settle doesn't wait for the model", async () => {
    const { page, site } = suite;
    site.fault = (path) => path.includes('/models/');
    const reasons = await page.evaluate(async ({ reference }) => {
      const answers = [null, ' ', 'x'.repeat(10_001), reference.toUpperCase()];
      const grades = answers.map((answer) => Gradelet.gradeAnswer({ reference, answer }));
      return (await Promise.all(grades)).flatMap((it) => it.reasons);
    }, ICE);
    expect(reasons).toEqual(['blank', 'blank', 'too-long', 'exact-match']);
  });

  test('any one of several references is enough', async () => {
    const grade = await suite.page.evaluate(() =>
      Gradelet.gradeAnswer({
        question: 'Name one way to make a bulb brighter.',
        reference: ['Use a thicker wire.', 'Add another battery.', 'Remove a resistor.'],
        answer: 'you could put in one more battery',
      }),
    );
    expect(grade).toMatchObject({ correct: true, reference: { index: 1 } });
  });

  test('grades the reported faults right', async () => {
    const cases = readFileSync(join(ROOT, 'test/cases/reported.jsonl'), 'utf8')
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line))
      .flatMap(({ question, references, answers }) =>
        answers.map(({ text, labels }: any) => ({
          input: { question, reference: references, answer: text },
          labels,
        })),
      );
    const grades = await suite.page.evaluate(
      async (inputs) => (await Gradelet.createGrader()).gradeAll(inputs),
      cases.map((it) => it.input),
    );
    const wrong = cases.flatMap(({ input, labels }, i) =>
      labels.includes(grades[i]!.label) ? [] : input.answer,
    );
    expect(wrong).toEqual([]);
  });
});

test.each([
  [{ model: 'bert' }, 'model'],
  [{ model: 'constructor' }, 'model'],
  [{ model: { url: 7 } }, 'model.url'],
  [{ backend: 'cuda' }, 'backend'],
  [{ assetsUrl: 'http://' }, 'assetsUrl'],
  [{ reviewBelow: 80 }, 'reviewBelow'],
  [{ signal: true }, 'signal'],
  [{ onProgress: 'yes' }, 'onProgress'],
])('the option %j is refused by name', async (options, field) => {
  expect(await tryGrade(suite.page, options)).toMatchObject({ code: 'invalid-option', field });
});
