/** A second tap this soon after the first, and this near to it, is part of a double tap. */
const MILLISECONDS = 350;
const PIXELS = 24;

/** Controls change under the finger, so a double tap would press one that was never seen. */
export function ignoreDoubleTaps(root: ShadowRoot): void {
  /** The last tap, if it pressed a button. */
  let first: MouseEvent | undefined;
  const isSecond = ({ detail, timeStamp, x, y }: MouseEvent) =>
    first !== undefined &&
    // Safari counts no taps in `detail`.
    (detail > 1 ||
      (matchMedia('(pointer: coarse)').matches &&
        timeStamp - first.timeStamp < MILLISECONDS &&
        Math.hypot(x - first.x, y - first.y) < PIXELS));
  const onClick = (event: MouseEvent) => {
    // A key or a script clicks with a `detail` of 0.
    if (event.detail === 0) return;
    if (isSecond(event)) {
      event.preventDefault();
      event.stopPropagation();
    } else {
      first = (event.target as Element).closest('button') ? event : undefined;
    }
  };
  root.addEventListener('click', onClick as EventListener, { capture: true });
}
