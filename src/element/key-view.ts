/** The model answer, and the controls with which a learner marks their own against it. */

import { describeKey, type KeyDescription } from '../author/index.js';
import type { SelfMark } from '../grading/standing.js';
import type { Grade } from '../index.js';
import { fill } from './fill.js';
import { feedbackIn, type Scene, surelyMade, verdictIn } from './flow.js';
import { make } from './make.js';

type OnMark = (mark: SelfMark) => void;

/** A term of more words than this is a short statement. */
const LONGEST_NAME = 3;

/** Whether an answer can hold a part of the key. One value or name has none. */
function isDivisible({ kind, points, references }: KeyDescription): boolean {
  if (points.length > 0) return points.length > 1 || points[0]!.marks > 1;
  if (kind === 'term') return references.some((it) => it.text.split(' ').length > LONGEST_NAME);
  return kind === 'text' || kind === 'list';
}

const sum = (values: number[]) => values.reduce((a, b) => a + b, 0);

/** The share of full marks that the points at these places earn. */
function scoreFor({ groups, points, marks }: KeyDescription, made: number[]): number {
  const earned = groups.map((group) => {
    const worths = group.points.filter((at) => made.includes(at)).map((at) => points[at]!.marks);
    if (worths.length >= group.needed) return group.marks;
    // "1 mark for any two" gives nothing for one.
    const shared = group.marks === 1 && worths.every((worth) => worth === 1 / group.needed);
    return shared ? 0 : Math.min(sum(worths), group.marks);
  });
  return Math.min(sum(earned) / marks!, 1);
}

function button(part: string, text: string, onClick: () => void): HTMLButtonElement {
  const element = make('button', { type: 'button', part: `button ${part}` }, text);
  element.addEventListener('click', onClick);
  return element;
}

/** The points, group by group. `item` makes what stands in each line. */
function pointLists(key: KeyDescription, scene: Scene, item: (at: number) => Node | string) {
  return key.groups.flatMap(({ points, needed }) => [
    needed < points.length
      ? make('p', { class: 'quiet' }, fill(scene.strings.anyOf, scene.language, needed))
      : '',
    make('ul', { part: 'points' }, ...points.map((at) => make('li', { dir: 'auto' }, item(at)))),
  ]);
}

function pointMarking(key: KeyDescription, grade: Grade, scene: Scene, onMark: OnMark): Node {
  const { strings, language } = scene;
  const boxes = key.points.map(({ text }, at) => {
    const box = make('input', { type: 'checkbox' });
    box.checked = surelyMade(grade).some((it) => it.text === text);
    box.addEventListener('change', () => (confirm.textContent = offer()));
    return { at, box, label: make('label', {}, box, make('span', {}, text)) };
  });
  const mark = (): SelfMark => {
    const made = boxes.filter(({ box }) => box.checked).map(({ at }) => at);
    return { score: scoreFor(key, made), made };
  };
  const offer = () => fill(strings.markPoints, language, mark().score * key.marks!, key.marks!);
  const confirm = button('mark-points primary', offer(), () => onMark(mark()));
  return make(
    'fieldset',
    {},
    make('legend', {}, strings.askPoints),
    ...pointLists(key, scene, (at) => boxes[at]!.label),
    make('div', { class: 'choices' }, confirm),
  );
}

function wholeMarking(hasParts: boolean, { strings, opened }: Scene, onMark: OnMark): Node {
  const choice = (part: string, text: string, score: number) =>
    button(`mark-${part}`, text, () => onMark({ score }));
  return make(
    'fieldset',
    {},
    make('legend', {}, opened.key ? strings.askMark : strings.askMarkAlone),
    make(
      'div',
      { class: 'choices' },
      choice('correct', strings.markCorrect, 1),
      hasParts ? choice('partial', strings.markPartial, 0.5) : '',
      choice('incorrect', strings.markIncorrect, 0),
    ),
  );
}

function modelAnswer(key: KeyDescription, scene: Scene): (Node | string)[] {
  const { input, strings } = scene;
  // The feedback on a right answer explains it, so it is of most use to one who had it wrong.
  const explanations = [input.reference ?? []]
    .flat()
    .flatMap((it) => (typeof it === 'object' && (it.credit ?? 1) === 1 && it.feedback) || [])
    .filter((text) => !feedbackIn(scene).includes(text));
  const best = Math.max(...key.references.map(({ credit }) => credit));
  const texts = key.references.filter(({ credit }) => credit === best && credit > 0);
  const [only, second] = key.points;
  const [first, ...others] = [...(only && !second ? [only] : []), ...texts].map((it) => it.text);
  const also = second && first ? [first, ...others] : others;
  return [
    ...(second
      ? pointLists(key, scene, (at) => key.points[at]!.text)
      : [make('p', { class: 'text', dir: 'auto' }, first ?? '')]),
    also.length > 0 && strings.alsoRight
      ? make('p', { class: 'quiet' }, `${strings.alsoRight}: ${also.join(' · ')}`)
      : '',
    ...[...new Set(explanations)].map((text) => make('p', { class: 'quiet', dir: 'auto' }, text)),
  ];
}

/** @throws GraderError if the question is malformed. */
export function keyView(scene: Scene, onMark: OnMark): (Node | string)[] {
  const { opened, strings } = scene;
  if (!opened.key && !opened.marking) return [];
  const key = describeKey(scene.input);
  const grade = verdictIn(scene.state)?.grade;
  const hasParts = isDivisible(key);
  const marking = opened.marking && grade;
  if (!opened.key) return [wholeMarking(hasParts, scene, onMark)];
  const heading = make('p', { class: 'heading' }, strings.key);
  if (marking && key.points.length > 1) return [heading, pointMarking(key, grade, scene, onMark)];
  return [
    heading,
    ...modelAnswer(key, scene),
    marking ? wholeMarking(hasParts, scene, onMark) : '',
  ];
}
