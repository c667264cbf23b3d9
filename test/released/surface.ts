/** The public names of a build, one a line, read the same way from a release and from today's. */

import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from 'playwright-core';

export const manifestOf = (root: string) =>
  JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));

/** Runs a script in which `gradelet` is the package at `root`. */
const node = (root: string, ...args: string[]) =>
  execFileSync(process.execPath, args, { cwd: root, encoding: 'utf8' });

function exportsOf(root: string): string[] {
  const entries = Object.keys(manifestOf(root).exports).filter((it) => !it.endsWith('.json'));
  const script = `for (const entry of ${JSON.stringify(entries)}) {
    const name = 'gradelet' + entry.slice(1);
    for (const key of Object.keys(await import(name))) console.log('export', name, key);
  }`;
  return node(root, '--input-type=module', '-e', script).trim().split('\n');
}

/** Such as `flag copy --model VALUE`, from the first line of each command's usage. */
function flagsOf(root: string): string[] {
  const usages = node(root, 'dist/cli.js', '--help').matchAll(/^gradelet (\w+)(.*)/gm);
  return [...usages].flatMap(([, command, rest]) =>
    [...rest.matchAll(/(--[\w-]+)( [A-Z])?/g)].map(
      ([, flag, value]) => `flag ${command} ${flag}${value ? ' VALUE' : ''}`,
    ),
  );
}

/** The files of an assets folder that a page or a service worker names. The rest have hashes. */
const filesOf = (assets: string) =>
  readdirSync(assets)
    .filter((name) => /^[a-z]+\.js(on)?$/.test(name))
    .map((name) => `file ${name}`);

/** @param page From `openPage`, on a site with the library in `gradelet/`. */
async function elementNames(page: Page): Promise<string[]> {
  await page.evaluate("import('./gradelet/element.js').then(() => {})");
  return page.evaluate(() => {
    const element = document.createElement('short-answer');
    const root = element.shadowRoot!;
    const css = root.adoptedStyleSheets.flatMap((it) => [...it.cssRules].map((it) => it.cssText));
    return Object.entries({
      attribute: (element.constructor as any).observedAttributes,
      string: Object.keys(element.strings),
      part: [...root.querySelectorAll('[part]')].flatMap((it) => [...it.part]),
      property: css.join().match(/--short-answer-[\w-]+/g),
    }).flatMap(([kind, names]) => names.map((name: string) => `${kind} ${name}`));
  });
}

export async function surfaceOf(root: string, assets: string, page: Page): Promise<string[]> {
  const names = [exportsOf(root), flagsOf(root), filesOf(assets), await elementNames(page)];
  return [...new Set(names.flat())].sort();
}

/** Markup, and an answer whose grade depends on the attribute that it tries. */
const MARKUP = [
  ['question="Which gas?" reference="oxygen"', '', 'Oxygen'],
  ['reference="necessary"', '', 'neccessary'],
  ['reference="necessary" strict', '', 'neccessary'],
  ['reference="stop/halt"', '', 'halt'],
  ['reference="stop/halt" literal', '', 'stop/halt'],
  ['reference="100"', '', '101'],
  ['reference="100" tolerance="2"', '', '101'],
  ['reference="21" lang="de"', '', 'einundzwanzig'],
  ['reference="oxygen" required', '', ''],
  [
    '',
    `<span slot="question">Which <em>city</em>?</span><span slot="reference">Canberra</span>
     <span slot="reference" data-credit="0.5" data-feedback="Nearly.">Sydney</span>`,
    'Sydney',
  ],
  ['reference="oxygen" model="jmd"', '', 'it is what we breathe'],
  ['reference="oxygen" assets-url="/elsewhere/"', '', 'it is what we breathe'],
];

/** What `<short-answer>` does with each attribute, in a form. The site must hold the JMD pack. */
export function tryAttributes(page: Page) {
  return page.evaluate(async (cases) => {
    const outcomes = [];
    for (const [attributes, children, answer] of cases) {
      const markup = `<short-answer name="a" ${attributes}>${children}</short-answer>`;
      document.body.innerHTML = `<form>${markup}</form>`;
      const element = document.querySelector('short-answer')!;
      let error;
      element.addEventListener('grade-error', (event) => {
        event.preventDefault();
        error = event.detail.code;
      });
      element.value = answer;
      const grade = await element.check();
      const model = grade?.model.split('@')[0];
      outcomes.push({
        markup,
        submitted: new FormData(element.form!).get('a'),
        valid: element.validity.valid,
        model: model ?? error,
        // A model's verdict may change with its weights.
        ...(model === 'rules' && { score: grade!.score, feedback: grade!.feedback }),
      });
    }
    return outcomes;
  }, MARKUP);
}
