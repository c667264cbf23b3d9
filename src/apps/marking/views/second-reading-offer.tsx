import type { Session } from '../state/session.js';
import { counted, number } from '../words.js';

/** The offer of a second reading, or its progress. */
export function SecondReadingOffer({ session }: { session: Session }) {
  const { secondReading, work } = session;
  const { available, progress } = secondReading;
  if (progress) {
    const { loading, done, total } = progress;
    return (
      <div class="card message">
        <div class="progress">
          <p role="status">
            {loading === undefined
              ? 'Reading again. You can go on marking.'
              : 'Loading the large grader…'}
          </p>
          <progress aria-label="Second reading" value={loading ?? done / (total || 1)} />
          {loading === undefined && <p>{number(total - done)} to go</p>}
        </div>
        <button onClick={() => secondReading.stop()}>Stop</button>
      </div>
    );
  }
  const graded = work!.sheets.every(({ hasKey, isGraded }) => isGraded || !hasKey);
  const unread = available && graded ? secondReading.unread : 0;
  if (unread === 0) return null;
  return (
    <div class="card message">
      <p>A larger, slower grader can take another look at {counted(unread, 'unsure answer')}.</p>
      <button onClick={() => void session.readAgain()}>Second reading</button>
    </div>
  );
}
