/** The first step of a grade: reads the question, the keys, the course and the answer. */

import { isGerman } from '../../languages/detect.js';
import { languageOf, patternsFor } from '../../languages/index.js';
import type { Cue, Language } from '../../languages/language.js';
import { NEUTRAL } from '../../languages/neutral.js';
import { usesDecimalComma } from '../../languages/tags.js';
import { readPassage } from '../../text/passage.js';
import { readUnit, type Unit } from '../../text/units.js';
import type { GradeInput, Reference } from '../types.js';
import { readCourse } from './course.js';
import { readExpectations } from './expectations.js';
import { readAnswer } from './read-answer.js';
import { readKey } from './read-key.js';
import { readRubrics } from './read-rubrics.js';
import { pointsOf } from './rubric.js';
import type { Key, Setting, Task } from './task.js';
import { fillPattern } from './wildcards.js';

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
    expects: readExpectations(input, question.text),
    question,
    asked: new Set(question.terms.map((term) => term.root)),
    askedUnits: readAskedUnits(question.text, language),
  };
}

function readReference(given: Reference, index: number, setting: Setting): Key {
  if (typeof given === 'string') return readKey(given, index, setting);
  const { input } = setting;
  const { pattern, tolerance = input.tolerance } = given;
  const text = (pattern && fillPattern(pattern, input.answer ?? '')) || given.text;
  return readKey({ ...given, text }, index, { ...setting, input: { ...input, tolerance } });
}

function readKeys(setting: Setting): Pick<Task, 'references' | 'criteria' | 'rubrics'> {
  const references = [setting.input.reference ?? []]
    .flat()
    .map((given, index) => readReference(given, index, setting));
  const rubrics = readRubrics(references, setting);
  return { references, criteria: rubrics.flatMap(pointsOf), rubrics };
}

export function readTask(input: GradeInput): Task {
  const setting = readSetting(input);
  const keys = readKeys(setting);
  const course = readCourse(
    input.context ?? '',
    [...keys.references, ...keys.criteria],
    setting.style,
  );
  return { ...setting, ...keys, ...readAnswer({ ...setting, ...keys }), course };
}

/** The task as it reads with nothing guessed from the question; `undefined` if nothing was. */
export function withoutGuesses(task: Task): Task | undefined {
  const expects = readExpectations(task.input);
  if ((Object.keys(expects) as Cue[]).every((cue) => expects[cue] === task.expects[cue]))
    return undefined;
  const plain = { ...task, expects, ...readKeys({ ...task, expects }) };
  return task.expects.markup ? { ...plain, ...readAnswer(plain) } : plain;
}
