/** The headers of a table of questions, as `keyOf` gives them. */

export const QUESTION = /^(questions?|question text|prompt|frage)$/;
export const REFERENCE =
  /^(references?|(reference|model|correct|right|expected) answers?|answer key|mark(ing)? ?scheme|solution|erwartungshorizont|musterlösung|lösung)( ?\d+)?$/;
export const ANSWER = /^(answers?|antwort)( ?\d+)?$/;

/** The two sides of a card. They count only where no column has one of the names above. */
export const FRONT = /^(front|term|word|q|vorderseite|begriff)$/;
export const BACK = /^(back|definition|meaning|translation|a|rückseite)$/;

export const OPTIONAL = {
  id: /^(id|question id)$/,
  title: /^title$/,
  type: /^(type|question type)$/,
  points: /^((max(imum)? |total )?(points?|marks?)( available)?|out of|punkte)$/,
  feedback: /^feedback$/,
  context: /^context$/,
  strict: /^strict$/,
  literal: /^literal$/,
  tolerance: /^tolerance$/,
  language: /^language$/,
  hint: /^(hint|hinweis|tipp)$/,
};
