import type { Session } from '../state/session.js';

export function Messages({ session }: { session: Session }) {
  const { error, notice, queue } = session;
  return (
    <>
      {error && (
        <div class="alert message">
          <p role="alert">{error}</p>
          <button onClick={() => session.dismiss()}>Dismiss</button>
        </div>
      )}
      {queue.error && (
        <div class="alert message">
          <p role="alert">Grading stopped. {queue.error}</p>
          <button onClick={() => session.select(session.sheet!)}>Try again</button>
        </div>
      )}
      {notice && (
        <div class="card message">
          <div role="status">
            <p>{notice.text}</p>
            <ul class="quiet">
              {notice.skipped.map(({ item, reason }) => (
                <li>
                  Skipped <b>{item}</b>: {reason}
                </li>
              ))}
            </ul>
          </div>
          <button onClick={() => session.dismiss()}>Dismiss</button>
        </div>
      )}
    </>
  );
}
