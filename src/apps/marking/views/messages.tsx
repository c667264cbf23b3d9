import type { Session } from '../state/session.js';

export function Messages({ session }: { session: Session }) {
  const { notice, queue } = session;
  return (
    <>
      {queue.error && (
        <div class="alert message">
          <p role="alert">Grading stopped. {queue.error}</p>
          <button onClick={() => session.select(session.sheet!)}>Try again</button>
        </div>
      )}
      {notice && (
        <div class={`${notice.alert ? 'alert' : 'card'} message`}>
          <div role={notice.alert ? 'alert' : 'status'}>
            <p>{notice.text}</p>
            <ul class="quiet">
              {notice.skipped?.map(({ item, reason }) => (
                <li>
                  Skipped <b>{item}</b>: {reason}
                </li>
              ))}
            </ul>
          </div>
          {notice.action && <button onClick={notice.action.run}>{notice.action.label}</button>}
          <button onClick={() => session.tell(undefined)}>Dismiss</button>
        </div>
      )}
    </>
  );
}
