import { render } from 'preact';
import { restore } from './state/classes.js';
import { Session } from './state/session.js';
import { App } from './views/app.js';
import './marking.css';

// `gradelet mark --model` writes the name into the page.
const model = document.querySelector<HTMLMetaElement>('meta[name=model]')!.content;
const session = new Session(model as Session['model']);
await restore(session);
render(<App session={session} />, document.getElementById('marking')!);
if (model === 'distilroberta') void session.secondReading.lookForModel();

addEventListener('beforeunload', (event) => {
  if (session.shelf.wouldLoseWork) event.preventDefault();
});
