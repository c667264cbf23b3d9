/** `createMarking` over one question's groups, and over the marks carried from other classes. */

import type { Grade, GradeInput } from '../../../index.js';
import { createMarking, type Marking } from '../../../train/index.js';
import type { Group } from './groups.js';
import type { TeacherMark } from './marks.js';

/** An answer that was marked in another class. */
export interface CarriedMark extends TeacherMark {
  answer: string;
  grade: Grade;
}

export class Lesson {
  readonly marking: Marking;
  /** The responses by place, and then the carried answers. */
  readonly #answers: Pick<Group, 'answer' | 'grade'>[];

  /** @param groupOf For each response. Its group's wording stands for it, so a group moves as one. */
  constructor(
    inputOf: (answer: string) => GradeInput,
    groupOf: Group[],
    carried: CarriedMark[],
    partMarks: boolean,
  ) {
    this.#answers = [...groupOf, ...carried];
    this.marking = createMarking(
      this.#answers.map(({ answer }) => inputOf(answer)),
      this.#answers.map(({ grade }) => grade!),
      { partMarks },
    );
    for (const [at, mark] of carried.entries()) this.teach(groupOf.length + at, mark);
  }

  teach(place: number, mark: TeacherMark | undefined): void {
    if (!mark) return this.marking.unmark(place);
    const { score, met } = mark;
    if (met && met.length === this.#answers[place]!.grade!.criteria?.length) {
      this.marking.markPoints(place, met);
    } else if (score > 0 && score < 1) {
      this.marking.mark(place, 'partial', score);
    } else {
      this.marking.mark(place, score >= 1);
    }
  }
}
