/** The worker's entry point. */

import { serve } from './serve.js';

const handle = serve((message) => postMessage(message));
addEventListener('message', (event) => handle(event.data));
// The page holds its calls until it hears this: one sent before an `import()` ends would be lost.
postMessage({});
