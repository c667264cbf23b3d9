import { createGrader, type Grader, type GraderOptions } from '../../../index.js';
import { plainWords } from './plain-words.js';
import type { Sheet } from './sheet.js';

/** How much grading a reload may lose. */
const SAVE_EVERY_MS = 5000;

interface Host {
  model: GraderOptions['model'];
  /** The sheet to grade now, if any. */
  next(): Sheet | undefined;
  onChange(): void;
  onGrades(sheet: Sheet): void;
}

/** Grades one sheet after another, with a model that it loads when the first one needs it. */
export class GradingQueue {
  /** The share of the model that has arrived, while it loads. */
  loading?: number;
  error?: string;
  #grader?: Promise<Grader>;
  #run?: AbortController;

  constructor(private readonly host: Host) {}

  /** Drops the batch under way, whose grades so far are kept, and asks the host what is next. */
  restart(): void {
    this.#run?.abort();
    const { signal } = (this.#run = new AbortController());
    this.error = undefined;
    this.#gradeSheets(signal).catch((error: unknown) => {
      if (signal.aborted) return;
      this.error = plainWords(error);
      this.host.onChange();
    });
  }

  async #gradeSheets(signal: AbortSignal): Promise<void> {
    for (let sheet; !signal.aborted && (sheet = this.host.next());) {
      await this.#gradeSheet(sheet, signal);
    }
  }

  async #gradeSheet(sheet: Sheet, signal: AbortSignal): Promise<void> {
    const grader = await this.#load();
    signal.throwIfAborted();
    const inputs = [...sheet.waiting].map((answer) => sheet.inputOf(answer));
    const saving = setInterval(() => this.host.onGrades(sheet), SAVE_EVERY_MS);
    try {
      await grader.gradeAll(inputs, {
        signal,
        onResult: (grade, index) => {
          sheet.addGrade(inputs[index]!.answer, grade);
          this.host.onChange();
        },
      });
    } finally {
      clearInterval(saving);
      this.host.onGrades(sheet);
    }
  }

  #load(): Promise<Grader> {
    return (this.#grader ??= createGrader({
      model: this.host.model,
      onProgress: ({ phase, done, total }) => {
        this.loading = phase === 'download' ? done / total : 1;
        this.host.onChange();
      },
    })
      .catch((error: unknown) => {
        this.#grader = undefined;
        throw error;
      })
      .finally(() => (this.loading = undefined)));
  }
}
