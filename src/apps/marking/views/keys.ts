/** The keys work wherever the focus is, except in a field that takes them itself. */

import { useLayoutEffect } from 'preact/hooks';

export const isField = (target: EventTarget | null): boolean =>
  target instanceof Element && target.matches('textarea, select, input:not([type=checkbox])');

/** The key in lower case, unless it is meant for a field, a button or the browser. */
export function keyOf(event: KeyboardEvent): string | undefined {
  const { key, target, ctrlKey, metaKey, altKey, shiftKey } = event;
  if (isField(target) || altKey || event.defaultPrevented) return undefined;
  if (ctrlKey || metaKey) return key === 'z' && !shiftKey ? 'u' : undefined;
  if (key === 'Enter' && (target as Element).matches('button, summary')) return undefined;
  return key.toLowerCase();
}

/** @param onKey Returns whether it took the key. */
export function useKeys(onKey: (key: string, event: KeyboardEvent) => boolean): void {
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent) => {
      const key = keyOf(event);
      if (key && onKey(key, event)) event.preventDefault();
    };
    addEventListener('keydown', listener);
    return () => removeEventListener('keydown', listener);
  });
}
