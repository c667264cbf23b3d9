/** What the page shows, and each thing that a teacher can do to the open class. */

import type { Question, Skipped } from '../../../formats/index.js';
import { checkAnswer, type Grade, type GraderOptions } from '../../../index.js';
import type { ClassWork, Giving } from './class-work.js';
import { GradingQueue } from './grading-queue.js';
import { outcomeWords, plainWords } from './plain-words.js';
import { SecondReading } from './second-reading.js';
import type { Edits, Sheet } from './sheet.js';
import { Shelf } from './shelf.js';

/** Grades can arrive by the thousand, so they redraw the page no more often than this. */
const REDRAW_MS = 200;

export type View = 'questions' | 'learners' | 'check';

export interface Notice {
  text: string;
  /** Something went wrong, or was refused. */
  alert?: boolean;
  skipped?: Skipped[];
  action?: { label: string; run(): void };
}

export class Session {
  work?: ClassWork;
  sheet?: Sheet;
  view: View = 'questions';
  /** The response that stays in front in place of the next, while it is being marked or after an undo. */
  held?: number;
  notice?: Notice;
  /** Whether the next class that is opened will be kept. */
  keepNext = false;
  onChange = () => {};
  readonly queue: GradingQueue;
  readonly shelf = new Shelf({
    onChange: () => this.redraw(),
    warn: (text) => this.fail(text),
    onReplace: (old, fresh) => {
      if (old !== this.work) return;
      this.work = fresh;
      this.select(fresh.sheets[old.sheets.indexOf(this.sheet!)] ?? fresh.sheets[0]!);
    },
  });
  readonly secondReading = new SecondReading({
    sheets: () => (this.work ? [...new Set([this.sheet!, ...this.work.sheets])] : []),
    onChange: () => this.#redrawSoon(),
    onGrades: (sheet, grades) => this.#regrade(sheet, grades),
  });
  #redraw?: ReturnType<typeof setTimeout>;

  constructor(readonly model: Extract<GraderOptions['model'], string>) {
    const sheets = () => this.work?.sheets ?? [];
    this.queue = new GradingQueue({
      model,
      next: () => [this.sheet, ...sheets()].find((sheet) => sheet?.hasKey && !sheet.isGraded),
      onChange: () => this.#redrawSoon(),
      onGrades: (sheet) =>
        sheets().includes(sheet) && this.shelf.save(this.work!, [sheet], 'grades'),
    });
  }

  /** Without a class, it shows the list of them. */
  show(work: ClassWork | undefined, notice?: Notice): void {
    if (this.work && this.work.id !== work?.id) this.keepNext = this.work.keep;
    if (work !== this.work) this.secondReading.stop();
    Object.assign(this, {
      work,
      notice,
      sheet: work?.sheets[0],
      view: 'questions',
      held: undefined,
    });
    this.queue.restart();
    this.redraw();
  }

  select(sheet: Sheet): void {
    Object.assign(this, { sheet, held: undefined });
    this.queue.restart();
    this.redraw();
  }

  setView(view: View): void {
    this.view = view;
    this.redraw();
  }

  /** @param stay Keep this answer in front, as more of its points may follow. */
  give(sheet: Sheet, places: number[], giving: Giving, stay = false): void {
    this.work!.give(sheet, places, giving);
    this.held = stay && sheet === this.sheet ? places[0] : undefined;
    this.changed([sheet], 'edits');
  }

  moveOn(): void {
    this.held = undefined;
    this.redraw();
  }

  undo(): void {
    const effect = this.work?.undo();
    if (!effect) return;
    if (effect.sheet !== this.sheet) this.select(effect.sheet);
    this.held = effect.places[0];
    this.changed([effect.sheet], 'edits');
  }

  setDraft(sheet: Sheet, draft: Edits['draft']): void {
    sheet.edits.draft = draft;
    this.changed([sheet], 'edits');
  }

  revise(sheet: Sheet, question: Question): void {
    try {
      if (question.reference) checkAnswer({ ...question, answer: null });
    } catch (error) {
      return this.fail(`The model answers were not changed. ${plainWords(error)}`);
    }
    if (this.notice?.alert) this.notice = undefined;
    this.edit(sheet, { question, draft: undefined });
  }

  edit(sheet: Sheet, changes: Partial<Edits>): void {
    sheet.edit(changes);
    this.work!.effect = this.work!.check = undefined;
    this.queue.restart();
    this.changed([sheet], 'edits', 'grades');
  }

  async readAgain(): Promise<void> {
    const { work } = this;
    if (this.secondReading.progress) return;
    const reading = this.secondReading.read();
    this.tell(undefined);
    const outcome = await reading;
    if (work?.id !== this.work?.id) return this.redraw();
    this.tell({ text: outcomeWords(outcome), alert: 'failure' in outcome });
  }

  /** The answer in front stays there, since the teacher may be about to mark it. */
  #regrade(sheet: Sheet, grades: Map<string, Grade>): void {
    const { work } = this;
    if (!work?.sheets.includes(sheet)) return;
    if (sheet === this.sheet) this.held ??= sheet.next()?.places[0];
    for (const [answer, grade] of grades) sheet.addGrade(answer, grade);
    if (work.effect?.sheet === sheet) work.effect.moved = new Map();
    this.changed([sheet], 'grades');
  }

  /** Saves and redraws. */
  changed(sheets: Sheet[], ...parts: ('edits' | 'grades')[]): void {
    this.work!.changed = true;
    this.shelf.save(this.work!, sheets, ...parts);
    this.redraw();
  }

  tell(notice: Notice | undefined): void {
    this.notice = notice;
    this.redraw();
  }

  fail(text: string): void {
    this.tell({ text, alert: true });
  }

  #redrawSoon(): void {
    this.#redraw ??= setTimeout(() => this.redraw(), REDRAW_MS);
  }

  redraw(): void {
    clearTimeout(this.#redraw);
    this.#redraw = undefined;
    this.onChange();
  }
}
