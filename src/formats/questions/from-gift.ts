/** Moodle's GIFT format, read as leniently as Moodle reads it: a sign counts only where it can. */

import { excerpt, invalidFile } from '../invalid-file.js';
import { MAX_QUESTIONS, refuseOver } from '../limits.js';
import {
  type Choice,
  middleOf,
  readNumber,
  typedAsIs,
  withChoices,
  withWildcards,
} from './choices.js';
import { type Entry, HAS_MEDIA, NO_REFERENCE, orOmitted, otherType } from './entry.js';
import { inOneLanguage, moodleKey, moodleText, oneLine } from './moodle-text.js';

const SIGNS = '\\:#={}~n';
const FORMAT = /^\s*\[(moodle|html|plain|markdown)\]/;

/** While a question is taken apart, each escaped sign stands as one of Unicode's noncharacters. */
const FIRST_STAND_IN = 0xfdd0;
const mask = (text: string) =>
  text.replace(/\\([\\:#={}~n])/g, (_, sign: string) =>
    String.fromCharCode(FIRST_STAND_IN + SIGNS.indexOf(sign)),
  );
const unmask = (text: string) =>
  text.replace(/[\ufdd0-\ufdd7]/g, (standIn) =>
    SIGNS[standIn.charCodeAt(0) - FIRST_STAND_IN]!.replace('n', '\n'),
  );

interface Block {
  line: number;
  lines: string[];
}

export function fromGift(text: string): Entry[] {
  const blocks = blocksOf(mask(text)).flatMap(apart);
  refuseOver(blocks.length, MAX_QUESTIONS, 'questions');
  return blocks.flatMap(({ line, lines }) => {
    const place = `Line ${line}`;
    return orOmitted(place, () => [entryOf(inOneLanguage(lines.join('\n')), place)]);
  });
}

/** A blank line ends a question. People also leave one between answers, or none before a title. */
function blocksOf(text: string): Block[] {
  const blocks: Block[] = [];
  let braces: 'none' | 'open' | 'closed' = 'none';
  let afterGap = true;
  for (const [index, raw] of text.split('\n').entries()) {
    const line = raw.trim();
    if (line.startsWith('//') || /^\$CATEGORY:/i.test(line)) continue;
    if (line) {
      const goesOn = afterGap
        ? braces === 'open' && /^[=~#}]/.test(line)
        : !(braces === 'closed' && line.startsWith('::'));
      if (goesOn) blocks.at(-1)!.lines.push(line);
      else {
        blocks.push({ line: index + 1, lines: [line] });
        braces = 'none';
      }
      const [open, close] = [line.lastIndexOf('{'), line.lastIndexOf('}')];
      if (open !== close) braces = open > close ? 'open' : 'closed';
    }
    afterGap = !line;
  }
  return blocks;
}

/** Some type a question on each line, with no blank line between. */
function apart({ line, lines }: Block): Block[] {
  const areWhole = lines.every((each) =>
    /^[^{}]+\{([=~#][^{}]*|T|F|TRUE|FALSE)\}[^{}]*$/.test(each),
  );
  return areWhole
    ? lines.map((each, at) => ({ line: line + at, lines: [each] }))
    : [{ line, lines }];
}

function typeOf(answers: string): string {
  if (answers.startsWith('#')) return 'numerical';
  if (answers.includes('~')) return 'multiple choice';
  if (/^(t|f|true|false)\s*(#|$)/i.test(answers)) return 'true or false';
  const pairs = answers.split('=').slice(1);
  return pairs.length > 1 && pairs.every((pair) => pair.includes('->')) ? 'matching' : 'short';
}

function entryOf(source: string, place: string): Entry {
  const [heading = '', name = ''] = /^::(.*?)::/s.exec(source) ?? [];
  const title = unmask(oneLine(name));
  const [before = '', inside, after = ''] = source.slice(heading.length).split(/[{}]/);
  const isPaired = /^[^{}]*(\{[^{}]*\}[^{}]*)?$/.test(source.slice(heading.length));
  if (!isPaired) {
    throw invalidFile(
      `${place}: "${excerpt(unmask(source))}" is not a GIFT question. It needs one pair of ` +
        'braces, a blank line before the next question, and a backslash before any other brace.',
    );
  }

  const format = FORMAT.exec(before)?.[1];
  const prose = (text: string) => {
    const own = FORMAT.exec(text)?.[1] ?? format;
    // Only a format that shows them keeps the lines as they were typed.
    const typed = text.replace(FORMAT, '');
    const lines = own === 'markdown' || own === 'html' ? typed : oneLine(typed);
    return moodleText(unmask(lines), own === 'plain');
  };
  const isGap = after.trim() && !(/\?\s*$/.test(before) && after.trim() === '.');
  const { text: question, media } = prose(isGap ? `${before}_____${after}` : before);
  const skip = (reason: string) => ({ item: title || question || place, reason });
  if (inside === undefined) return skip(otherType('description'));
  // After #### stands the feedback for everyone.
  const general = inside.lastIndexOf('####');
  const answers = (general < 0 ? inside : inside.slice(0, general)).trim();
  const type = typeOf(answers);
  if (!answers) return skip(NO_REFERENCE);
  if (type !== 'short' && type !== 'numerical') return skip(otherType(type));
  if (media) return skip(HAS_MEDIA);

  // After ~ stands the feedback for any other number.
  const listed = type === 'short' ? answers : answers.slice(1).split('~')[0]!;
  const choices = listed.split('=').map((choice): Choice => {
    const [weight = '', percent = '100'] = /^\s*%(-?[\d.,]+)%/.exec(choice) ?? [];
    const [answer = '', ...feedback] = choice.slice(weight.length).split('#');
    const key = unmask(answer.replace(FORMAT, '')).trim();
    return {
      ...(type === 'short' ? withWildcards(moodleKey(key)) : numberIn(key, place)),
      percent: readNumber(percent, place, 'a weight'),
      feedback: prose(feedback.join('#')).text,
    };
  });
  return withChoices({ place, question, title, ...typedAsIs(choices) }, choices);
}

/** `3.14`, `3.14:0.01` or `3.1..3.2`. */
function numberIn(answer: string, place: string): Pick<Choice, 'text' | 'tolerance'> {
  if (/^(\*.*)?$/.test(answer)) return { text: '' };
  const read = (text: string, name = 'the answer') => readNumber(text, place, name);
  const range = answer.indexOf('..');
  if (range > 0) return middleOf(read(answer.slice(0, range)), read(answer.slice(range + 2)));
  const [value = '', ...rest] = answer.split(':');
  const tolerance = Math.abs(read(rest.join(':').trim() || '0', 'the tolerance'));
  return { text: String(read(value)).replace('e+', 'e'), tolerance };
}
