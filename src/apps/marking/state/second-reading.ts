/** The large model reads the unsure answers again, a question at a time, while the teacher works. */

import { createGrader, getModelStatus, type Grade, type Grader } from '../../../index.js';
import type { Sheet } from './sheet.js';

interface Host {
  /** Those of the open class, the one on the screen first. */
  sheets(): Sheet[];
  onChange(): void;
  /** New grades for some of a sheet's answers. */
  onGrades(sheet: Sheet, grades: Map<string, Grade>): void;
}

interface Progress {
  /** The share of the model that has arrived, until it has loaded. */
  loading?: number;
  done: number;
  total: number;
}

/** How a reading ended. */
export interface Outcome {
  read: number;
  /** Of those, how many the grader is now sure of. */
  settled: number;
  failure?: unknown;
}

export const isFirstReading = ({ model }: Grade): boolean => model.startsWith('distilroberta@');
export const isSecondReading = ({ model }: Grade): boolean => model.startsWith('large@');
const isUnread = (grade: Grade) => grade.needsReview && isFirstReading(grade);

/** The distinct answers that the first reader is unsure of, and that nobody has marked. */
function unreadIn({ isGraded, responses, shown, grades }: Sheet): Set<string> {
  if (!isGraded) return new Set();
  const unsure = responses.filter((_, place) => shown[place]?.unsure);
  return new Set(unsure.map(({ answer }) => answer).filter((it) => isUnread(grades.get(it)!)));
}

export class SecondReading {
  /** Whether this page's server has the large model. */
  available = false;
  /** While it reads. */
  progress?: Progress;
  #run?: AbortController;

  constructor(private readonly host: Host) {}

  async lookForModel(): Promise<void> {
    this.available = await getModelStatus({ model: 'large' }).then(Boolean, () => false);
    this.host.onChange();
  }

  get unread(): number {
    return this.host.sheets().reduce((count, sheet) => count + unreadIn(sheet).size, 0);
  }

  stop(): void {
    this.#run?.abort();
  }

  /** Whatever it has read by its end is kept. The model's memory is given back. */
  async read(): Promise<Outcome> {
    const { signal } = (this.#run = new AbortController());
    const progress: Progress = { loading: 0, done: 0, total: this.unread };
    const outcome: Outcome = { read: 0, settled: 0 };
    const show = (change: Partial<Progress>) => {
      this.progress = Object.assign(progress, change);
      this.host.onChange();
    };
    show({});
    let grader: Grader | undefined;
    try {
      grader = await createGrader({
        model: 'large',
        signal,
        onProgress: ({ phase, done, total }) =>
          show({ loading: phase === 'download' ? done / total : 1 }),
      });
      const left = new Set(this.host.sheets());
      for (let sheet; (sheet = this.host.sheets().find((it) => left.delete(it)));) {
        show({ loading: undefined, total: outcome.read + this.unread });
        await this.#readSheet(grader, sheet, signal, ({ needsReview }) => {
          outcome.settled += Number(!needsReview);
          show({ done: ++outcome.read });
        });
      }
    } catch (error) {
      if (!signal.aborted) outcome.failure = error;
    }
    grader?.dispose();
    this.progress = undefined;
    return outcome;
  }

  /** The new grades go in together, so that the list moves once. */
  async #readSheet(grader: Grader, sheet: Sheet, signal: AbortSignal, onRead: (it: Grade) => void) {
    const before = sheet.grades;
    const inputs = [...unreadIn(sheet)].map((answer) => sheet.inputOf(answer));
    const grades = new Map<string, Grade>();
    try {
      await grader.gradeAll(inputs, {
        signal,
        onResult(grade, index) {
          grades.set(inputs[index]!.answer, grade);
          onRead(grade);
        },
      });
    } finally {
      // A new key has replaced the grades, and these are for the old one.
      if (grades.size > 0 && sheet.grades === before) this.host.onGrades(sheet, grades);
    }
  }
}
