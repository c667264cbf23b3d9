// @vitest-environment jsdom
import 'gradelet/node';
import 'gradelet/element';
import { expect, test } from 'vitest';

test('the element grades under jsdom, and shows the verdict', async () => {
  document.body.innerHTML = `<form><short-answer assets-url="/static/" question="Why does ice float?"
    reference="It is less dense than water."></short-answer></form>`;
  const root = document.querySelector('short-answer')!.shadowRoot!;
  const graded = new Promise((resolve) => document.addEventListener('grade', resolve));
  const box = root.querySelector('textarea')!;
  box.value = 'its density is lower than that of water';
  box.dispatchEvent(new Event('input'));
  root.querySelector('button')!.click();

  expect(await graded).toMatchObject({
    detail: { correct: true, model: expect.stringMatching(/^distilroberta@/) },
  });
  expect(root.querySelector('button')!.textContent).toBe('Try again');
  expect(root.querySelector('[role=status]')!.textContent).toMatch(/Correct|Probably right/);
});
