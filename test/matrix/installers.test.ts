/** The commands of `docs/install.md`, with the package managers that `test/package` lacks. */

import { spawnSync } from 'node:child_process';
import { mkdirSync, rmSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { ICE } from '../support/browser-suite.js';
import {
  cleanEnvironment,
  createConsumer,
  packInto,
  run,
  snapshot,
  writeFiles,
} from '../support/consumer.js';
import { installCommands } from '../support/manual.js';

const SCRIPT = `import { gradeAnswer } from 'gradelet/node';
  console.log((await gradeAnswer(${JSON.stringify(ICE)})).label);`;

let repository: string;
beforeAll(() => void (repository = snapshot()));
afterAll(() => rmSync(repository, { recursive: true }));

describe.each(['npm@10', 'npm@12', 'pnpm@12'])('%s installs', (spec) => {
  const [manager, major] = spec.split('@');
  let tools: string;
  let commands: string[][];
  beforeAll(() => {
    tools = createConsumer(() => [spec]);
    const COMMIT = run(repository, 'git', 'rev-parse', 'HEAD').trim();
    commands = installCommands(manager, { URL: pathToFileURL(repository).href, COMMIT });
  });
  afterAll(() => rmSync(tools, { recursive: true }));

  function newProject(name: string): string {
    const app = join(tools, name);
    mkdirSync(app);
    writeFiles(app, { 'package.json': '{ "private": true }', 'try.mjs': SCRIPT });
    return app;
  }

  /** Gives all that the package manager prints. */
  function runManager(cwd: string, [command, ...args]: string[]): string {
    const env = cleanEnvironment();
    env.PATH = join(tools, 'node_modules/.bin') + delimiter + env.PATH;
    env.npm_config_prefer_offline = 'true';
    const { status, stdout, stderr } = spawnSync(command, args, { cwd, env, encoding: 'utf8' });
    expect(status, stdout + stderr).toBe(0);
    return stdout + stderr;
  }

  test('the tarball, with no word of a script', () => {
    const app = newProject('tarball');
    expect(runManager(app, [manager, '--version'])).toMatch(new RegExp(`^${major}\\.`));
    packInto(app);
    expect(runManager(app, commands[0]!)).not.toMatch(/script/i);
    expect(run(app, process.execPath, 'try.mjs')).toBe('correct\n');
  });

  test('from the git URL', () => {
    const app = newProject('git');
    runManager(app, commands[1]!);
    expect(run(app, process.execPath, 'try.mjs')).toBe('correct\n');
  });
});
