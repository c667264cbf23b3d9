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
    preparing: 'Getting ready…',
    ready: 'Ready to work offline',
    unavailable: 'Needs a connection: this browser cannot store the quiz',
    failed: 'Not ready to work offline: the download failed',
  },
  checker: {
    preparing: 'Getting ready…',
    ready: 'The checker is ready',
    unavailable: 'The checker is ready',
    failed: 'The checker could not be loaded',
  },
  lms: {
    privacy:
      'Your answers are checked on this device. Your answers and marks are then sent to your school’s learning platform, where your teacher can see them.',
    missing:
      'No learning platform is connected, so your results go to nobody. Open the quiz from your course for them to count.',
    browsing: 'This is a preview or a review. Nothing that you do here is sent or saved.',
    failed: 'The learning platform did not save your latest work.',
    resend: 'Send it again',
    shortened:
      'The learning platform has room for your marks, but not for the ends of your longest answers. Download your results to keep them whole.',
    notResumed: 'Your earlier work on this quiz could not be read, so it starts anew.',
  },
  retry: 'Try again',
  updated: 'This quiz has changed.',
  reload: 'Load the new version',
  place: 'Question # of #',
  point: '# point',
  points: '# points',
  results: 'Your results',
  answered: '# of # answered',
  score: '# / #',
  unsure: '# not certain',
  selfMarked: '# self-marked',
  unanswered: 'Not answered',
  unchecked: 'Not checked yet',
  edited: 'changed since it was checked',
  stillCounts: 'Until you check again, your last answer counts:',
  lastTime: 'Last time:',
  putBack: 'Put it back',
  keySeen: 'You saw the model answer first. Practise this one again from memory.',
  settle:
    'Marks that are not certain are the checker’s best guess. Open those questions, and mark them yourself.',
  reword:
    'Marks that are not certain are the checker’s best guess. Try those answers in other words.',
  allRight: 'All correct. Well done!',
  practise: 'Practise the ones I missed (#)',
  practising: 'Practising # of #',
  showAll: 'Show all questions',
  others: 'Other quizzes or earlier versions with answers kept on this device: #.',
  eraseOthers: 'Erase those',
  confirmOthers: 'Erase the answers to all other quizzes on this site?',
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
    preparing: 'Wird vorbereitet…',
    ready: 'Offline nutzbar',
    unavailable: 'Verbindung nötig: Dieser Browser kann das Quiz nicht speichern',
    failed: 'Nicht offline nutzbar: Der Download ist fehlgeschlagen',
  },
  checker: {
    preparing: 'Wird vorbereitet…',
    ready: 'Das Prüfprogramm ist bereit',
    unavailable: 'Das Prüfprogramm ist bereit',
    failed: 'Das Prüfprogramm konnte nicht geladen werden',
  },
  lms: {
    privacy:
      'Deine Antworten werden auf diesem Gerät geprüft. Antworten und Punkte gehen danach an die Lernplattform deiner Schule, wo deine Lehrkraft sie sehen kann.',
    missing:
      'Es ist keine Lernplattform verbunden, deine Ergebnisse gehen an niemanden. Öffne das Quiz in deinem Kurs, damit sie zählen.',
    browsing: 'Dies ist eine Vorschau oder Rückschau. Nichts wird gesendet oder gespeichert.',
    failed: 'Die Lernplattform hat deinen letzten Stand nicht gespeichert.',
    resend: 'Erneut senden',
    shortened:
      'Die Lernplattform hat Platz für deine Punkte, kürzt aber deine längsten Antworten. Lade deine Ergebnisse herunter, um sie ganz zu behalten.',
    notResumed: 'Dein früherer Stand war nicht lesbar, deshalb beginnt das Quiz von vorn.',
  },
  retry: 'Noch einmal',
  updated: 'Dieses Quiz wurde geändert.',
  reload: 'Neue Version laden',
  place: 'Frage # von #',
  point: '# Punkt',
  points: '# Punkte',
  results: 'Deine Ergebnisse',
  answered: '# von # beantwortet',
  score: '# / #',
  unsure: '# unsicher',
  selfMarked: '# selbst bewertet',
  unanswered: 'Nicht beantwortet',
  unchecked: 'Noch nicht geprüft',
  edited: 'seit der Prüfung geändert',
  stillCounts: 'Bis du erneut prüfst, zählt deine letzte Antwort:',
  lastTime: 'Zuletzt:',
  putBack: 'Wiederherstellen',
  keySeen: 'Du hast vorher die Musterlösung gesehen. Übe die Frage noch einmal aus dem Kopf.',
  settle: 'Unsichere Punkte sind nur geschätzt. Öffne diese Fragen und bewerte sie selbst.',
  reword: 'Unsichere Punkte sind nur geschätzt. Versuche diese Antworten mit anderen Worten.',
  allRight: 'Alles richtig. Gut gemacht!',
  practise: 'Fehler üben (#)',
  practising: 'Du übst # von #',
  showAll: 'Alle Fragen zeigen',
  others: 'Andere Quizze oder frühere Versionen mit Antworten auf diesem Gerät: #.',
  eraseOthers: 'Diese löschen',
  confirmOthers: 'Die Antworten aller anderen Quizze dieser Website löschen?',
  name: 'Dein Name, für den Download',
  csv: 'CSV herunterladen',
  xapi: 'xAPI herunterladen',
  restart: 'Neu beginnen',
  confirmRestart: 'Alle deine Antworten löschen?',
};
