/** The form as the code that makes the same call. */

import { make } from './dom.js';
import type { Call } from './form.js';

/** JSON, with the names of its fields unquoted. */
const literal = (value: object) =>
  JSON.stringify(value, null, 2).replace(/^( *)"(\w+)":/gm, '$1$2:');

export function codeView({ input, options }: Call): HTMLElement[] {
  if (!input.reference && !input.rubric) return [];
  const args = Object.keys(options).length > 0 ? [input, options] : [input];
  const code = `import { gradeAnswer } from "gradelet";

const grade = await gradeAnswer(${args.map(literal).join(', ')});`;
  const copy = make('button', {}, 'Copy');
  copy.addEventListener('click', async () => {
    try {
      await navigator.clipboard.writeText(code);
      copy.textContent = 'Copied';
    } catch {
      copy.textContent = 'Not allowed: select it to copy it';
    }
  });
  return [
    make('div', { className: 'row spread' }, make('h2', {}, 'The code'), copy),
    make('pre', {}, code),
  ];
}
