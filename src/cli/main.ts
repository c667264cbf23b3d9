#!/usr/bin/env node
import { readFileSync } from 'node:fs';
import { packageFile } from '../node/package-files.js';
import { check } from './check.js';
import { UsageError, type Command } from './command.js';
import { copy } from './copy.js';
import { mark } from './mark.js';
import { pull } from './pull.js';
import { quiz } from './quiz.js';

const COMMANDS = new Map<string, Command>([
  ['copy', copy],
  ['quiz', quiz],
  ['mark', mark],
  ['check', check],
  ['pull', pull],
]);

const [name = '', ...args] = process.argv.slice(2);
const command = COMMANDS.get(name);
const usage = (command ? [command] : [...COMMANDS.values()]).map((it) => it.usage).join('\n\n');

try {
  if (name === '--version') {
    console.log(JSON.parse(readFileSync(packageFile('package.json'), 'utf8')).version);
  } else if (name === 'help' || [name, ...args].some((it) => it === '--help' || it === '-h')) {
    console.log(usage);
  } else if (command) {
    await command.run(args);
  } else {
    throw new UsageError(name ? `There is no command "${name}".` : 'Give a command.');
  }
} catch (error) {
  const { message, code } = error as NodeJS.ErrnoException;
  const mistyped = error instanceof UsageError || code?.startsWith('ERR_PARSE_ARGS');
  console.error(`gradelet: ${message}${mistyped ? `\n\n${usage}` : ''}`);
  process.exitCode = mistyped ? 2 : 1;
}
