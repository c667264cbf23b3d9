/** The public types of options and progress. */

export type Backend = 'webgpu' | 'wasm';

/**
 * `download` counts bytes, `load` goes from 0 to 1, `grade` counts answers, and `train` its steps.
 * One long grade reports fractions of its one answer.
 */
export interface Progress {
  phase: 'download' | 'load' | 'grade' | 'train';
  done: number;
  total: number;
}

/**
 * Options that belong to one call.
 *
 * @example
 * await grader.grade(input, { signal: AbortSignal.timeout(5000) });
 */
export interface CallOptions {
  /** A cancelled call rejects with `signal.reason`. Other calls go on. */
  signal?: AbortSignal;
  onProgress?(progress: Progress): void;
}

/**
 * Which model to use, and where.
 *
 * @example
 * await gradeAnswer(input, { assetsUrl: '/static/gradelet/', reviewBelow: 0.9 });
 */
export interface GraderOptions extends CallOptions {
  /** A pack in the assets folder, or the address of a pack's folder or `manifest.json`. */
  model?: 'distilroberta' | 'jmd' | 'multilingual' | 'large' | { url: string };
  /** `'auto'` takes a hardware GPU that passes a known-answer check and outruns WASM, else WASM. */
  backend?: 'auto' | Backend;
  /** The folder that `gradelet copy` wrote. */
  assetsUrl?: string | URL;
  /** The confidence under which `needsReview` is set. The default comes with the model. */
  reviewBelow?: number;
}

/**
 * How much of a model is on this device.
 *
 * @example
 * const { cached, bytes, cachedBytes } = await getModelStatus();
 * if (!cached) console.log(`${bytes - cachedBytes} bytes to download`);
 */
export interface ModelStatus {
  /** Name and version, as in `Grade.model`. */
  model: string;
  /** Every file is in IndexedDB, so the model loads with no network. */
  cached: boolean;
  bytes: number;
  cachedBytes: number;
}

/**
 * Options of `preloadModel` and `getModelStatus`.
 *
 * @example
 * await preloadModel({ model: 'jmd', domains: true });
 */
export interface CacheOptions extends GraderOptions {
  /** The pack's domain scorers to include: `true` for all, or their names. By default, none. */
  domains?: boolean | readonly string[];
}
