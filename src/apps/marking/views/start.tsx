import type { Session } from '../state/session.js';
import { FileButton, KeepBox } from './controls.js';
import { Messages } from './messages.js';

const SAMPLE = 'sample-class.csv';

export function Start({ session }: { session: Session }) {
  async function openSample() {
    const response = await fetch(SAMPLE).catch(() => undefined);
    if (response?.ok) await session.open(new File([await response.blob()], SAMPLE));
    else session.fail('The sample could not be loaded. Is the server still running?');
  }

  return (
    <main class="start">
      <img src="icon.svg" alt="" width="48" height="48" />
      <h1>Mark a class’s short answers</h1>
      <p class="quiet">
        Gradelet grades by meaning, and shows you first what it is unsure of. Nothing leaves this
        device.
      </p>
      <Messages session={session} />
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
            onFile={(file) => session.open(file)}
          />
          <button onClick={openSample}>Try a sample class</button>
        </div>
      </section>
      <KeepBox session={session} />
    </main>
  );
}
