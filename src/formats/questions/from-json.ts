import { excerpt, invalidFile, messageOf } from '../invalid-file.js';
import { keyOf, numberOf } from '../table/cells.js';
import {
  type Bank,
  type Draft,
  type Entry,
  isShortType,
  mistypedIn,
  NO_REFERENCE,
  orOmitted,
  otherType,
} from './entry.js';
import { unknownFields } from './unknown-fields.js';

const VERSION = 1;

type Fields = Record<string, unknown>;

/** A list of questions, or `{ version?, title?, questions }`. */
export function fromJson(text: string): Bank {
  const data = parse(text);
  const {
    version = VERSION,
    title,
    questions,
  } = Array.isArray(data) ? ({ questions: data } as Fields) : fieldsOf(data);
  if (String(version) !== String(VERSION)) {
    throw invalidFile(`The file has version ${String(version)}, and only ${VERSION} can be read.`);
  }
  if (!Array.isArray(questions)) {
    throw invalidFile(
      'The JSON must be a list of questions, or an object with a "questions" list.',
    );
  }
  return {
    ...(typeof title === 'string' && title.trim() && { title: title.trim() }),
    entries: questions.flatMap((question, index) => {
      const place = `Question ${index + 1}`;
      return orOmitted(place, () => [entryOf(question, place)].flat());
    }),
  };
}

function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw invalidFile(`The file is not valid JSON: ${messageOf(error)}.`);
  }
}

function fieldsOf(value: unknown): Fields {
  const given = typeof value === 'object' && value ? Object.entries(value) : [];
  // A name of several words is none of ours, and is reported as it was typed.
  const nameOf = (name: string) => (keyOf(name).includes(' ') ? name : keyOf(name));
  return Object.fromEntries(
    given.filter(([, each]) => each !== null).map(([name, each]) => [nameOf(name), each]),
  );
}

function entryOf(value: unknown, place: string): Entry | Entry[] {
  const fields = fieldsOf(value);
  const { answer, reference = answer, type, id, title, question, ...rest } = fields;
  if (typeof question !== 'string') {
    const typed = unknownFields(fields).find(({ meant }) => meant === 'question');
    const hint = typed ? ` Is "${excerpt(typed.field)}" meant to be it?` : '';
    throw invalidFile(`${place} needs a "question" that is text.${hint}`);
  }
  const item = typeof title === 'string' ? title : question;
  if (typeof type === 'string' && !isShortType(type)) return { item, reason: otherType(type) };
  if (!reference && reference !== 0 && !rest.rubric) {
    return [{ item, reason: NO_REFERENCE }, ...mistypedIn(fields, place)];
  }

  const text = (each: unknown) => (typeof each === 'number' ? String(each) : each);
  const number = (each: unknown) => (typeof each === 'string' ? (numberOf(each) ?? each) : each);
  return {
    ...rest,
    points: number(rest.points),
    tolerance: number(rest.tolerance),
    place,
    id: text(id),
    title: text(title),
    question,
    reference: reference === undefined ? undefined : [reference].flat().map(text),
  } as Draft;
}
