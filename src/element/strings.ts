import { type StandingWords, standingWords } from '../grading/standing-words.js';
import { ENGLISH_ADVICE, GERMAN_ADVICE } from './advice-strings.js';

/** The texts without which the element can't be used. */
interface Essentials {
  /** The text box's label where there is no question. */
  label: string;
  placeholder: string;
  check: string;
  retry: string;
  downloading: string;
  checking: string;
  correct: string;
  partial: string;
  /** The verdict on any answer that earns nothing. */
  contradictory: string;
  /** Under that verdict, for a grade with this label. */
  irrelevant: string;
  /** Under that verdict, for a grade with this label. */
  'non-domain': string;
  /** The verdict where the grade has `needsReview` and there is no lean to show. */
  unsure: string;
  /** For a blank answer, and for a form in which the element is `required`. */
  blank: string;
  error: string;
  /** The legend under `show-weights`. */
  wordsFor: string;
  wordsAgainst: string;
}

const ENGLISH = {
  label: 'Your answer',
  placeholder: 'Answer in your own words',
  check: 'Check',
  retry: 'Try again',
  downloading: 'Downloading the checker…',
  checking: 'Checking…',
  irrelevant: 'Not what the question is after',
  'non-domain': 'That does not answer the question',
  blank: 'Type an answer first',
  error: 'Your answer could not be checked',
  wordsFor: 'Counted for you',
  wordsAgainst: 'Counted against you',
  hint: 'Hint',
  showHint: 'Show a hint',
  key: 'Model answer',
  showKey: 'Show the answer',
};

const GERMAN: typeof ENGLISH = {
  label: 'Deine Antwort',
  placeholder: 'Antworte in eigenen Worten',
  check: 'Prüfen',
  retry: 'Noch einmal',
  downloading: 'Das Prüfprogramm wird geladen…',
  checking: 'Wird geprüft…',
  irrelevant: 'Danach ist nicht gefragt',
  'non-domain': 'Das beantwortet die Frage nicht',
  blank: 'Gib zuerst eine Antwort ein',
  error: 'Deine Antwort konnte nicht geprüft werden',
  wordsFor: 'Zählte für dich',
  wordsAgainst: 'Zählte gegen dich',
  hint: 'Tipp',
  showHint: 'Tipp zeigen',
  key: 'Musterlösung',
  showKey: 'Lösung zeigen',
};

/** Each of these is left off the screen when its text is empty. A `#` stands for a number. */
const ENGLISH_EXTRAS = {
  dontKnow: 'I don’t know',
  pointsEarned: '# of # points',
  wordsEarned: 'Earned a point',
  alsoRight: 'Also right',
  anyOf: 'Any # of these',
  doubtCompare: 'The checker isn’t sure. Compare with the model answer, then mark it yourself.',
  doubtReword: 'The checker isn’t sure. Try saying it in other words.',
  compare: 'Compare and mark',
  markMyself: 'Mark it myself',
  askMark: 'Does your answer say the same?',
  askMarkAlone: 'How would you mark your answer?',
  askPoints: 'Tick each point that your answer makes',
  markCorrect: 'Right',
  markPartial: 'Partly',
  markIncorrect: 'Wrong',
  markPoints: 'Give myself # of #',
  unmark: 'Undo my mark',
};

const GERMAN_EXTRAS: typeof ENGLISH_EXTRAS = {
  dontKnow: 'Weiß ich nicht',
  pointsEarned: '# von # Punkten',
  wordsEarned: 'Brachte einen Punkt',
  alsoRight: 'Auch richtig',
  anyOf: 'Davon genügen #',
  doubtCompare: 'Die Prüfung ist unsicher. Vergleiche mit der Musterlösung und bewerte selbst.',
  doubtReword: 'Die Prüfung ist unsicher. Sag es mit anderen Worten.',
  compare: 'Vergleichen',
  markMyself: 'Selbst bewerten',
  askMark: 'Sagt deine Antwort dasselbe?',
  askMarkAlone: 'Wie bewertest du deine Antwort?',
  askPoints: 'Hake ab, was deine Antwort enthält',
  markCorrect: 'Richtig',
  markPartial: 'Teilweise',
  markIncorrect: 'Falsch',
  markPoints: 'Mir # von # geben',
  unmark: 'Bewertung zurücknehmen',
};

export type Strings = Essentials &
  StandingWords &
  typeof ENGLISH &
  typeof ENGLISH_EXTRAS &
  typeof ENGLISH_ADVICE;

/**
 * Every text that `<short-answer>` shows or speaks.
 *
 * @example
 * element.strings = { check: 'Vérifier', correct: 'Juste' };
 */
export interface ShortAnswerStrings extends Essentials, Partial<Omit<Strings, keyof Essentials>> {}

const LEANS = ['probablyCorrect', 'probablyPartial', 'probablyIncorrect'];

const emptied = (names: string[]) => Object.fromEntries(names.map((name) => [name, '']));

/** The built-in texts, under a page's own. */
export function stringsFor(language: string, own: Partial<ShortAnswerStrings> = {}): Strings {
  const given = Object.entries(own).filter(([, text]) => typeof text === 'string');
  const german = /^de\b/i.test(language);
  // A page that brings a third language gets no English that it can do without.
  const translated = given.length > 0 && !/^((en|de)\b|$)/i.test(language);
  return {
    ...standingWords(language),
    ...(german
      ? { ...GERMAN, ...GERMAN_EXTRAS, ...GERMAN_ADVICE }
      : { ...ENGLISH, ...ENGLISH_EXTRAS, ...ENGLISH_ADVICE }),
    ...(translated && emptied(Object.keys({ ...ENGLISH_EXTRAS, ...ENGLISH_ADVICE }))),
    ...(own.unsure && emptied(LEANS)),
    ...Object.fromEntries(given),
  };
}
