/** `gradelet copy` in a folder that holds the user's files too, or that can't be written. */

import { spawnSync } from 'node:child_process';
import {
  chmodSync,
  existsSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { updateFolder } from '../../src/cli/update-folder.js';
import { writeFiles } from '../support/consumer.js';
import { ROOT, runCli, temporaryFolder } from '../support/site.js';

let folder: string;
beforeEach(() => void (folder = temporaryFolder()));
afterEach(() => rmSync(folder, { recursive: true }));

const copy = (...flags: string[]) => runCli('copy', folder, '--model', 'jmd', ...flags);
const read = (path: string) => readFileSync(join(folder, path), 'utf8');
const filesOf = (texts: Record<string, string>) =>
  new Map(Object.entries(texts).map(([path, text]) => [path, () => Buffer.from(text)]));
const update = (texts: Record<string, string>) => updateFolder(folder, filesOf(texts));

test("it names the user's files that are in its way, and changes nothing", () => {
  const mine = { 'LICENSE.txt': 'mine', 'element.js': 'mine', 'precache.json': 'mine' };
  writeFiles(folder, mine);
  expect(copy).toThrow(/element\.js, LICENSE\.txt, precache\.json\. Nothing was changed/);
  expect(Object.fromEntries(readdirSync(folder).map((it) => [it, read(it)]))).toEqual(mine);
});

test('a file that the user has changed since is neither replaced nor removed', async () => {
  await update({ 'element.js': 'one', 'gradelet.js': 'one' });
  writeFiles(folder, { 'element.js': 'mine' });
  await expect(update({ 'element.js': 'two', 'gradelet.js': 'two' })).rejects.toThrow('element.js');
  expect(read('gradelet.js')).toBe('one');
  await update({ 'gradelet.js': 'two' });
  expect([read('element.js'), read('gradelet.js')]).toEqual(['mine', 'two']);
});

test("it mends a damaged shard, and looks past git's line ends and its own bytes", async () => {
  const shard = 'models/a/0123456789abcdef.safetensors';
  await update({ [shard]: 'whole', 'gradelet.js': 'one\n' });
  writeFiles(folder, { [shard]: 'who', 'gradelet.js': 'one\r\n', 'LICENSE.txt': 'same' });
  await update({ [shard]: 'whole', 'gradelet.js': 'two\n', 'LICENSE.txt': 'same' });
  expect([read(shard), read('gradelet.js')]).toEqual(['whole', 'two\n']);
});

test('a folder of version 0.1.0, whose record has no digests, is brought up to date', () => {
  const old = ['gradelet.js', 'element.js', 'worker-0a1b2c3d.js', 'models/old/manifest.json'];
  writeFiles(folder, {
    ...Object.fromEntries([...old, 'mine.js'].map((path) => [path, 'old'])),
    'gradelet-files.json': JSON.stringify({ format: 1, files: old }),
  });
  copy();
  expect(read('gradelet.js')).toContain('gradeAnswer');
  expect(existsSync(join(folder, 'worker-0a1b2c3d.js'))).toBe(false);
  expect(readdirSync(join(folder, 'models'))).toEqual(['jmd']);
  expect(read('mine.js')).toBe('old');
});

test('it does not write through a link, or over a record that is not its own', async () => {
  await update({ 'gradelet.js': 'one' });
  rmSync(join(folder, 'gradelet.js'));
  writeFiles(folder, { 'mine.js': 'one' });
  symlinkSync('mine.js', join(folder, 'gradelet.js'));
  await expect(update({ 'gradelet.js': 'two' })).rejects.toThrow('gradelet.js');
  writeFiles(folder, { 'gradelet-files.json': '["mine.js"]' });
  await expect(update({})).rejects.toThrow('gradelet-files.json');
  expect(read('mine.js')).toBe('one');
});

test('a copy that was cut short is finished by the next', async () => {
  const failing = filesOf({ 'gradelet.js': 'one' }).set('element.js', () => {
    throw new Error('cut');
  });
  await expect(updateFolder(folder, failing)).rejects.toThrow('cut');
  await update({ 'gradelet.js': 'two', 'element.js': 'two' });
  expect(read('gradelet.js')).toBe('two');
});

test('a folder that the user may not write to gets a plain message', async () => {
  chmodSync(folder, 0o555);
  // No permission binds root, so this process is nobody for the moment.
  const isRoot = process.geteuid?.() === 0;
  if (isRoot) process.seteuid!(65_534);
  const error = await update({ 'gradelet.js': '' }).catch((error) => error);
  if (isRoot) process.seteuid!(0);
  expect(error.message).toContain(`Can't write to ${folder}: you may not write there`);
});

const QUESTIONS = join(ROOT, 'examples/offline-quiz/states-of-matter.csv');

test.each([
  ['copy', []],
  ['quiz', [QUESTIONS, '--out']],
  ['quiz', [QUESTIONS, '--scorm', '--out']],
])('so does a file in the place of the folder of %s', (command, flags) => {
  writeFileSync(join(folder, 'notes'), 'mine');
  const args = [join(ROOT, 'dist/cli.js'), command, ...flags, 'notes', '--model', 'jmd'];
  expect(spawnSync(process.execPath, args, { cwd: folder, encoding: 'utf8' })).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(
      /^gradelet: Can't write to notes.*: a file stands where a folder/,
    ),
  });
});

test('--entry leaves out the code of the other entry points, from the precache too', () => {
  const others = /^(formats|train|joint|jschardet|read-sheets)\b/;
  copy();
  expect(readdirSync(folder).filter((it) => others.test(it))).toHaveLength(6);
  copy('--entry', 'element');
  expect(readdirSync(folder).filter((it) => others.test(it))).toEqual([]);
  const code = readdirSync(folder).filter((it) => /\.(js|wasm)$/.test(it));
  expect(JSON.parse(read('precache.json')).map((it: any) => it.url)).toEqual(code);
  expect(() => copy('--entry', 'elements')).toThrow('no entry point "elements"');
});

test('the entry and the worker name every chunk that they need, so all are fetched at once', () => {
  copy();
  const importsOf = (file: string) =>
    Array.from(read(file).matchAll(/(?:from|import)"\.\/(chunk-\w+\.js)"/g), (it) => it[1]!);
  for (const entry of ['gradelet.js', readdirSync(folder).find((it) => /^worker-/.test(it))!]) {
    const indirect = importsOf(entry).flatMap(importsOf);
    expect(indirect).not.toEqual([]);
    expect(importsOf(entry)).toEqual(expect.arrayContaining(indirect));
  }
});
