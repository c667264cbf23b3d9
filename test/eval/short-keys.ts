/** Answers that have nothing to do with a key of a few words. None may pass. */

import { wordsOf } from './baseline.js';
import type { Row } from './data-sets.js';
import type { Session } from './in-browser.js';
import { printAccepted } from './report.js';
import { seededShuffle } from './seeded.js';

const PAIRS = 500;
const KEY_WORDS = 4;
const LETTERS = [...'abcdefghijklmnopqrstuvwxyz'];
const NAMES = `Jane Austen, Isaac Newton, Napoleon, Cleopatra, Marie Curie, Mozart, Nelson Mandela,
  Queen Victoria, Picasso, Charles Darwin, Madrid, the Amazon, Australia, Jupiter, Mount Everest,
  Henry Ford, Aristotle, Toronto, the Vikings, Florence Nightingale`.split(/,\s+/);

export async function reportShortKeys(session: Session, rows: Pick<Row, 'input'>[]): Promise<void> {
  const shuffle = seededShuffle(1);
  const pick = <T>(items: readonly T[]): T => shuffle(items)[0]!;
  const short = rows
    .map((it) => it.input)
    .filter(({ reference }) => reference.every((it) => wordsOf(it).length <= KEY_WORDS));
  const questions = [
    ...new Map(short.map((it) => [`${it.question} ${it.reference}`, it])).values(),
  ];
  const keys = questions.map((it) => it.reference[0]!);

  const unrelated = (texts: string[], taken: string[]) =>
    pick(texts.filter((text) => !wordsOf(text).some((word) => taken.includes(word))));
  const kinds: Record<string, (taken: string[]) => string> = {
    'a name': (taken) => unrelated(NAMES, taken),
    "another question's key": (taken) => unrelated(keys, taken),
    'a stray letter': (taken) => unrelated(LETTERS, taken),
    'mashed keys': () =>
      shuffle(LETTERS)
        .join('')
        .slice(pick([16, 19, 22])),
    'a word that could be said': () =>
      [0, 1, 2].map(() => pick([...'bdgklmnprstv']) + pick([...'aeiou'])).join('') + pick(LETTERS),
  };

  console.log(`\nAccepted for ${questions.length} short keys\n  all, %  not sent to review, %`);
  for (const [kind, answerFor] of Object.entries(kinds)) {
    const order = shuffle(questions);
    const inputs = Array.from({ length: PAIRS / Object.keys(kinds).length }, (_, i) => {
      const input = order[i % order.length]!;
      return { ...input, answer: answerFor(wordsOf(input.reference.join(' '))) };
    });
    printAccepted(kind, await session.gradeAll(inputs));
  }
}
