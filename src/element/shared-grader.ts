/** One grader for all the elements on a page that have the same options, in `gradeAnswer`'s worker. */

import { createGrader, type Grader, type GraderOptions, type Progress } from '../index.js';
import { SHARED_WORKER } from '../shared-worker.js';

export type ModelOptions = Omit<GraderOptions, 'signal' | 'onProgress'>;

interface Shared {
  grader: Promise<Grader>;
  listeners: Set<(progress: Progress) => void>;
}

const graders = new Map<string, Shared>();

/** A load that fails is forgotten, so that the next call tries again. */
export async function sharedGrader(
  { model, backend, assetsUrl, reviewBelow }: ModelOptions,
  onProgress: (progress: Progress) => void = () => undefined,
): Promise<Grader> {
  const key = JSON.stringify([model ?? 'distilroberta', backend ?? 'auto', assetsUrl, reviewBelow]);
  let shared = graders.get(key);
  if (!shared) {
    const listeners: Shared['listeners'] = new Set();
    const options = {
      [SHARED_WORKER]: true,
      model,
      backend,
      assetsUrl,
      reviewBelow,
      onProgress: (progress: Progress) => listeners.forEach((listener) => listener(progress)),
    };
    const grader = createGrader(options);
    grader.catch(() => graders.delete(key));
    graders.set(key, (shared = { grader, listeners }));
  }
  shared.listeners.add(onProgress);
  try {
    return await shared.grader;
  } finally {
    shared.listeners.delete(onProgress);
  }
}
