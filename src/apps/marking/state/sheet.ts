/** One question's answers, with the grader's grades, the teacher's marks and what they teach. */

import type { LearnerResponse, Question } from '../../../formats/index.js';
import { hasWording } from '../../../formats/match-questions.js';
import type { Grade, GradeInput } from '../../../index.js';
import type { Marking } from '../../../train/index.js';
import { findGroups, type Group, groupKey } from './groups.js';
import { Lesson } from './lesson.js';
import { defaultStep, inSteps, type ShownMark, type TeacherMark } from './marks.js';
import { markValuesOf } from './references.js';
import { summarize, type Summary } from './summary.js';

/** All that the teacher has done to a question. It is saved as it stands. */
export interface Edits {
  question: Question;
  /** By the response's place, the latest last. */
  marks: Map<number, TeacherMark>;
  /** Marks from other classes, by the answer's text. */
  carried: Map<string, TeacherMark>;
  /** Wordings that were split from their groups. */
  apart: Set<string>;
  /** The grader's marks in a reopened export. They stand until there are grades. */
  reopened: Map<number, ShownMark>;
  step?: number;
  /** What the marks in the class's file are out of. */
  fileOutOf: number;
  /** A key that is typed, and not yet graded with. */
  draft?: { lines: string; points: string };
}

export const freshEdits = (question: Question): Edits => ({
  question,
  marks: new Map(),
  carried: new Map(),
  apart: new Set(),
  reopened: new Map(),
  fileOutOf: question.points,
});

interface Layout {
  groups: Group[];
  groupOf: Group[];
  step: number;
  /** Once every answer is graded. */
  lesson?: Lesson;
}

export class Sheet {
  readonly #answers: Set<string>;
  #layout?: Layout;
  #shown?: (ShownMark | undefined)[];
  #summary?: Summary;
  #waiting?: Set<string>;

  /** @param grades The grader's own, by the answer's text. No mark changes them. */
  constructor(
    readonly responses: LearnerResponse[],
    public edits: Edits,
    public grades = new Map<string, Grade>(),
  ) {
    this.#answers = new Set(responses.map(({ answer }) => answer));
  }

  get question(): Question {
    return this.edits.question;
  }

  get hasKey(): boolean {
    return Boolean(this.question.reference ?? this.question.rubric);
  }

  /** The distinct answers that have no grade yet. */
  get waiting(): Set<string> {
    return (this.#waiting ??= new Set(
      [...this.#answers, ...this.edits.carried.keys()].filter((it) => !this.grades.has(it)),
    ));
  }

  get isGraded(): boolean {
    return this.waiting.size === 0;
  }

  get groups(): Group[] {
    return this.#lay().groups;
  }

  get step(): number {
    return this.#lay().step;
  }

  get marking(): Marking | undefined {
    return this.#lay().lesson?.marking;
  }

