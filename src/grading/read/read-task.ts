/** The first step of a grade: reads the question, the keys, the course and the answer. */

import { isGerman } from '../../languages/detect.js';
import { languageOf, patternsFor } from '../../languages/index.js';
import type { Language } from '../../languages/language.js';
import { NEUTRAL } from '../../languages/neutral.js';
import { usesDecimalComma } from '../../languages/tags.js';
import { readPassage } from '../../text/passage.js';
import { readUnit, type Unit } from '../../text/units.js';
import type { GradeInput } from '../types.js';
import { readCourse } from './course.js';
import { readExpectations } from './expectations.js';
import { readAnswer } from './read-answer.js';
import { readKey, type GivenKey } from './read-key.js';
import type { Setting, Task } from './task.js';

/** Without a `language`, English rules must still not judge what is plainly German. */
function readLanguage(input: GradeInput): { language: Language; decimalComma: boolean } {
  const authored = [input.question ?? '', input.reference ?? [], input.rubric?.criteria ?? []]
    .flat()
    .map((each) => (typeof each === 'string' ? each : each.text));
  const tag = input.language ?? (isGerman(authored.join(' ')) ? 'de' : undefined);
  const language = !tag && isGerman(input.answer ?? '') ? NEUTRAL : languageOf(tag);
  return { language, decimalComma: usesDecimalComma(tag) };
}

function readAskedUnits(question: string, language: Language): Unit[] {
  return patternsFor('unitLead')
    .flatMap((lead) => [...question.matchAll(lead)])
    .flatMap((lead) => readUnit(question, lead.index + lead[0].length, language)?.unit ?? []);
}

function readSetting(input: GradeInput): Setting {
  const { language, decimalComma } = readLanguage(input);
  const style = { language, decimalComma, literal: input.literal ?? false };
  const question = readPassage(input.question ?? '', style);
  return {
    input,
    language,
    style,
    expects: readExpectations(input, question.text, language),
    question,
    asked: new Set(question.terms.map((term) => term.root)),
    askedUnits: readAskedUnits(question.text, language),
  };
}

export function readTask(input: GradeInput): Task {
  const setting = readSetting(input);
  const read = (given: GivenKey, index: number) => readKey(given, index, setting);
  const references = [input.reference ?? []].flat().map(read);
  const criteria = (input.rubric?.criteria ?? []).map(read);
  const course = readCourse(input.context ?? '', setting.style);
  const answer = readAnswer(setting, [...references, ...criteria]);
  return { ...setting, ...answer, references, criteria, course };
}
