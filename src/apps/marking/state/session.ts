/** Everything that the page knows, and each thing that a teacher can do to it. */

import { checkAnswer } from '../../../index.js';
import {
  type Question,
  readQuestions,
  readResponses,
  type ResponseFile,
  type Skipped,
  writeMarks,
} from '../../../formats/index.js';
import { hasWording, matchQuestions } from '../../../formats/match-questions.js';
import { GradingQueue } from './grading-queue.js';
import { eraseWork, loadWork, type Part, saveParts, saveWork, type Work } from './saved-work.js';
import { Sheet } from './sheet.js';

/** Grades can arrive by the thousand, so they redraw the page no more often than this. */
const REDRAW_MS = 200;

export class Session {
  work?: Work;
  sheet?: Sheet;
  keep = false;
  learning = false;
  error?: string;
  notice?: { text: string; skipped: Skipped[] };
  onChange = () => {};
  readonly queue = new GradingQueue({
    next: () =>
      [this.sheet, ...(this.work?.sheets ?? [])].find(
        (sheet) => sheet?.hasReference && !sheet.isGraded,
      ),
    onChange: () => (this.#redraw ??= setTimeout(() => this.#changed(), REDRAW_MS)),
    onGrades: (sheet) => this.#save(sheet, ['grades']),
  });
  readonly #tabs = new BroadcastChannel('gradelet-marking');
  #redraw?: ReturnType<typeof setTimeout>;
  #unexported = false;

  constructor() {
    // There is one place for saved work, and two writers would mix two classes in it.
    this.#tabs.onmessage = () => {
      if (!this.keep || !this.work) return;
      this.keep = false;
      this.fail(
        'Another tab changed the saved work, so this one no longer saves. Reload to see it.',
      );
    };
  }

  get wouldLoseWork(): boolean {
    return this.#unexported && !this.keep;
  }

  async restore(): Promise<void> {
    // Where storage is blocked, nothing was saved.
    const saved = await loadWork().catch(() => undefined);
    if (!saved) return;
    const work = this.#start(saved.name, saved.file);
    work.sheets.forEach((sheet, index) => Object.assign(sheet, saved.sheets[index]));
    this.keep = true;
    this.queue.restart();
  }

  async open(file: File): Promise<void> {
    const responses = await readResponses(file).catch((error) => this.#refuse(file, error));
    if (!responses) return;
    const work = this.#start(file.name, responses);
    const { skipped } = responses;
    this.notice =
      skipped.length > 0 ? { text: 'Part of the file was skipped.', skipped } : undefined;
    if (this.keep) this.#store(saveWork(work));
    this.select(work.sheets[0]!);
  }

  async importReferences(file: File): Promise<void> {
    const read = await readQuestions(file).catch((error) => this.#refuse(file, error));
    if (!read || !this.work) return;
    const { sheets } = this.work;
    const matches = matchQuestions(
      sheets.map(({ question }) => question),
      read.questions,
    );
    for (const [index, sheet] of sheets.entries()) {
      const [own, match] = [sheet.question, matches[index]];
      if (!match) continue;
      // Marks that the class's file holds are out of its own maximum.
      const marked = sheet.responses.some(({ mark }) => mark !== undefined);
      const question = hasWording(own) ? own.question : match.question;
      this.revise(sheet, {
        ...match,
        id: own.id,
        question,
        points: marked ? own.points : match.points,
      });
    }
    const unmatched = read.questions
      .filter((question) => !matches.includes(question))
      .map(({ question }) => ({ item: question, reason: 'No question here has its wording.' }));
    this.notice = {
      text: `Imported model answers for ${matches.filter(Boolean).length} of ${sheets.length} questions.`,
      skipped: [...read.skipped, ...unmatched],
    };
    this.#changed();
  }

  select(sheet: Sheet): void {
    this.sheet = sheet;
    this.error = undefined;
    this.queue.restart();
    this.#changed();
  }

  revise(sheet: Sheet, question: Question): void {
    try {
      if (question.reference) checkAnswer({ ...question, answer: null });
    } catch (error) {
      return this.fail(`The model answers were not changed: ${(error as Error).message}`);
    }
    sheet.revise(question);
    this.#unexported = true;
    this.#save(sheet, ['edits', 'grades']);
    this.select(this.sheet!);
  }

  correct(sheet: Sheet, ...correction: Parameters<Sheet['correct']>): void {
    sheet.correct(...correction);
    this.#unexported = true;
    this.#save(sheet, ['edits']);
    this.#changed();
  }

  /** Trains on the teacher's marks of one question, and grades its answers again. */
  async learn(sheet: Sheet): Promise<void> {
    const { question } = sheet;
    this.learning = true;
    this.dismiss();
    try {
      const domain = await this.queue.train(sheet);
      if (!this.work?.sheets.includes(sheet) || sheet.question !== question) return;
      this.notice = { text: domain.report.message, skipped: [] };
      if (!domain.report.helps && !sheet.domain) return;
      sheet.regradeWith(domain.report.helps ? domain : undefined);
      this.#unexported = true;
      this.#save(sheet, ['edits', 'grades']);
      this.queue.restart();
    } catch (error) {
      this.error = `Nothing was learnt. ${(error as Error).message}`;
    } finally {
      this.learning = false;
      this.#changed();
    }
  }

  /** The original rows with the marks so far, as CSV. */
  exportMarks(): string {
    const { file, sheets } = this.work!;
    const marks = file.responses.map(({ question, answer }) => sheets[question]!.markOf(answer));
    this.#unexported = false;
    return writeMarks({ ...file, questions: sheets.map(({ question }) => question) }, marks);
  }

  setKeep(keep: boolean): void {
    this.keep = keep;
    if (this.work) this.#store(keep ? saveWork(this.work) : eraseWork());
    this.#changed();
  }

  async erase(): Promise<void> {
    const kept = this.keep;
    this.work = this.sheet = this.notice = this.error = undefined;
    this.keep = this.#unexported = false;
    this.queue.restart();
    this.#tabs.postMessage(null);
    await eraseWork().catch(() => {
      if (kept)
        this.fail("The saved work could not be erased. Clear this site's data in the browser.");
    });
    this.#changed();
  }

  dismiss(): void {
    this.error = this.notice = undefined;
    this.#changed();
  }

  fail(message: string): undefined {
    this.error = message;
    this.#changed();
  }

  #refuse(file: File, error: Error): undefined {
    return this.fail(`${file.name} could not be read. ${error.message}`);
  }

  #start(name: string, file: ResponseFile): Work {
    const responses = file.questions.map((): ResponseFile['responses'] => []);
    for (const response of file.responses) responses[response.question]!.push(response);
    const sheets = file.questions.map((question, index) => new Sheet(question, responses[index]!));
    this.sheet = sheets[0];
    return (this.work = { name, file, sheets });
  }

  #save(sheet: Sheet, parts: Part[]): void {
    if (this.keep && this.work?.sheets.includes(sheet))
      this.#store(saveParts(this.work, sheet, parts));
  }

  #store(writing: Promise<void>): void {
    this.#tabs.postMessage(null);
    writing.catch(() => {
      this.keep = false;
      this.fail('This browser would not save your work. Export the marks before you leave.');
    });
  }

  #changed(): void {
    clearTimeout(this.#redraw);
    this.#redraw = undefined;
    this.onChange();
  }
}
