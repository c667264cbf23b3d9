/** One class: its file, a sheet for each question, and the marks that can be undone. */

import type { Mark, ResponseFile } from '../../../formats/index.js';
import type { Grade } from '../../../index.js';
import type { Group } from './groups.js';
import { type TeacherMark, verdictOf, VERDICTS } from './marks.js';
import type { RandomCheck } from './random-check.js';
import { type Edits, freshEdits, Sheet } from './sheet.js';

/** One answer of one learner. */
export interface Spot {
  sheet: Sheet;
  place: number;
}

/** What a mark, or the undoing of one, has just done. */
export interface Effect {
  sheet: Sheet;
  places: number[];
  undone: boolean;
  /** The other groups whose marks changed, each with its score before. */
  moved: Map<Group, number>;
}

/** A total, the points that an answer makes, or no mark of the teacher's. */
export type Giving = TeacherMark | { met: boolean[] } | undefined;

export const newId = (): string => crypto.getRandomValues(new Uint32Array(2)).join('-');

export class ClassWork {
  id = newId();
  readonly sheets: Sheet[];
  /** For each of the file's responses. */
  readonly spots: Spot[];
  /** Whether it is kept on this device, and the saved revision that this tab builds on. */
  keep = false;
  revision?: string;
  /** It has changed since it was last exported. */
  changed = false;
  effect?: Effect;
  check?: RandomCheck;
  readonly #history: { sheet: Sheet; before: Map<number, TeacherMark | undefined> }[] = [];

  constructor(
    public name: string,
    readonly file: ResponseFile,
    saved: { edits: Edits; grades?: Map<string, Grade> }[] = [],
  ) {
    const responses = file.questions.map((): ResponseFile['responses'] => []);
    const places = file.responses.map((it) => responses[it.question]!.push(it) - 1);
    this.sheets = file.questions.map(
      (question, at) =>
        new Sheet(responses[at]!, saved[at]?.edits ?? freshEdits(question), saved[at]?.grades),
    );
    this.spots = file.responses.map(({ question }, at) => ({
      sheet: this.sheets[question]!,
      place: places[at]!,
    }));
  }

  get canUndo(): boolean {
    return this.#history.length > 0;
  }

  give(sheet: Sheet, places: number[], giving: Giving): void {
    const before = new Map(places.map((place) => [place, sheet.edits.marks.get(place)]));
    this.#history.push({ sheet, before });
    this.#watch(sheet, places, false, () => {
      if (giving && !('score' in giving)) return sheet.setPoints(places, giving.met);
      for (const place of places) sheet.setMark(place, giving);
    });
  }

  /** Takes back the latest mark, on whichever question it was given. */
  undo(): Effect | undefined {
    const { sheet, before } = this.#history.pop() ?? {};
    if (!sheet || !before) return undefined;
    return this.#watch(sheet, [...before.keys()], true, () => {
      for (const [place, mark] of before) sheet.setMark(place, mark);
    });
  }

  /** What the writers of `gradelet/formats` take: the screen's marks, in the screen's words. */
  exported(): [ResponseFile, (Mark | undefined)[]] {
    const marks = this.spots.map(({ sheet, place }): Mark | undefined => {
      const shown = sheet.shown[place];
      if (!shown) return undefined;
      const { score, by, unsure } = shown;
      const label = verdictOf(score);
      return { label, verdict: VERDICTS[label], score, by, needsReview: unsure };
    });
    return [{ ...this.file, questions: this.sheets.map(({ question }) => question) }, marks];
  }

  #watch(sheet: Sheet, places: number[], undone: boolean, change: () => void): Effect {
    const before = sheet.shown;
    change();
    const [after, own] = [sheet.shown, new Set(places)];
    const moved = new Map<Group, number>();
    for (const [place, mark] of before.entries()) {
      if (!mark || own.has(place) || mark.score === after[place]?.score) continue;
      moved.set(sheet.groupAt(place), mark.score);
    }
    return (this.effect = { sheet, places, undone, moved });
  }
}
