import { erase, openClass, rename } from '../state/classes.js';
import type { Session } from '../state/session.js';
import type { Entry } from '../state/shelf.js';
import { takeFile } from '../state/take-file.js';
import { counted } from '../words.js';
import { FileButton, KeepBox } from './controls.js';
import { Messages } from './messages.js';

const SAMPLE = 'sample-class.csv';

export function Start({ session }: { session: Session }) {
  const { entries } = session.shelf;

  async function openSample() {
    const response = await fetch(SAMPLE).catch(() => undefined);
    if (response?.ok) await takeFile(session, new File([await response.blob()], SAMPLE));
    else session.fail('The sample could not be loaded. Is Gradelet still running?');
  }

  return (
    <main class="start">
      <img src="icon.svg" alt="" width="48" height="48" />
      <h1>Mark a class’s short answers</h1>
      <p class="quiet">
        You mark the answers that matter most, and like answers follow. Nothing leaves this device.
      </p>
      <Messages session={session} />
      {entries.length > 0 && <Classes session={session} entries={entries} />}
      <section class="card drop">
        <h2>Drop the responses here</h2>
        <p class="quiet">
          CSV, TSV or xlsx: an export of Moodle, Canvas, Google Forms or Microsoft Forms, or your
          own table. Up to 20 MB and 50,000 rows.
        </p>
        <div class="row">
          <FileButton
            primary
            label="Choose a file"
            accept=".csv,.tsv,.txt,.xlsx"
            onFile={(file) => takeFile(session, file, 'class')}
          />
          <button onClick={openSample}>Try a sample class</button>
        </div>
      </section>
      <KeepBox session={session} />
    </main>
  );
}

const dayOf = (time: number) => new Date(time).toLocaleDateString('en', { dateStyle: 'medium' });

function Classes({ session, entries }: { session: Session; entries: Entry[] }) {
  return (
    <section class="card classes">
      <div class="row spread">
        <h2>Your classes</h2>
        <button class="link" onClick={() => erase(session, entries)}>
          Erase everything
        </button>
      </div>
      <ul>
        {entries.map((entry) => (
          <li key={entry.id} class="row">
            <p>
              <b>{entry.name}</b>
              <span class="details">
                {counted(entry.answers, 'answer')} ·{' '}
                {entry.savedAt ? `kept, ${dayOf(entry.savedAt)}` : 'in this tab only'}
              </span>
            </p>
            <button aria-label={`Rename ${entry.name}`} onClick={() => rename(session, entry)}>
              Rename
            </button>
            <button aria-label={`Erase ${entry.name}`} onClick={() => erase(session, [entry])}>
              Erase
            </button>
            <button
              class="primary"
              aria-label={`Open ${entry.name}`}
              onClick={() => openClass(session, entry)}
            >
              Open
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}
