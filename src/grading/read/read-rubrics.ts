/** Reads an input's `rubric`, or else each of its references that is a mark scheme. */

import { readPassage } from '../../text/passage.js';
import type { Criterion, Rubric as GivenRubric } from '../types.js';
import { fullMarks } from './blank-or-huge.js';
import { readKey } from './read-key.js';
import type { Point, Rubric } from './rubric.js';
import { readScheme } from './scheme/read-scheme.js';
import type { Scheme, SchemePoint } from './scheme/scheme.js';
import type { Key, Setting } from './task.js';

/** Up to three words before a value: "total costs £1,400", "area = 40 cm²". */
const NAMED_VALUE = /^(\p{L}[\p{L}']*(?: [\p{L}']+){0,2}) (= |is )?([£$€]? ?-?\d\S*(?: \S+)?)$/u;

const sum = (values: number[]) => values.reduce((a, b) => a + b, 0);
const readAll = (texts: string[], setting: Setting): Key[] =>
  texts.map((text, index) => readKey(text, index, setting));

/** The words only say which value it is, so an answer may leave them out. */
function splitValue(wording: string, { asked, style }: Setting) {
  const [, name, sign, value] = NAMED_VALUE.exec(wording) ?? [];
  if (!name) return undefined;
  const isAsked = readPassage(name, style).terms.every((term) => asked.has(term.root));
  const isValue =
    readPassage(value!, style).terms.filter(({ kind }) => kind !== 'symbol').length === 1;
  return isValue && (sign || isAsked) ? { name, value: value! } : undefined;
}

/** @param several It is one of several points. Alone, a value with its name is a key like any. */
function readPoint(key: Key, given: SchemePoint, several: boolean, setting: Setting): Point {
  const named = several ? splitValue(given.wordings[0]!, setting) : undefined;
  const wordings = named ? [named.value, ...given.wordings.slice(1)] : given.wordings;
  const label = given.label ?? named?.name;
  return {
    ...key,
    keys: readAll([...wordings, ...given.accepted], setting),
    ignored: readAll(given.ignored, setting),
    refused: readAll(given.refused, setting),
    label: label === undefined ? undefined : readPassage(label, setting.style),
  };
}

/** A criterion may have riders of its own: "Fleas (accept lice)". */
function readCriterion(criterion: Criterion, index: number, setting: Setting): Point {
  const key = readKey(criterion, index, setting);
  const scheme = setting.style.literal ? undefined : readScheme(key.source);
  const [only, second] = scheme?.groups.flatMap(({ points }) => points) ?? [];
  return only && !second
    ? readPoint(key, only, false, setting)
    : { ...key, keys: [key], ignored: [], refused: [] };
}

function fromRubric(given: GivenRubric, setting: Setting): Rubric {
  const { criteria, needed = criteria.length } = given;
  const points = criteria.map((criterion, index) => readCriterion(criterion, index, setting));
  const marks = fullMarks(given);
  return {
    groups: [{ points, needed, marks, open: setting.input.expect?.open === true }],
    marks,
    accepted: [],
    ignored: [],
    refused: [],
    ordered: setting.input.expect?.ordered === true,
    guessed: false,
    unread: false,
  };
}

/** "1 mark for any two" is awarded whole, though each of the two is worth a half. */
function stepOf({ groups }: Scheme): number {
  const awards = groups.flatMap(({ points, marks, shared }) =>
    shared ? marks : points.map((point) => point.marks),
  );
  return [1, 0.5].find((step) => awards.every((marks) => marks % step === 0)) ?? 0.25;
}

function fromScheme(scheme: Scheme, reference: Key, first: number, given: Setting): Rubric {
  // A scheme's slashes are alternatives, however many things the question asks for.
  const setting = { ...given, expects: { ...given.expects, several: false, reason: false } };
  const all = scheme.groups.flatMap(({ points }) => points);
  const read = (point: SchemePoint): Point => {
    const criterion = { text: point.text, points: point.marks };
    const key = readKey(criterion, first + all.indexOf(point), setting);
    return readPoint(key, point, all.length > 1, setting);
  };
  const { expect } = given.input;
  return {
    groups: scheme.groups.map(({ points, needed, marks, open }) => ({
      points: points.map(read),
      needed,
      marks,
      open: expect?.open ?? open,
    })),
    marks: scheme.marks,
    step: stepOf(scheme),
    reference,
    accepted: readAll(scheme.accepted, setting),
    ignored: readAll(scheme.ignored, setting),
    refused: readAll(scheme.refused, setting),
    ordered: expect?.ordered ?? scheme.ordered,
    guessed: scheme.guessed,
    unread: scheme.unread.length > 0,
  };
}

export function readRubrics(references: Key[], setting: Setting): Rubric[] {
  const { rubric, literal, question, expect } = setting.input;
  if (rubric) return [fromRubric(rubric, setting)];
  if (literal || expect?.kind === 'code') return [];
  let count = 0;
  return references.flatMap((reference) => {
    const scheme = reference.worth === 1 ? readScheme(reference.source, question) : undefined;
    if (!scheme) return [];
    const first = count;
    count += sum(scheme.groups.map(({ points }) => points.length));
    return fromScheme(scheme, reference, first, setting);
  });
}
