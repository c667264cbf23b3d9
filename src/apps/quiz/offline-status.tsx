import { useEffect, useState } from 'preact/hooks';
import { prepare, type Readiness, standInModel } from './prepare.js';
import type { ModelName, QuizData } from './quiz-data.js';

interface Props {
  quiz: QuizData;
  /** Tells which model can grade. */
  onModel(model: ModelName): void;
}

/** Stores the page and the model, and says when both are on the device. */
export function OfflineStatus({ quiz, onModel }: Props) {
  const { target, strings } = quiz;
  const [status, setStatus] = useState<Readiness | 'preparing'>('preparing');
  const [share, setShare] = useState(0);
  const [updated, setUpdated] = useState(false);

  async function getReady() {
    const readiness = await prepare(quiz, ({ phase, done, total }) =>
      setShare(phase === 'download' ? done / total : 1),
    );
    const standIn = readiness === 'failed' ? await standInModel(quiz) : undefined;
    onModel(standIn ?? quiz.model);
    setStatus(readiness);
  }
  useEffect(() => void (status === 'preparing' && getReady()), [status]);
  useEffect(() => {
    if (target !== 'web' || !navigator.serviceWorker?.controller) return;
    navigator.serviceWorker.addEventListener('controllerchange', () => setUpdated(true));
    // A new edition may have taken over before this page could listen.
    navigator.serviceWorker.addEventListener('message', ({ data }) => {
      if (data === 'outdated') setUpdated(true);
    });
  }, []);

  // An LMS serves the page afresh each time, so there is no offline use to speak of.
  const texts = target === 'scorm' ? strings.checker : strings.offline;
  const tone = target === 'scorm' && status === 'unavailable' ? 'ready' : status;
  return (
    <div class="offline">
      <p role="status" class={`badge ${tone}`}>
        {texts[status]} {updated && `· ${strings.updated}`}
      </p>
      {status === 'preparing' && <progress value={share} aria-label={texts.preparing} />}
      {status === 'failed' && !updated && (
        <button onClick={() => setStatus('preparing')}>{strings.retry}</button>
      )}
      {updated && <button onClick={() => location.reload()}>{strings.reload}</button>}
    </div>
  );
}
