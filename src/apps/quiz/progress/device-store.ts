import type { QuizData } from '../quiz-data.js';
import { carryDrafts, isSame, merge } from './progress.js';
import { Store } from './store.js';
import { isQuizRecord, ownName, readRecords, type Stored, writeRecord } from './stored-progress.js';

/**
 * Keeps progress in `localStorage` while the learner wants it. The record is that wish, so all
 * tabs agree on it, and each reads the record before it writes.
 */
export class DeviceStore extends Store {
  #records: Stored[] = [];

  constructor(private readonly quiz: QuizData) {
    super();
    this.read();
    this.progress = carryDrafts(
      this.progress,
      quiz.questions.map(({ key }) => key),
    );
    this.write();
    const catchUp = () => {
      this.read();
      this.write();
      this.onChange();
    };
    addEventListener('storage', ({ key }) => (key === null || isQuizRecord(key)) && catchUp());
    // A page that comes back from the browser's history has heard nothing meanwhile.
    addEventListener('pageshow', ({ persisted }) => persisted && catchUp());
  }

  /** How many records are of other quizzes, or of editions that this one knows nothing of. */
  get others(): number {
    return this.#records.filter(({ progress }) => !progress).length;
  }

  keep(wanted: boolean): void {
    this.read();
    this.kept = wanted ? 'yes' : 'no';
    if (wanted) this.write();
    else this.#erase(({ progress }) => progress !== undefined);
    this.onChange();
  }

  eraseOthers(): void {
    this.read();
    this.#erase(({ progress }) => !progress);
    this.onChange();
  }

  protected override read(): void {
    this.#records = readRecords(this.quiz);
    const own = this.#records.flatMap(({ progress }) => progress ?? []);
    this.progress = own.reduce(merge, this.progress);
    if (this.kept !== 'failed') this.kept = own.length > 0 ? 'yes' : 'no';
  }

  protected write(): void {
    if (this.kept === 'no') return;
    const stored = this.#records.find(({ name }) => name === ownName())?.progress;
    try {
      // Writing only news keeps two tabs from waking each other for ever.
      const hasNews = !stored || !isSame(stored, merge(stored, this.progress));
      if (hasNews) writeRecord(this.quiz, this.progress);
      this.#erase(({ outdated }) => outdated === true);
      this.#records = this.#records.filter(({ name, progress }) => progress || name !== ownName());
      this.kept = 'yes';
    } catch {
      this.kept = 'failed';
    }
  }

  #erase(which: (record: Stored) => boolean): void {
    for (const { name } of this.#records.filter(which)) localStorage.removeItem(name);
    this.#records = this.#records.filter((record) => !which(record));
  }
}
