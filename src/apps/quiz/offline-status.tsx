import { useEffect, useState } from 'preact/hooks';
import { preloadModel } from '../../index.js';
import type { QuizData } from './quiz-data.js';

type Status = keyof QuizData['strings']['offline'];

/** Resolves once the service worker holds the page's files. */
async function storePage(): Promise<void> {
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
}

async function prepare(
  { standalone, model }: QuizData,
  onShare: (share: number) => void,
): Promise<Status> {
  if (standalone) return location.protocol === 'file:' ? 'ready' : 'unavailable';
  if (!('serviceWorker' in navigator)) return 'unavailable';
  try {
    const [{ cached }] = await Promise.all([
      preloadModel({ model, onProgress: ({ done, total }) => onShare(done / total) }),
      storePage(),
    ]);
    return cached ? 'ready' : 'unavailable';
  } catch (error) {
    console.error(error);
    return 'failed';
  }
}

/** Stores the page and the model, and says when both are on the device. */
export function OfflineStatus({ quiz }: { quiz: QuizData }) {
  const { standalone, strings } = quiz;
  const [status, setStatus] = useState<Status>('preparing');
  const [share, setShare] = useState(0);
  const [updated, setUpdated] = useState(false);

  useEffect(() => {
    if (status === 'preparing') void prepare(quiz, setShare).then(setStatus);
  }, [status]);
  useEffect(() => {
    if (standalone || !navigator.serviceWorker?.controller) return;
    navigator.serviceWorker.addEventListener('controllerchange', () => setUpdated(true));
  }, []);

  return (
    <div class="offline">
      <p role="status" class={`badge ${status}`}>
        {strings.offline[status]} {updated && `· ${strings.updated}`}
      </p>
      {status === 'preparing' && <progress value={share} aria-label={strings.offline.preparing} />}
      {status === 'failed' && (
        <button onClick={() => setStatus('preparing')}>{strings.retry}</button>
      )}
      {updated && <button onClick={() => location.reload()}>{strings.reload}</button>}
    </div>
  );
}
