/**
 * Every text that `<short-answer>` shows or speaks.
 *
 * @example
 * element.strings = { check: 'Vérifier', correct: 'Juste' };
 */
export interface ShortAnswerStrings {
  /** The text box's label where there is no question. */
  label: string;
  placeholder: string;
  check: string;
  retry: string;
  downloading: string;
  checking: string;
  correct: string;
  partial: string;
  contradictory: string;
  irrelevant: string;
  'non-domain': string;
  /** In place of the verdict, where the grade has `needsReview`. */
  unsure: string;
  /** For a blank answer, and for a form in which the element is `required`. */
  blank: string;
  error: string;
  wordsFor: string;
  wordsAgainst: string;
}

export const ENGLISH: ShortAnswerStrings = {
  label: 'Your answer',
  placeholder: 'Answer in your own words',
  check: 'Check',
  retry: 'Try again',
  downloading: 'Downloading the checker…',
  checking: 'Checking…',
  correct: 'Correct',
  partial: 'Partly correct',
  contradictory: 'Not correct',
  irrelevant: 'Not what the question is after',
  'non-domain': 'That does not answer the question',
  unsure: 'Not sure: ask your teacher',
  blank: 'Type an answer first',
  error: 'Your answer could not be checked',
  wordsFor: 'Counted for you',
  wordsAgainst: 'Counted against you',
};

export const GERMAN: ShortAnswerStrings = {
  label: 'Deine Antwort',
  placeholder: 'Antworte in eigenen Worten',
  check: 'Prüfen',
  retry: 'Noch einmal',
  downloading: 'Das Prüfprogramm wird geladen…',
  checking: 'Wird geprüft…',
  correct: 'Richtig',
  partial: 'Teilweise richtig',
  contradictory: 'Nicht richtig',
  irrelevant: 'Danach ist nicht gefragt',
  'non-domain': 'Das beantwortet die Frage nicht',
  unsure: 'Nicht sicher: Frag deine Lehrkraft',
  blank: 'Gib zuerst eine Antwort ein',
  error: 'Deine Antwort konnte nicht geprüft werden',
  wordsFor: 'Zählte für dich',
  wordsAgainst: 'Zählte gegen dich',
};