  /** For each response, the mark that it would be exported with. */
  get shown(): (ShownMark | undefined)[] {
    return (this.#shown ??= this.#show());
  }

  get summary(): Summary {
    return (this.#summary ??= summarize(this.shown, this.marking));
  }

  groupAt(place: number): Group {
    return this.#lay().groupOf[place]!;
  }

  /** The group that is most worth the teacher's time. */
  next(): Group | undefined {
    const { marking, edits } = this;
    if (!marking) return this.groups.find(({ places }) => !edits.marks.has(places[0]!));
    const place = marking.next();
    return place === undefined ? undefined : this.groupAt(place);
  }

  inputOf(answer: string): GradeInput & { answer: string } {
    // A heading such as "Question 3" tells the model nothing.
    const question = hasWording(this.question) ? this.question.question : undefined;
    return { ...this.question, question, answer, domain: undefined };
  }

  addGrade(answer: string, grade: Grade): void {
    this.grades.set(answer, grade);
    this.waiting.delete(answer);
    if (this.isGraded) this.#layout = undefined;
    this.#shown = this.#summary = undefined;
  }

  dropGrades(): void {
    this.grades = new Map();
    this.edit({});
  }

  /** Any change but that of a mark. A new key drops the grades, and keeps the teacher's marks. */
  edit(changes: Partial<Edits>): void {
    const basis = ({ question }: Edits) =>
      JSON.stringify({ ...question, points: 0, id: '', title: undefined, hint: undefined });
    const before = this.edits;
    this.edits = { ...before, ...changes };
    if (basis(before) !== basis(this.edits)) {
      this.grades = new Map();
      // The points that were ticked belong to the old scheme.
      this.edits.marks = totalsOf(this.edits.marks);
      if (!changes.carried) this.edits.carried = totalsOf(this.edits.carried);
    }
    this.#layout = this.#shown = this.#summary = this.#waiting = undefined;
  }

  setMark(place: number, mark: TeacherMark | undefined): void {
    const { lesson } = this.#lay();
    const { marks } = this.edits;
    marks.delete(place);
    lesson?.teach(place, mark);
    if (mark) marks.set(place, mark);
    this.#shown = this.#summary = undefined;
  }

  /** Marks by the points of the scheme, and keeps the total that they come to. */
  setPoints(places: number[], met: boolean[]): void {
    for (const place of places) this.setMark(place, { score: 0, met });
    const grades = this.marking!.grades();
    for (const place of places) {
      this.edits.marks.set(place, { score: this.#stepped(grades[place]!), met });
    }
  }

  /** A scheme's own marks stand as they are, where they are the question's. */
  #stepped({ score, marks }: Grade): number {
    const { points } = this.question;
    const own = marks?.of === points && this.edits.step === undefined && !this.question.rubric;
    return own ? score : inSteps(score, points, this.step);
  }

  #lay(): Layout {
    if (this.#layout) return this.#layout;
    const { question, apart, carried, marks } = this.edits;
    const exact = question.strict || question.literal || question.expect?.caseSensitive;
    const grouping = {
      grades: this.isGraded ? this.grades : undefined,
      standsAlone: (answer: string) => exact || apart.has(answer),
    };
    const groups = findGroups(this.responses, grouping);
    const groupOf = new Array<Group>(this.responses.length);
    for (const group of groups.values()) for (const place of group.places) groupOf[place] = group;
    const known = [...markValuesOf(question), ...this.responses.map(({ mark = 0 }) => mark)];
    const step = this.edits.step ?? defaultStep(question.points, known);
    this.#layout = { groups: [...groups.values()], groupOf, step };
    if (!grouping.grades) return this.#layout;

    const earlier = [...carried].map(([text, mark]) => {
      const group = groups.get(groupKey(text, grouping));
      return {
        ...mark,
        answer: group?.answer ?? text,
        grade: group?.grade ?? this.grades.get(text)!,
      };
    });
    const lesson = new Lesson((it) => this.inputOf(it), groupOf, earlier, question.points > step);
    for (const [place, mark] of marks) lesson.teach(place, mark);
    return Object.assign(this.#layout, { lesson });
  }

  #show(): (ShownMark | undefined)[] {
    const { marks, carried, reopened } = this.edits;
    const taught = this.marking?.grades();
    // A part mark that the teacher has given needs no rounding when like answers take it.
    const given = new Set([...marks.values(), ...carried.values()].map(({ score }) => score));
    return this.responses.map(({ answer }, place): ShownMark | undefined => {
      const grade = taught?.[place] ?? this.grades.get(answer);
      const mark = marks.get(place);
      if (mark) {
        return {
          score: mark.score,
          by: 'teacher',
          unsure: false,
          criteria: taught && grade!.criteria,
        };
      }
      if (!grade) return reopened.get(place);
      const { confidence, criteria, needsReview, reasons } = grade;
      const copied = reasons.includes('marked-answer');
      const exact = taught && grade !== this.groupAt(place).grade && given.has(grade.score);
      return {
        score: exact ? grade.score : this.#stepped(grade),
        by: copied ? 'teacher' : 'grader',
        unsure: needsReview,
        confidence,
        criteria,
      };
    });
  }
}

function totalsOf<Key>(marks: Map<Key, TeacherMark>): Map<Key, TeacherMark> {
  return new Map([...marks].map(([key, { score }]) => [key, { score }]));
}
