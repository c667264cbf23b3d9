/** What the page says of where answers go, and the learner's say in it. */

import { fill } from './fill.js';
import { DeviceStore } from './progress/device-store.js';
import type { Store } from './progress/store.js';
import type { QuizData } from './quiz-data.js';

interface Props {
  quiz: QuizData;
  store: Store;
}

export function privacyNote({ quiz: { strings, target }, store }: Props): string {
  if (target !== 'scorm') return strings.privacy;
  if (store instanceof DeviceStore) return strings.lms.missing;
  return store.kept === 'no' ? strings.lms.browsing : strings.lms.privacy;
}

export function KeepSwitch({ quiz, store }: Props) {
  if (!(store instanceof DeviceStore)) return null;
  return (
    <label class="check">
      <input
        type="checkbox"
        checked={store.kept !== 'no'}
        onChange={(event) => store.keep(event.currentTarget.checked)}
      />
      {quiz.strings.keep}
    </label>
  );
}

/** It stays in view, since the learner is far down the page when saving fails. */
export function KeepingAlert({ quiz: { strings }, store }: Props) {
  if (store.kept !== 'failed') return null;
  const onDevice = store instanceof DeviceStore;
  return (
    <div role="alert" class="alert row spread">
      {onDevice ? strings.notKept : strings.lms.failed}
      {!onDevice && <button onClick={() => store.flush()}>{strings.lms.resend}</button>}
    </div>
  );
}

export function OtherProgress({ quiz: { strings }, store }: Props) {
  if (!(store instanceof DeviceStore) || store.others === 0) return null;
  return (
    <p class="note">
      {fill(strings.others, store.others)}{' '}
      <button class="link" onClick={() => confirm(strings.confirmOthers) && store.eraseOthers()}>
        {strings.eraseOthers}
      </button>
    </p>
  );
}
