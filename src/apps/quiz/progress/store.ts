import { nextTime, noProgress, type Progress, type Values } from './progress.js';

/** The progress that the page shows. A subclass keeps it somewhere. */
export abstract class Store {
  progress = noProgress();
  /** Whether the progress would outlive the page. `failed`: it should, and does not. */
  kept: 'no' | 'yes' | 'failed' = 'no';
  /** What the learner should know about how it is kept. */
  notice?: 'shortened' | 'notResumed';
  onChange = () => {};

  set<Name extends keyof Values>(table: Name, key: string, value: Values[Name]): void {
    this.read();
    const entry = { at: nextTime(this.progress), value };
    this.#become({ ...this.progress, [table]: { ...this.progress[table], [key]: entry } }, table);
  }

  restart(): void {
    this.read();
    // Starting again on progress that is not kept must not erase another tab's later on.
    const since = this.kept === 'no' ? 0 : nextTime(this.progress);
    this.#become({ ...noProgress(), since });
  }

  /** Writes what is waiting to be written, or could not be. */
  flush(): void {}

  #become(progress: Progress, changed?: keyof Values): void {
    this.progress = progress;
    this.write(changed);
    this.onChange();
  }

  /** Takes in what was changed elsewhere. */
  protected read(): void {}

  protected abstract write(changed?: keyof Values): void;
}
