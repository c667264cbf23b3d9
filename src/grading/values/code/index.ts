/** A line of code or a shell command, token by token. Other code may do the same, so few misses are sure. */

import distance from 'leven';

import { conflict, match, type Finding } from '../../finding.js';
import type { Setting } from '../../read/task.js';
import type { Kind } from '../kind.js';
import { hasCue } from '../words.js';
import { isBalanced, splitCode, splitCommand, type CodeToken } from './tokens.js';

interface Code {
  tokens: CodeToken[];
  /** SQL and HTML ignore case. */
  dialect: 'shell' | 'caseless' | 'other';
}

/** Commands in one group can do the same job. */
const COMMANDS = [
  'cp copy rsync scp',
  'mv move rename ren',
  'rm rmdir del unlink',
  'ls dir find tree',
  'cat less more head tail',
  'grep egrep awk sed',
  'pip pip3',
  'python python3',
  'apt apt-get',
  'curl wget',
  'echo printf touch',
  ...'git cd pwd mkdir chmod chown sudo npm npx node tar ssh ping ps kill wc sort man ln docker gcc javac'.split(
    ' ',
  ),
];
const CASELESS =
  /^(select .+ from|insert into|update \w+ set|delete from|(create|drop|alter) table) |^<[a-z!][^]*>$/i;
