/** The classes of this tab and of this device. No tab writes over what another has saved. */

import { type ClassWork, newId } from './class-work.js';
import {
  type About,
  eraseClass,
  isOnlyGrades,
  listClasses,
  loadClass,
  type Parts,
  saveClass,
} from './saved-work.js';
import type { Sheet } from './sheet.js';

/** Some browsers' IndexedDB never answers. The page must open all the same. */
const PATIENCE_MS = 10_000;

export type Entry = Pick<About, 'id' | 'name' | 'answers'> & { savedAt?: number };

interface Host {
  onChange(): void;
  warn(text: string): void;
  /** Another tab has changed a class that is open here. */
  onReplace(old: ClassWork, fresh: ClassWork): void;
}

export class Shelf {
  /** A class stays here when another is opened, so one that is not kept is not lost. */
  readonly #open = new Set<ClassWork>();
  readonly #unsaved = new Map<ClassWork, Parts>();
  /** A tab of version 0.1.0 listens here too, and stops saving when it hears of a change. */
  readonly #tabs = new BroadcastChannel('gradelet-marking');
  #saved: About[] = [];
  /** Reads and writes take turns, so that each sees the revision that the last one left. */
  #turn: Promise<unknown> = Promise.resolve();
  #writing = 0;

  constructor(private readonly host: Host) {
    const catchUp = () => document.hidden || this.#inTurn(() => this.#catchUp()).catch(() => {});
    this.#tabs.onmessage = catchUp;
    document.addEventListener('visibilitychange', catchUp);
  }

  get entries(): Entry[] {
    const unkept = [...this.#open].filter(({ id }) => !this.#saved.some((it) => it.id === id));
    return [
      ...unkept.map(({ id, name, spots }) => ({ id, name, answers: spots.length })),
      ...this.#saved,
    ];
  }

  get wouldLoseWork(): boolean {
    return this.#writing > 0 || [...this.#open].some(({ changed, keep }) => changed && !keep);
  }

  async restore(): Promise<void> {
    const listing = this.#announce();
    const patience = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
    await Promise.race([listing, patience]).catch((error: Error | null) => {
      // Where storage is blocked, nothing was saved.
      if (error?.name !== 'QuotaExceededError') return;
      this.host.warn(
        'Your saved work is safe, but can’t be opened until this device has more room.',
      );
    });
  }

  add(work: ClassWork): void {
    work.name = this.freeName(work.name);
    this.#open.add(work);
  }

  freeName(wanted: string): string {
    const taken = new Set(this.entries.map(({ name }) => name));
    let name = wanted;
    for (let count = 2; taken.has(name); count++) name = `${wanted} (${count})`;
    return name;
  }

  async get(id: string): Promise<ClassWork> {
    const find = () => [...this.#open].find((work) => work.id === id);
    const work = find() ?? (await this.#inTurn(async () => find() ?? loadClass(id)));
    this.#open.add(work);
    return work;
  }

  /** Changes that come while a write is under way share the next one. */
  save(work: ClassWork, sheets: Sheet[], ...kinds: (keyof Parts)[]): void {
    if (!work.keep || !this.#open.has(work)) return;
    if (!this.#unsaved.has(work)) {
      this.#unsaved.set(work, { edits: new Set(), grades: new Set() });
      this.#writing++;
      void this.#inTurn(() => this.#write(work)).finally(() => this.#writing--);
    }
    const parts = this.#unsaved.get(work)!;
    for (const kind of kinds) for (const sheet of sheets) parts[kind].add(sheet);
  }

  /** Puts another reading of a class's file in its place. */
  async replace(old: ClassWork, fresh: ClassWork): Promise<void> {
    await this.#inTurn(async () => {
      const { id, keep, revision } = old;
      this.#open.delete(old);
      this.#open.add(Object.assign(fresh, { id, keep, revision }));
      old.keep = false;
      await this.#write(fresh);
    });
  }

  /** Erases the saved copy. The class stays open in this tab, unless `close` is set. */
  async erase(id: string, close: boolean): Promise<void> {
    const work = [...this.#open].find((each) => each.id === id);
    const kept = work?.keep ?? true;
    if (work) Object.assign(work, { keep: false, changed: true });
    if (work && close) this.#open.delete(work);
    await this.#inTurn(async () => {
      await eraseClass(id);
      if (work) work.revision = undefined;
      await this.#announce();
    }).catch(() => {
      if (kept)
        this.host.warn(
          'The saved work could not be erased. Clear this site’s data in the browser.',
        );
    });
  }

  #inTurn<T>(step: () => Promise<T>): Promise<T> {
    const result = this.#turn.then(step);
    this.#turn = result.catch(() => {});
    return result;
  }

  async #announce(): Promise<void> {
    this.#tabs.postMessage(null);
    this.#saved = await listClasses();
    this.host.onChange();
  }

  /** Writes the parts that wait, or else the whole. */
  async #write(work: ClassWork): Promise<void> {
    const parts = this.#unsaved.get(work);
    this.#unsaved.delete(work);
    if (!work.keep) return;
    try {
      const outcome = await saveClass(work, parts);
      if (outcome === 'erased') this.#wasErased(work);
      // Grades can be had again.
      if (parts && isOnlyGrades(parts)) return;
      if (outcome === 'changed') await this.#saveCopy(work);
      await this.#announce();
    } catch {
      Object.assign(work, { keep: false, changed: true });
      this.host.warn('This browser would not save your work. Export the marks before you leave.');
    }
  }

  async #saveCopy(work: ClassWork): Promise<void> {
    const { name } = work;
    Object.assign(work, { id: newId(), revision: undefined, name: this.freeName(name) });
    await saveClass(work);
    this.host.warn(
      `Another tab changed “${name}” at the same time. Both are kept: this one is now “${work.name}”.`,
    );
  }

  #wasErased(work: ClassWork): void {
    Object.assign(work, { keep: false, changed: true, revision: undefined });
    this.host.warn(
      `Another tab erased the saved copy of “${work.name}”. It is still open here: tick “Keep” to save it again.`,
    );
  }

  async #catchUp(): Promise<void> {
    this.#saved = await listClasses();
    for (const work of [...this.#open].filter(({ keep, revision }) => keep && revision)) {
      const about = this.#saved.find(({ id }) => id === work.id);
      if (!about) this.#wasErased(work);
      if (!about || about.revision === work.revision) continue;
      const fresh = await loadClass(work.id);
      // A change of this tab's that waits its turn will be saved as a copy.
      if (this.#unsaved.get(work)?.edits.size) continue;
      this.#open.delete(work);
      this.#open.add(fresh);
      this.host.onReplace(work, fresh);
    }
    this.host.onChange();
  }
}
