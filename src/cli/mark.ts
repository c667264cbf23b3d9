import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { assetFiles, type ReadFile } from '../node/asset-files.js';
import { contentType } from '../node/content-type.js';
import { isPulled, packageFile } from '../node/package-files.js';
import { type Command, UsageError } from './command.js';
import { STRICT_CSP } from './quiz-page.js';

/** The port is part of the origin, under which the browser keeps the work, so it is fixed. */
const PORT = '4817';

export const mark: Command = {
  usage: `gradelet mark [--port N] [--model NAME]
  Serves the marking page to this computer alone, until you press Ctrl+C.
  --port N       saved work belongs to its port (default: ${PORT}; 0 takes a free one)
  --model NAME   the pack that grades: multilingual for German (default: distilroberta)
                 large, once pulled, is offered as the default's second reading`,

  async run(args) {
    const { port = PORT, model = 'distilroberta' } = parseArgs({
      args,
      options: { port: { type: 'string' }, model: { type: 'string' } },
    }).values;
    if (!/^\d+$/.test(port) || Number(port) > 65_535) {
      throw new UsageError('--port must be a number from 0 to 65535.');
    }
    const server = createServer(serve(siteFiles(packsFor(model)))).listen(
      Number(port),
      '127.0.0.1',
    );
    await once(server, 'listening').catch((cause: NodeJS.ErrnoException) => {
      if (cause.code !== 'EADDRINUSE') throw cause;
      throw new Error(`Port ${port} is in use. Stop the other program, or choose a --port.`, {
        cause,
      });
    });
    const address = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
    console.log(`Open ${address} to mark. Press Ctrl+C to stop.`);
  },
};

/** The pack that grades, then any that gives a second reading. */
function packsFor(model: string): [string, ...string[]] {
  const withLarge = model === 'large' || (model === 'distilroberta' && isPulled('large'));
  return withLarge ? ['distilroberta', 'large'] : [model];
}

function siteFiles(models: [string, ...string[]]): Map<string, ReadFile> {
  const files = new Map<string, ReadFile>();
  const folder = packageFile('dist/marking/');
  for (const name of readdirSync(folder)) {
    files.set(`/${name}`, () => readFileSync(join(folder, name)));
  }
  // This refuses a name that is no pack's, so the name is safe to put in the page.
  for (const [path, read] of assetFiles({ models })) files.set(`/gradelet/${path}`, read);
  const page = String(files.get('/index.html')!()).replace(
    /(?<=name="model" content=")\w+/,
    models[0],
  );
  return files.set('/index.html', () => Buffer.from(page));
}

/** A file may have been deleted since the start, as when a cache is cleared. */
function tryRead(read?: ReadFile): Buffer | undefined {
  try {
    return read?.();
  } catch (error) {
    console.error(`gradelet: ${(error as Error).message}`);
    return undefined;
  }
}

/** Only the files in the map can be had, and nothing is ever received. */
function serve(files: Map<string, ReadFile>): RequestListener {
  return ({ method = '', url = '', headers }, response) => {
    const path = url.replace(/\?.*/, '').replace(/^\/$/, '/index.html');
    const data = tryRead(files.get(path));
    // Another site can point its own name at this address.
    if (!/^(127\.0\.0\.1|localhost)(:\d+)?$/.test(headers.host ?? ''))
      response.writeHead(403).end();
    else if (!['GET', 'HEAD'].includes(method))
      response.writeHead(405, { allow: 'GET, HEAD' }).end();
    else if (!data) response.writeHead(404).end();
    else {
      response.writeHead(200, {
        'content-type': contentType(path),
        'content-length': data.length,
        'content-security-policy': `${STRICT_CSP}; frame-ancestors 'none'`,
        'x-content-type-options': 'nosniff',
        'cache-control': 'no-cache',
      });
      response.end(data);
    }
  };
}
