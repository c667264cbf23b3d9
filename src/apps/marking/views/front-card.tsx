import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { AnswerView, toneOf } from './answer-view.js';
import { isField, useKeys } from './keys.js';
import { markerOf, type Target } from './marker.js';

/** The one answer that the keys mark, unless a row of a list has the focus. */
export function FrontCard(props: Target & { title: string; children?: ComponentChildren }) {
  const card = useRef<HTMLElement>(null);
  // Off the button that was pressed, so that Enter agrees with the next answer.
  const marker = markerOf({ ...props, onMarked: () => card.current?.focus() });

  useLayoutEffect(() => {
    if (!isField(document.activeElement)) card.current!.focus({ preventScroll: true });
  }, []);
  useKeys((key, event) => {
    if (key === 'escape') card.current!.focus();
    return !(event.target as Element).closest('.groups') && marker.press(key, event);
  });

  return (
    <section
      ref={card}
      class={`card front ${toneOf(marker)}`}
      tabIndex={-1}
      aria-label={props.title}
    >
      <h3>{props.title}</h3>
      {props.children}
      <div class="answer-row" aria-live="polite">
        <AnswerView {...props} marker={marker} />
      </div>
      {marker.shown && props.sheet.edits.marks.has(props.places[0]!) && (
        <button class="primary" onClick={() => marker.score(marker.shown!.score)}>
          Next answer
        </button>
      )}
    </section>
  );
}
