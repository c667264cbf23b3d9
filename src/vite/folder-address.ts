/** The expression by which a built chunk finds the assets folder. It follows Vite's rules for an asset. */

import { posix } from 'node:path';
import type { ResolvedConfig } from 'vite';

const quote = (text: string) => JSON.stringify(text);

/** The chunk's own address, while it first runs. */
function ownAddress(chunk: string, format: string): string {
  if (format === 'es') return 'import.meta.url';
  if (format === 'system') return 'module.meta.url';
  // Vite's page loads even an `iife` as a module, which has no `currentScript`.
  const selector = quote(`script[src*=${quote(posix.basename(chunk))}]`);
  const script = `(document.currentScript || document.querySelector(${selector}) || {})`;
  return `(typeof document === 'undefined' ? location.href : ${script}.src || document.baseURI)`;
}

/** @param file Any file in the folder, since `renderBuiltUrl` is asked about files. */
export function addressOf(
  file: string,
  chunk: string,
  format: string,
  config: ResolvedConfig,
): string {
  const host = { hostId: chunk, hostType: 'js', type: 'asset', ssr: false } as const;
  const chosen = config.experimental.renderBuiltUrl?.(file, host) || {};
  if (typeof chosen === 'string') return quote(chosen);
  if (chosen.runtime) return chosen.runtime;
  if (!(chosen.relative ?? ['', './'].includes(config.base))) return quote(config.base + file);
  const path = posix.relative(posix.dirname(chunk), file);
  return `new URL(${quote(path)}, ${ownAddress(chunk, format)}).href`;
}
