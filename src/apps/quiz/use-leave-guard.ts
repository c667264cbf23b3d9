import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Store } from './progress/store.js';
import type { Tally } from './tally.js';

/**
 * Has the browser ask before work is lost with the page. Returns the function to call after a
 * download, which holds the checked answers and no others.
 */
export function useLeaveGuard(store: Store, { rows, results }: Tally): () => void {
  const downloaded = useRef<unknown>(undefined);
  const unchecked = rows.some(({ draft, result }) => draft.trim() && draft !== result?.answer);
  const atRisk = store.kept !== 'yes' && (unchecked || results.length > 0);

  // The listener would keep a page with nothing to lose out of the browser's history cache.
  useLayoutEffect(() => {
    if (!atRisk) return;
    const ask = (event: Event) => {
      if (unchecked || downloaded.current !== JSON.stringify(store.progress.results)) {
        event.preventDefault();
      }
    };
    addEventListener('beforeunload', ask);
    return () => removeEventListener('beforeunload', ask);
  }, [atRisk, unchecked]);

  return () => void (downloaded.current = JSON.stringify(store.progress.results));
}
