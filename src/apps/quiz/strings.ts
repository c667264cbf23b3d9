/**
 * Every text of the quiz page, apart from those of `<short-answer>`. The command writes one
 * language into the page, so no quiz downloads the other. Each `#` stands for a number.
 */

export const ENGLISH = {
  noScript: 'This quiz needs JavaScript.',
  privacy: 'Your answers are checked on this device. They are not sent anywhere.',
  keep: 'Keep my progress on this device',
  notKept: 'This browser would not save your progress. Download your results before you leave.',
  offline: {
    preparing: 'Getting ready to work offline…',
    ready: 'Ready to work offline',
    unavailable: 'Needs a connection: this browser cannot store the quiz',
    failed: 'Not ready to work offline: the download failed',
  },
  retry: 'Try again',
  updated: 'This quiz has changed.',
  reload: 'Load the new version',
  place: 'Question # of #',
  point: '# point',
  points: '# points',
  hint: 'Hint:',
  results: 'Your results',
  answered: '# of # answered',
  score: '# / #',
  unsure: '# for your teacher to check, not counted',
  name: 'Your name, for the download',
  csv: 'Download CSV',
  xapi: 'Download xAPI',
  restart: 'Start again',
  confirmRestart: 'Erase all your answers?',
};

export type QuizStrings = typeof ENGLISH;

export const GERMAN: QuizStrings = {
  noScript: 'Dieses Quiz braucht JavaScript.',
  privacy: 'Deine Antworten werden auf diesem Gerät geprüft und nirgendwohin gesendet.',
  keep: 'Meinen Fortschritt auf diesem Gerät speichern',
  notKept:
    'Dieser Browser speichert deinen Fortschritt nicht. Lade deine Ergebnisse herunter, bevor du die Seite verlässt.',
  offline: {
    preparing: 'Wird für die Offline-Nutzung vorbereitet…',
    ready: 'Offline nutzbar',
    unavailable: 'Verbindung nötig: Dieser Browser kann das Quiz nicht speichern',
    failed: 'Nicht offline nutzbar: Der Download ist fehlgeschlagen',
  },
  retry: 'Noch einmal',
  updated: 'Dieses Quiz wurde geändert.',
  reload: 'Neue Version laden',
  place: 'Frage # von #',
  point: '# Punkt',
  points: '# Punkte',
  hint: 'Tipp:',
  results: 'Deine Ergebnisse',
  answered: '# von # beantwortet',
  score: '# / #',
  unsure: '# zur Prüfung durch deine Lehrkraft, nicht gezählt',
  name: 'Dein Name, für den Download',
  csv: 'CSV herunterladen',
  xapi: 'xAPI herunterladen',
  restart: 'Neu beginnen',
  confirmRestart: 'Alle deine Antworten löschen?',
};