/** No sentence and no algebra is written so. */
const PLAINLY_CODE =
  /^[\w.]{2,}\((["'].*)?\)[;:]?$|^\w+\.\w+\(.*\);?$|^[a-z]\w* ?(\+\+|[-+*/=]=)|^(def|for|if|while|class|elif) .*:$|^(const|var|int) \w+ ?=|^let \w+ ?=.*;$/;
const CODE_SIGN = /(\w\w|[a-z])[([]|^\[.*\]$|[=;{}<>]|\w\.[a-zA-Z_]|^(import|return|from|del) \w/;
/** Three words in a row with no sign between them. */
const PROSE =
  /(?:\b(?!(?:in|not|is|and|or|if|else|for|as|import|new|int|static|void|public)\b)[a-z]+ ){3}/i;
/** A definition chooses its own names and its own way, so a near miss says nothing against it. */
const DEFINES = /^(def|function|class|lambda)$/;
/** In these languages 'a' and "a" differ. */
const QUOTES_DIFFER = /\b(java|rust|sql|in c)\b|\bc[+#]/i;

const groupOf = (command = ''): string | undefined =>
  COMMANDS.find((group) => group.split(' ').includes(command));

function tokensOf(text: string, dialect: Code['dialect']): CodeToken[] {
  if (dialect === 'shell') return splitCommand(text);
  return splitCode(text).map((token) =>
    dialect === 'caseless' && token.type === 'name'
      ? { ...token, text: token.text.toLowerCase() }
      : token,
  );
}

const spell = (tokens: readonly CodeToken[]): string[] =>
  tokens.map((it) => `${it.type} ${it.text}`);
const areSame = (a: readonly string[], b: readonly string[]): boolean =>
  a.join('\n') === b.join('\n');
const withoutStop = (tokens: CodeToken[]) =>
  tokens.at(-1)?.text === ';' ? tokens.slice(0, -1) : tokens;

/** Whether a difference surely makes the code do something else. */
function isFatal(key: CodeToken[], given: CodeToken[], dialect: Code['dialect']): boolean {
  if (isBalanced(key) && !isBalanced(given)) return true;
  const [wanted, typed] = [spell(key), spell(given)];
  const changed =
    key.length === given.length ? [...key.keys()].filter((at) => wanted[at] !== typed[at]) : [];
  const [a, b] = [key[changed[0]!], given[changed[0]!]];
  if (dialect === 'shell') {
    const groups = [groupOf(key[0]!.text), groupOf(given[0]!.text)];
    if (changed.length === 1 && changed[0] === 0)
      return !groups.includes(undefined) && groups[0] !== groups[1];
    const flagless = areSame(spell(key.filter((it) => it.type !== 'flag')), typed);
    const swapped =
      /^(cp|mv|ln)$/.test(key[0]!.text) &&
      changed.length === 2 &&
      areSame([...wanted].sort(), [...typed].sort());
    return flagless || (swapped && changed.every((at) => key[at]!.type === 'name'));
  }
  if (changed.length !== 1) return false;
  // A name for a string, or another number or operator.
  return (
    a!.text === b!.text ||
    (a!.type === b!.type &&
      (a!.type === 'number' || a!.type === 'sign') &&
      Number(a!.text) !== Number(b!.text))
  );
}

function compareCode(key: Code, given: Code, setting: Setting): Finding | undefined {
  const [wanted, typed] = [withoutStop(key.tokens), withoutStop(given.tokens)];
  const [a, b] = [spell(wanted), spell(typed)];
  if (areSame(a, b)) {
    const picky = QUOTES_DIFFER.test(setting.question.text);
    const quotes = wanted.some((token, at) => token.quote !== typed[at]!.quote);
    const stop = key.dialect === 'other' && key.tokens.length > given.tokens.length;
    return match('same-value', { unsure: picky && (quotes || stop) });
  }
  const lower = (all: string[]) => all.map((it) => it.toLowerCase());
  if (areSame(lower(a), lower(b))) {
    const stated = setting.input.expect?.caseSensitive;
    return stated === false ? match('same-value') : conflict('wrong-case', { unsure: !stated });
  }
  if (isFatal(wanted, typed, key.dialect)) return conflict('wrong-code');
  if (DEFINES.test(wanted[0]!.text)) return undefined;
  // Each token as one letter, so that the distance counts tokens.
  const letters = (all: string[]) =>
    String.fromCharCode(...all.map((it) => [...a, ...b].indexOf(it)));
  const near =
    distance(letters(a), letters(b)) <= Math.max(1, a.length / 3) ||
    areSame([...a].sort(), [...b].sort());
  return near ? conflict('wrong-code', { unsure: true }) : undefined;
}

export const CODE: Kind<Code> = {
  name: 'code',
  read({ text }, setting, stated) {
    const asked = stated || hasCue('code', setting);
    const isCommand =
      groupOf(text.replace(/^\$ /, '').split(' ')[0]) &&
      (asked ? stated || / /.test(text) : / --?[a-z]/.test(text));
    const dialect = isCommand
      ? 'shell'
      : CASELESS.test(text) && (asked || /^[A-Z]{4}/.test(text))
        ? 'caseless'
        : 'other';
    const bare = text.replace(/(["']).*?\1/g, '""');
    const isCode =
      stated ||
      (dialect === 'caseless'
        ? true
        : !PROSE.test(`${bare} `) && (PLAINLY_CODE.test(text) || (asked && CODE_SIGN.test(bare))));
    const isSentence = dialect === 'shell' && !stated && / (the|a|an|is|to|of|and) /.test(bare);
    return (isCode || dialect === 'shell') && !isSentence
      ? { tokens: tokensOf(text, dialect), dialect }
      : undefined;
  },
  find({ text }, key) {
    // Words may lead up to the code: "you type ls -a".
    const first = key.tokens[0]!.text;
    const at = first.length > 1 ? text.indexOf(` ${first}`) + 1 : 0;
    const leads =
      /^[\p{L}' ,:]+ $/u.test(text.slice(0, at)) &&
      /\b(is|its|it's|think|maybe|use|type|write|run|mit|ist|man)\b|:/i.test(text.slice(0, at));
    const start = leads ? at : 0;
    const tokens = tokensOf(
      text
        .slice(start)
        .replace(/(?<=[^. ])\.$/, '')
        .replace(/^(`+)(.+)\1$/s, '$2'),
      key.dialect,
    );
    const isProse =
      PROSE.test(text.slice(start).replace(/(["']).*?\1/g, '')) && key.dialect === 'other';
    return tokens.length > 0 && !isProse
      ? [{ start, end: text.length, value: { ...key, tokens } }]
      : [];
  },
  compare: compareCode,
};
