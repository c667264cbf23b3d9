import type { Question } from './types.js';

/** A heading such as "Question 3" is none. */
export function hasWording({ question }: Question): boolean {
  return !/^(q|question) ?\d+$/i.test(question);
}

/**
 * For each question that was answered, the imported one with the same wording or title. Questions
 * that are only numbered are paired in order, and only if both files have as many.
 */
export function matchQuestions(
  answered: Question[],
  imported: Question[],
): (Question | undefined)[] {
  const keyOf = (text = '') =>
    String(text)
      .toLowerCase()
      .replace(/[\s_.,:;?!"'“”‘’]/g, '');
  const free = imported.map((question) => ({
    question,
    keys: [keyOf(question.question), keyOf(question.title)].filter(Boolean),
  }));
  if (!answered.some(hasWording) && answered.length === imported.length) {
    const titled = answered.some(({ question }) =>
      free.some(({ keys }) => keys.includes(keyOf(question))),
    );
    if (!titled) return imported;
  }
  // The very wording comes first, since "What is Co?" is not "What is CO?".
  const take = (test: (candidate: (typeof free)[number]) => boolean) => {
    const at = free.findIndex(test);
    return at < 0 ? undefined : free.splice(at, 1)[0]!.question;
  };
  const exact = answered.map(({ question }) => take((it) => it.question.question === question));
  return answered.map(({ question }, at) => {
    const key = keyOf(question);
    return exact[at] ?? take(({ keys }) => keys.includes(key));
  });
}
