import { carryDrafts, isSame, noProgress, type Values } from '../progress/progress.js';
import { Store } from '../progress/store.js';
import type { QuizData } from '../quiz-data.js';
import { type Row, tally } from '../tally.js';
import type { Lms } from './lms.js';
import { coreFields, interactionFields, timespan } from './report.js';
import { resume, suspend } from './suspend-data.js';

/** A commit is a request to the LMS's server, so all but a result waits for a pause. */
const PAUSE_MS = 1500;

/** Keeps progress in the LMS, and reports each result to it. Nothing stays on the device. */
export class LmsStore extends Store {
  readonly #keys: string[];
  readonly #started = Date.now();
  /** What the LMS has of each question, and where, if it was written in this session. */
  readonly #reported = new Map<string, { index?: number; fields: object }>();
  #scored: boolean;
  #timer?: ReturnType<typeof setTimeout>;

  constructor(
    private readonly quiz: QuizData,
    private readonly lms: Lms,
  ) {
    super();
    this.#keys = quiz.questions.map(({ key }) => key);
    const resumed = resume(lms.get('cmi.suspend_data'));
    this.progress = carryDrafts(resumed ?? noProgress(), this.#keys);
    this.progress.learner = { name: { at: 1, value: lms.get('cmi.core.student_name') } };
    for (const row of this.#answered()) {
      this.#reported.set(row.question.key, { fields: interactionFields(row) });
    }
    this.#scored = this.#reported.size > 0;
    const browsing = ['browse', 'review'].includes(lms.get('cmi.core.lesson_mode'));
    this.kept = browsing ? 'no' : 'yes';
    if (!resumed) this.notice = 'notResumed';
    if (!browsing) {
      // Without this, the next launch would be a new attempt, however this one ends.
      lms.set('cmi.core.exit', 'suspend');
      if (lms.get('cmi.core.lesson_status') === 'not attempted') {
        lms.set('cmi.core.lesson_status', 'incomplete');
      }
    }

    // A phone may close a hidden page without another event.
    document.addEventListener('visibilitychange', () => this.flush());
    addEventListener('pagehide', () => {
      this.flush();
      if (!browsing) lms.set('cmi.core.session_time', timespan(Date.now() - this.#started));
      lms.finish();
    });
    // A page that comes back from the browser's history has ended its session.
    addEventListener('pageshow', ({ persisted }) => persisted && location.reload());
  }

  override flush(): void {
    if (this.#timer === undefined && this.kept !== 'failed') return;
    this.write();
    this.onChange();
  }

  protected write(changed?: keyof Values): void {
    if (this.kept === 'no') return;
    clearTimeout(this.#timer);
    this.#timer =
      changed && changed !== 'results' ? setTimeout(() => this.flush(), PAUSE_MS) : undefined;
    if (this.#timer !== undefined) return;

    const { data, shortened } = suspend(this.progress, this.#keys);
    const suspended = data !== undefined && this.lms.set('cmi.suspend_data', data);
    this.#reportInteractions();
    const scored = this.#reportScore();
    this.kept = this.lms.commit() && suspended && scored ? 'yes' : 'failed';
    this.notice = shortened ? 'shortened' : undefined;
  }

  #answered(): Required<Row>[] {
    return tally(this.quiz, this.progress).rows.filter((row): row is Required<Row> => !!row.result);
  }

  #setAll(prefix: string, fields: Record<string, string | number>): boolean {
    const taken = Object.entries(fields).map(([name, it]) => this.lms.set(`${prefix}.${name}`, it));
    return taken.every(Boolean);
  }

  /** Opening the quiz and typing give no score of 0. */
  #reportScore(): boolean {
    const now = tally(this.quiz, this.progress);
    this.#scored ||= now.results.length > 0;
    if (!this.#scored) return true;
    // An LMS need not have these two, nor interactions.
    this.#setAll('cmi.core.score', { min: 0, max: 100 });
    const mastery = this.lms.get('cmi.student_data.mastery_score');
    return this.#setAll('cmi.core', coreFields(now, mastery));
  }

  /** Interactions can't be read back, so each session adds its own, one a question. */
  #reportInteractions(): void {
    for (const row of this.#answered()) {
      const fields = interactionFields(row);
      const before = this.#reported.get(row.question.key);
      if (isSame(fields, before?.fields)) continue;
      const index = before?.index ?? Number(this.lms.get('cmi.interactions._count'));
      this.#setAll(`cmi.interactions.${index}`, fields);
      this.#reported.set(row.question.key, { index, fields });
    }
  }
}
