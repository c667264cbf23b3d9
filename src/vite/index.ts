/** `gradelet/vite`: serves the assets folder in dev, writes it in a build, and points the library at it. */

import { posix } from 'node:path';
import type { Plugin, ResolvedConfig, Rollup } from 'vite';
import { assetFiles, PRECACHE } from '../node/asset-files.js';
import { contentType } from '../node/content-type.js';
import { addressOf } from './folder-address.js';

const FOLDER = 'gradelet/';
/** The library takes its default `assetsUrl` from this variable, where there is one. */
const SLOT = 'GRADELET_ASSETS_URL';
/** Stands in for the address until the chunk's own place is known. */
const LATE_SLOT = 'GRADELET_ADDRESS_FROM_CHUNK';

/** Of all that Vite writes, Nuxt publishes only `assetsDir`. */
function builtFolder({ plugins, build }: ResolvedConfig): string {
  const isNuxt = plugins.some(({ name }) => name.startsWith('nuxt:'));
  return isNuxt ? posix.join(build.assetsDir, FOLDER) : FOLDER;
}

/** The name of its worker is in the bundle only if `trainJoint` was not shaken out. */
function usesTraining(bundle: Rollup.OutputBundle): boolean {
  return Object.values(bundle)
    .filter(({ fileName }) => /\.[cm]?js$/.test(fileName))
    .map((file) => (file.type === 'chunk' ? file.code : String(file.source)))
    .some((code) => code.includes(GRADELET_JOINT_WORKER_FILE));
}

/**
 * Options of the Vite plugin.
 *
 * @example
 * gradelet({ models: ['distilroberta'] });
 */
export interface GradeletPluginOptions {
  /** The packs to include. The default is `['distilroberta']`. */
  models?: string[];
  /**
   * Entry points that pages outside the bundle load from the folder, as `gradelet/formats.js`.
   * `gradelet.js` and `element.js` are always there.
   */
  entries?: ('author' | 'formats' | 'train')[];
}

/**
 * Makes `gradeAnswer` work with no `assetsUrl` and no copy step. The files go to `gradelet/`
 * under the site's base.
 *
 * @example
 * import { gradelet } from 'gradelet/vite';
 * export default { plugins: [gradelet()] };
 */
export function gradelet({ models, entries = [] }: GradeletPluginOptions = {}): Plugin {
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
        const path = (request.originalUrl ?? '').replace(/\?.*/, '');
        const data = path.startsWith(prefix) && files.get(path.slice(prefix.length))?.();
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

    transform(code, _id, options) {
      if (options?.ssr || !code.includes(`typeof ${SLOT}`)) return undefined;
      const served = JSON.stringify((config.server.origin ?? '') + config.base + FOLDER);
      // Worked out as the script starts: a classic one can't learn its address later.
      const address = config.command === 'build' ? `/* @__PURE__ */ String(${LATE_SLOT})` : served;
      return { code: `${code}\nvar ${SLOT} = ${address};\n`, map: null };
    },

    renderChunk(code, { fileName }, { format }) {
      if (!code.includes(LATE_SLOT)) return undefined;
      const address = addressOf(builtFolder(config) + PRECACHE, fileName, format, config);
      return { code: code.replaceAll(LATE_SLOT, () => `(${address})`), map: null };
    },

    generateBundle(_, bundle) {
      const { consumer, build } = this.environment?.config ?? config;
      if (consumer === 'server' || build.ssr) return;
      const used = usesTraining(bundle) ? ['element', 'train'] : ['element'];
      const files = assetFiles({ models, entries: [...used, ...entries] });
      for (const [path, read] of files) {
        this.emitFile({ type: 'asset', fileName: builtFolder(config) + path, source: read() });
      }
    },
  };
}

export default gradelet;
