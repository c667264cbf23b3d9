/** `gradelet/vite`: serves the assets folder in dev, writes it in a build, and points the library at it. */

import { posix } from 'node:path';
import type { Plugin, ResolvedConfig } from 'vite';
import { assetFiles } from '../node/asset-files.js';
import { contentType } from '../node/content-type.js';

const FOLDER = 'gradelet/';
/** Where the library reads its default `assetsUrl`. */
const SLOT = /\bGRADELET_ASSETS_URL\b/g;
/** Stands in for a relative address until the chunk's own place is known. */
const LATE_SLOT = 'GRADELET_FOLDER_FROM_CHUNK';

/**
 * Options of the Vite plugin.
 *
 * @example
 * gradelet({ models: ['distilroberta'] });
 */
export interface GradeletPluginOptions {
  /** The packs to include. The default is `['distilroberta']`. */
  models?: string[];
}

/**
 * Makes `gradeAnswer` work with no `assetsUrl` and no copy step. The files go to `gradelet/`
 * under the site's base.
 *
 * @example
 * import { gradelet } from 'gradelet/vite';
 * export default { plugins: [gradelet()] };
 */
export function gradelet({ models }: GradeletPluginOptions = {}): Plugin {
  let config: ResolvedConfig;
  return {
    name: 'gradelet',
    // A pre-bundled dependency would not pass through `transform`.
    config: () => ({ optimizeDeps: { exclude: ['gradelet'] } }),
    configResolved(resolved) {
      config = resolved;
    },

    configureServer(server) {
      const files = assetFiles({ models });
      const prefix = config.base + FOLDER;
      server.middlewares.use((request, response, next) => {
        const path = (request.url ?? '').replace(/\?.*/, '');
        const data = path.startsWith(prefix) && files.get(path.slice(prefix.length));
        if (!data) return next();
        response.writeHead(200, {
          // A page that is cross-origin isolated needs its worker to be so too.
          ...config.server.headers,
          'Content-Type': contentType(path),
          'Cache-Control': 'no-cache',
        });
        response.end(data);
      });
    },

    transform(code) {
      const relative = config.command === 'build' && ['', './'].includes(config.base);
      const filled = code.replace(SLOT, () =>
        relative ? LATE_SLOT : JSON.stringify(config.base + FOLDER),
      );
      return filled === code ? undefined : { code: filled, map: null };
    },

    renderChunk(code, { fileName }) {
      if (!code.includes(LATE_SLOT)) return undefined;
      const path = JSON.stringify(`${posix.relative(posix.dirname(fileName), FOLDER)}/`);
      const address = `new URL(${path}, import.meta.url).href`;
      return { code: code.replaceAll(LATE_SLOT, () => address), map: null };
    },

    generateBundle() {
      if ((this.environment?.config ?? config).build.ssr) return;
      for (const [path, source] of assetFiles({ models })) {
        this.emitFile({ type: 'asset', fileName: FOLDER + path, source });
      }
    },
  };
}

export default gradelet;
