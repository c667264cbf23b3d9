/** A program written against the release keeps working: its types, flags and attributes. */

import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';
import { expect, test } from 'vitest';
import { browserSuite } from '../support/browser-suite.js';
import { ROOT } from '../support/site.js';
import attributes from './0.1.0/attributes.json';
import surface from './0.1.0/surface.json';
import { surfaceOf, tryAttributes } from './surface.js';

const suite = browserSuite([], ['jmd']);

test('every export, flag, file and name of the element is still there', async () => {
  const today = await surfaceOf(ROOT, join(suite.site.folder, 'gradelet'), suite.page);
  expect(surface.filter((name) => !today.includes(name))).toEqual([]);
});

test.each(['copy', 'quiz', 'mark'])('gradelet %s takes its flags', (command) => {
  const flags = surface
    .filter((name) => name.startsWith(`flag ${command} `))
    .flatMap((name) => name.split(' ').slice(2));
  const cli = join(ROOT, 'dist/cli.js');
  const { stderr } = spawnSync(process.execPath, [cli, command, ...flags], { encoding: 'utf8' });
  // The command got past its flags, to what it finds missing.
  expect(stderr).toMatch(/^gradelet: (Give one|--port must be a number)/);
});

test('each attribute does what it did', async () => {
  await suite.page.evaluate("import('./gradelet/element.js').then(() => {})");
  expect(await tryAttributes(suite.page)).toEqual(attributes);
});

test("today's types stand in for the released ones", () => {
  const folder = join(ROOT, 'test/released');
  const check = join(folder, 'same-types.ts');
  const program = ts.createProgram([check], {
    strict: true,
    target: ts.ScriptTarget.ES2022,
    module: ts.ModuleKind.NodeNext,
    types: [],
  });
  const faults = program.getSemanticDiagnostics(program.getSourceFile(check));
  expect(ts.formatDiagnostics(faults, ts.createCompilerHost({}))).toBe('');

  const checker = program.getTypeChecker();
  const namesIn = (path: string) =>
    checker
      .getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(path)!)!)
      .map((it) => it.name);
  const { exports } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
  for (const file of readdirSync(join(folder, '0.1.0/types'))) {
    const entry = `./${file.replace('.d.ts', '')}`.replace('/gradelet', '');
    expect(namesIn(join(ROOT, exports[entry].types))).toEqual(
      expect.arrayContaining(namesIn(join(folder, '0.1.0/types', file))),
    );
  }
});
