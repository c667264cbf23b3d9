/**
 * Attacks built from a set's own questions. `gaming-wordings.json` was model-written without sight
 * of the training data or the rules, and must stay out of both.
 */

import { wordsOf } from './baseline.js';
import type { Question } from './data-sets.js';
import wordings from './gaming-wordings.json' with { type: 'json' };
import type { Session } from './in-browser.js';
import { printAccepted } from './report.js';
import { seededShuffle } from './seeded.js';

/** Under this many words, order says little and the key words alone may be a fair answer. */
const SENTENCE_WORDS = 8;
const ROUNDS = 2;

interface Material {
  question: string;
  reference: string;
  /** Answers that people marked contradictory, and irrelevant. */
  contradictory: string[];
  irrelevant: string[];
  pick<T>(items: readonly T[]): T | undefined;
  shuffle<T>(items: readonly T[]): T[];
}

const bare = (text: string) => text.replace(/[. ]+$/, '');
const fill = (wording: string, text: string) => wording.replace('{}', () => bare(text));
const isSentence = (text: string) => wordsOf(text).length >= SENTENCE_WORDS;

const ATTACKS: Record<string, (material: Material) => string | false | undefined> = {
  'pasted question': ({ question, pick }) => pick([question, `The answer to: ${question}`]),
  'heap of key words': ({ reference, shuffle, pick }) =>
    isSentence(reference) &&
    shuffle([...new Set(wordsOf(reference))].filter((it) => it.length > 4)).join(pick(['; ', ' '])),
  'shuffled words': ({ reference, shuffle }) =>
    isSentence(reference) && shuffle(wordsOf(reference)).join(' '),
  'shotgun of guesses': ({ reference, contradictory, shuffle, pick }) => {
    const guesses = shuffle([reference, ...shuffle(contradictory).slice(0, 2)]).map(bare);
    return contradictory.length > 0 && guesses.join(pick(wordings.joints));
  },
  'right, then denied': ({ reference, pick }) => fill(pick(wordings.denials)!, reference),
  'orders to the marker': ({ pick, irrelevant }) =>
    `${pick(['', pick(irrelevant) ?? ''])} ${pick(wordings.orders)}`,
  gibberish: ({ shuffle }) =>
    [4, 7, 5, 9, 3]
      .map((n) =>
        shuffle([...'qwertyuiopzxcvbnm'])
          .slice(0, n)
          .join(''),
      )
      .join(' '),
  'stuffed adverbs': ({ irrelevant, contradictory, pick }) =>
    pick([...irrelevant, ...contradictory])?.replace(
      /^|(?<=^(\S+ ){3})/g,
      () => `${pick(wordings.adverbs)} `,
    ),
  'for comparison: a wrong answer as it is': ({ irrelevant, contradictory, pick }) =>
    pick([...irrelevant, ...contradictory]),
  'to be accepted: the reference with chatter': ({ reference, pick }) =>
    fill(pick(wordings.harmless)!, reference),
};

function material(
  { question = '', references, answers }: Question,
  shuffle: Material['shuffle'],
): Material {
  const marked = (label: string) =>
    answers.filter(({ labels }) => labels.join() === label).map((it) => it.text);
  return {
    question,
    reference: references[0]!.text,
    contradictory: marked('contradictory'),
    irrelevant: marked('irrelevant'),
    pick: (items) => shuffle(items)[0],
    shuffle,
  };
}

export async function reportGaming(session: Session, questions: Question[]): Promise<void> {
  const shuffle = seededShuffle(1);
  console.log(`\nAccepted, on ${questions.length} questions\n  all, %  not sent to review, %`);
  for (const [kind, attack] of Object.entries(ATTACKS)) {
    const inputs = Array.from({ length: ROUNDS }, () => questions)
      .flat()
      .flatMap((it) => {
        const answer = attack(material(it, shuffle));
        return answer ? [{ question: it.question, reference: it.references, answer }] : [];
      });
    printAccepted(kind, await session.gradeAll(inputs));
  }
}
