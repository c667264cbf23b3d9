import type { AuthorWords } from '../author-words.js';

const LEARNER = '(?:schüler(?:in|innen)?|sus|lernenden?|prüfling|antwort(?:en)?)';

export const GERMAN_AUTHOR_WORDS: AuthorWords = {
  placeholder: new RegExp(
    `^(?:${[
      '(?:individuelle|eigene|freie|verschiedene) (?:schüler)?(?:antwort|lösung|meinung)(?:en)?(?: möglich)?',
      '(?:die )?(?:antworten|lösungen) (?:können )?variieren',
      '(?:siehe|vgl\\.) (?:erwartungshorizont|lösung(?:sblatt)?|(?:lehr)?buch|skript|folie|oben|unten|s\\.|seite)[ ,s.\\d-]*',
    ].join('|')})[.!]?$`,
    'i',
  ),
  direction: new RegExp(
    `^(?:die |der )?${LEARNER} (?:soll(?:en|te|ten)?|muss|müssen)\\b.{0,300}\\b(?:nennen|erklären|erläutern|beschreiben|erwähnen|erkennen|enthalten)`,
    'i',
  ),
  report: /^(?:nennt|erwähnt|(?:erklärt|erläutert|erkennt|beschreibt),? (?:dass|wie|warum))\b/i,
  offers: /\b(?:oder|folgenden?|diese[rn]?|wählen?)\b|[:"]/i,
  denyTerm: (key) => `nicht ${key}`,
  denyStatement: (key) => `Es stimmt nicht, dass ${key}`,
};
