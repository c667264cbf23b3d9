import { render } from 'preact';
import { Session } from './state/session.js';
import { App } from './views/app.js';
import './marking.css';

const session = new Session();
await session.restore();
render(<App session={session} />, document.getElementById('marking')!);

addEventListener('beforeunload', (event) => {
  if (session.wouldLoseWork) event.preventDefault();
});
