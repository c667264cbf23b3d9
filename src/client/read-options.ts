/** Checks a caller's options, and turns them into absolute addresses. */

import { GraderError } from '../grader-error.js';
import type { CallOptions, GraderOptions } from '../options.js';
import type { Setup } from '../worker/protocol.js';
import { otherHost } from './host.js';

export function demand(valid: unknown, field: string, what: string): asserts valid {
  if (!valid) throw new GraderError('invalid-option', `${field} must be ${what}.`, { field });
}

export function checkCallOptions(options: CallOptions): void {
  demand(options && typeof options === 'object', 'options', 'an object');
  const { signal, onProgress } = options;
  demand(signal == null || signal.throwIfAborted, 'signal', 'an AbortSignal');
  demand(onProgress == null || typeof onProgress === 'function', 'onProgress', 'a function');
  signal?.throwIfAborted();
}

/** `file` inside the folder at `address`, unless `address` is itself a JSON file. */
function inFolder(address: unknown, file: string, field: string): string {
  let url;
  try {
    if (address instanceof URL || (address && typeof address === 'string')) {
      url = new URL(address, globalThis.document?.baseURI ?? location.href);
    }
  } catch {
    // Reported below.
  }
  demand(url, field, 'an address');
  if (!file || !url.pathname.endsWith('.json')) {
    url.pathname = url.pathname.replace(/\/?$/, `/${file}`);
  }
  return url.href;
}

const defaultAssets = () =>
  typeof GRADELET_ASSETS_URL === 'string'
    ? GRADELET_ASSETS_URL.replace(/[^/]*([?#].*)?$/, '')
    : '/gradelet/';

export function readOptions(options: GraderOptions): Setup {
  checkCallOptions(options);
  const model = options.model ?? 'distilroberta';
  const backend = options.backend ?? 'auto';
  const reviewBelow = options.reviewBelow ?? 0;
  const named = typeof model === 'string';
  const version = named ? GRADELET_PACK_VERSIONS[model] : undefined;
  const names = Object.keys(GRADELET_PACK_VERSIONS).join("', '");
  demand(named ? typeof version === 'string' : model.url, 'model', `'${names}' or { url }`);
  demand(['auto', 'webgpu', 'wasm'].includes(backend), 'backend', "'auto', 'webgpu' or 'wasm'");
  const inRange = Number.isFinite(reviewBelow) && reviewBelow >= 0 && reviewBelow <= 1;
  demand(inRange, 'reviewBelow', 'a number from 0 to 1');
  const host = otherHost();
  if (host) return { ...host.locate(model), version, backend };
  if (typeof Worker === 'undefined' || typeof location === 'undefined') {
    const message =
      "Gradelet grades in a browser with Web Workers. In Node or jsdom, import 'gradelet/node' first.";
    throw new GraderError('unsupported', message);
  }
  const assetsUrl = inFolder(options.assetsUrl ?? defaultAssets(), '', 'assetsUrl');
  const folder = named ? new URL(`models/${model}`, assetsUrl) : model.url;
  const manifestUrl = inFolder(folder, 'manifest.json', 'model.url');
  return { assetsUrl, manifestUrl, version, backend };
}
