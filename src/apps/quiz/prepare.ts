/** Gets the page ready to grade, and to do so offline. */

import { sharedGrader } from '../../element/shared-grader.js';
import { getModelStatus, type Progress } from '../../index.js';
import type { ModelName, QuizData } from './quiz-data.js';

export type Readiness = 'ready' | 'unavailable' | 'failed';

const MODELS = Object.keys(GRADELET_PACK_VERSIONS) as ModelName[];

/** Resolves once the service worker holds the page's files. */
async function storePage(revision: string): Promise<void> {
  const registration = await navigator.serviceWorker.register('service-worker.js');
  const worker = registration.active ?? registration.waiting ?? registration.installing;
  await new Promise((resolve, reject) => {
    const look = () => {
      if (worker?.state === 'activated') resolve(undefined);
      else if (!worker || worker.state === 'redundant') reject(new Error('Files are missing.'));
    };
    worker?.addEventListener('statechange', look);
    look();
  });
  worker!.postMessage(revision);
}

/**
 * Chromium leaves a new edition waiting if the page was fetching files when it asked to take over.
 * So it is told to ask again once the page has all that it needs.
 */
async function wakeNewEdition(): Promise<void> {
  (await navigator.serviceWorker.getRegistration())?.waiting?.postMessage('take over');
}

/** A model that an earlier edition stored, for a learner who went offline before this one's came. */
export async function standInModel(quiz: QuizData): Promise<ModelName | undefined> {
  for (const model of MODELS.filter((name) => name !== quiz.model)) {
    const status = await getModelStatus({ model }).catch(() => undefined);
    if (status?.cached) return model;
  }
  return undefined;
}

/**
 * Starts the grader that the boxes will use. So "ready" has been put to the test, and a page that
 * is open goes on grading whatever becomes of the files on the server.
 */
export async function prepare(
  { target, model, reviewBelow, revision }: QuizData,
  onProgress: (progress: Progress) => void,
): Promise<Readiness> {
  const storable = target === 'web' && 'serviceWorker' in navigator;
  try {
    await Promise.all([
      sharedGrader({ model, reviewBelow }, onProgress),
      storable && storePage(revision),
    ]);
    if (!storable) return location.protocol === 'file:' ? 'ready' : 'unavailable';
    // Not awaited: Firefox asks the user, who may never answer.
    navigator.storage?.persist?.().catch(() => undefined);
    return (await getModelStatus({ model })).cached ? 'ready' : 'unavailable';
  } catch (error) {
    console.error(error);
    return 'failed';
  } finally {
    if (storable) wakeNewEdition().catch(() => undefined);
  }
}
