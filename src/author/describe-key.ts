import { readExpectations } from '../grading/read/expectations.js';
import { readInput } from '../grading/read/read-input.js';
import { readTask } from '../grading/read/read-task.js';
import { type Point, pointsOf, type Rubric } from '../grading/read/rubric.js';
import { readScheme } from '../grading/read/scheme/read-scheme.js';
import { isScheme, type Key, type Task } from '../grading/read/task.js';
import type { GradeInput, Reference } from '../grading/types.js';
import type { DescribedGroup, DescribedPoint, KeyDescription } from './types.js';

const distinct = (...lists: string[][]) => [...new Set(lists.flat())];
const textsOf = (keys: Key[] = []) => keys.map((key) => key.source);

/** The first form is the key as typed, which with shorthand nobody would answer. */
const formsOf = ({ forms }: Key) =>
  (forms.length > 1 ? forms.slice(1) : forms).map((form) => form.text);

const describePoint = (point: Point, field: string): DescribedPoint => ({
  text: point.source,
  field,
  kind: point.keys[0]!.kind,
  accepted: distinct(...point.keys.map(formsOf)),
  ...(point.label && { label: point.label.text }),
  marks: point.worth,
  refused: textsOf(point.refused),
  ignored: textsOf(point.ignored),
});

const toleranceOf = (given?: Reference) =>
  typeof given === 'object' && given.tolerance !== undefined && { tolerance: given.tolerance };

function groupsOf({ groups }: Rubric): DescribedGroup[] {
  let next = 0;
  return groups.map(({ points, ...group }) => ({ ...group, points: points.map(() => next++) }));
}

function expectationsOf({ expects: all, input }: Task) {
  const pick = ({ spelling, ordered, caseSensitive, open }: Task['expects']) => ({
    strict: spelling,
    ordered,
    caseSensitive,
    open,
  });
  const [expects, stated] = [pick(all), pick(readExpectations(input))];
  const names = Object.keys(expects) as (keyof typeof expects)[];
  return { expects, guessed: names.filter((name) => expects[name] !== stated[name]) };
}

/**
 * Shows how a question's key was understood. It needs no model, and ignores any `answer`.
 *
 * @throws GraderError if the input is malformed, as grading it would.
 * @example
 * const key = describeKey({ reference: 'Personification. Accept metaphor. Do not accept simile.' });
 * key.accepted; // ['Personification', 'metaphor']
 * key.refused; // ['simile']
 */
export function describeKey(
  given: Omit<GradeInput, 'answer'> & Partial<GradeInput>,
): KeyDescription {
  const input = readInput(typeof given === 'object' && given ? { ...given, answer: null } : given);
  const task = readTask(input);
  const fieldOf = ({ index }: Key) =>
    task.references.length > 1 ? `reference[${index}]` : 'reference';
  const [rubric] = task.rubrics;
  const scheme = rubric?.reference;
  const points = (rubric ? pointsOf(rubric) : []).map((point) =>
    describePoint(point, scheme ? fieldOf(scheme) : `rubric.criteria[${point.index}]`),
  );
  const references = task.references
    .filter((key) => !isScheme(key, task))
    .map((key) => ({
      text: key.source,
      field: fieldOf(key),
      kind: key.kind,
      accepted: formsOf(key),
      credit: key.worth,
      ...toleranceOf([input.reference].flat()[key.index]),
    }));

  const earning = references.filter((it) => it.credit > 0);
  const wrong = references.filter((it) => it.credit === 0);
  const best = earning.find((it) => it.credit === 1) ?? earning[0];
  const { expects, guessed } = expectationsOf(task);
  return {
    kind: scheme ? 'scheme' : rubric ? 'rubric' : best!.kind,
    ...(rubric && { marks: rubric.marks }),
    points,
    groups: rubric ? groupsOf(rubric) : [],
    references,
    accepted: distinct(
      ...[...points, ...earning].map((it) => it.accepted),
      textsOf(rubric?.accepted),
    ),
    refused: distinct(
      ...points.map((it) => it.refused),
      textsOf(rubric?.refused),
      ...wrong.map((it) => it.accepted),
      input.keywords?.forbidden?.flat() ?? [],
    ),
    ignored: distinct(...points.map((it) => it.ignored), textsOf(rubric?.ignored)),
    expects: { ...expects, ordered: expects.ordered || Boolean(rubric?.ordered) },
    guessed: rubric?.guessed ? [...guessed, 'needed'] : guessed,
    unread: scheme && rubric.unread ? readScheme(scheme.source, input.question)!.unread : [],
    language: task.language.tag,
  };
}
