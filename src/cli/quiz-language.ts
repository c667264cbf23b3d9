import type { Question } from '../formats/types.js';
import type { QuizData } from '../apps/quiz/quiz-data.js';
import { ENGLISH, GERMAN } from '../apps/quiz/strings.js';
import { primaryLanguage } from '../languages/tags.js';
import { UsageError } from './command.js';

const isGerman = (tag?: string) => primaryLanguage(tag) === 'de';

function isTag(tag: string): boolean {
  try {
    return /^[a-z]{2,3}\b/i.test(tag) && Intl.getCanonicalLocales(tag).length > 0;
  } catch {
    return false;
  }
}

/** The parts of a quiz that follow from the command's options and the questions' languages. */
export function inLanguage<Given extends Pick<Question, 'language'>>(
  given: Given[],
  options: { language?: string; model?: string },
): { questions: Given[] } & Pick<QuizData, 'language' | 'model' | 'strings'> {
  if (options.language !== undefined && !isTag(options.language)) {
    throw new UsageError('--language needs a tag such as de or en-GB.');
  }
  const questions = given.map((it) => ({ ...it, language: it.language ?? options.language }));
  // A bank that is being checked may hold anything here.
  const tags = questions.map((it) => it.language?.toString());
  const shared = new Set(tags.map((tag) => primaryLanguage(tag))).size === 1 ? tags[0] : undefined;
  const tag = options.language ?? shared;
  // The page has texts in two languages, and must not claim a third.
  const language = tag && isTag(tag) && /^(de|en)$/.test(primaryLanguage(tag)) ? tag : 'en';
  // Copying the pack refuses a name that is unknown.
  const model = options.model ?? (tags.some(isGerman) ? 'multilingual' : 'distilroberta');
  return {
    questions,
    language,
    model: model as QuizData['model'],
    strings: isGerman(language) ? GERMAN : ENGLISH,
  };
}
