/** Colours are mixed with the text's own, so that they suit a light page and a dark one. */
const CSS = `
:host {
  display: block;
  --_accent: var(--short-answer-accent, #2757c9);
  --_good: var(--short-answer-correct, color-mix(in srgb, #0f9d58 65%, currentColor));
  --_bad: var(--short-answer-incorrect, color-mix(in srgb, #e5372b 72%, currentColor));
  --_radius: var(--short-answer-radius, 0.5rem);
}
:host([hidden]), [hidden] { display: none !important; }
* { box-sizing: border-box; overflow-wrap: anywhere; }
p, ul { margin: 0; padding: 0; list-style: none; }
label { display: block; margin-block-end: 0.5em; font-weight: 600; white-space: pre-line; }
::slotted([slot='question']) { white-space: normal; }
textarea {
  display: block; inline-size: 100%; min-block-size: 4.4em; max-block-size: 20em;
  padding: 0.6em 0.75em; font: inherit; color: inherit; resize: vertical; field-sizing: content;
  background: var(--short-answer-field, transparent); border-radius: var(--_radius);
  border: 1px solid var(--short-answer-border, color-mix(in srgb, currentColor 50%, transparent));
}
::placeholder { color: inherit; opacity: 0.68; }
:focus-visible { outline: 2px solid color-mix(in srgb, var(--_accent) 60%, CanvasText); outline-offset: 2px; }
[part~='bar'] { display: flex; flex-wrap: wrap; align-items: center; gap: 0.6em 1em; margin-block-start: 0.7em; }
button {
  min-block-size: 2.6em; padding: 0 1.2em; font: inherit; font-weight: 600; cursor: pointer;
  color: var(--short-answer-on-accent, #fff); background: var(--_accent);
  border: 1px solid transparent; border-radius: var(--_radius);
}
button[part~='retry'] { color: inherit; background: none; border-color: color-mix(in srgb, currentColor 50%, transparent); }
:disabled, [aria-disabled='true'] { cursor: default; opacity: 0.6; }
progress { flex: 1 1 8em; accent-color: var(--_accent); }
[role='status'] { flex: 1 1 11em; }
[part~='verdict'] { display: flex; align-items: center; gap: 0.5em; font-weight: 600; color: var(--_tone); }
[part~='busy'] { font-weight: inherit; }
[part~='correct'] { --_tone: var(--_good); }
[part~='partial'] { --_tone: var(--short-answer-partial, color-mix(in srgb, #d98a00 62%, currentColor)); }
[part~='incorrect'], [part~='error'] { --_tone: var(--_bad); }
[part~='unsure'] { --_tone: var(--short-answer-unsure, color-mix(in srgb, #8a5cf5 68%, currentColor)); }
[part~='icon'] {
  flex: none; inline-size: 1.5em; line-height: calc(1.5em - 4px); text-align: center;
  border: 2px solid; border-radius: 50%; block-size: 1.5em;
}
[part~='icon']:empty { display: none; }
[part~='feedback'] li { margin-block-start: 0.25em; }
[part~='words'] {
  margin-block-start: 0.8em; padding: 0.6em 0.75em; line-height: 1.7; border-radius: var(--_radius);
  background: color-mix(in srgb, currentColor 5%, transparent);
}
[part~='words'] p { white-space: pre-wrap; }
[part~='legend'] { display: flex; flex-wrap: wrap; gap: 0 1em; margin-block-start: 0.3em; font-size: 0.8em; }
mark {
  padding: 0.05em 0.15em; color: inherit; border-radius: 0.2em; text-underline-offset: 0.25em;
  background: color-mix(in srgb, var(--_tone) 16%, transparent);
}
[part~='for'] { --_tone: var(--_good); text-decoration: underline 2px var(--_good); }
[part~='against'] { --_tone: var(--_bad); text-decoration: underline wavy 1px var(--_bad); }
.spoken { position: absolute; inline-size: 1px; block-size: 1px; overflow: hidden; clip-path: inset(50%); }
`;

let sheet: CSSStyleSheet | undefined;

/** A constructed sheet, since a strict CSP refuses a `<style>` element. */
export function styleSheet(): CSSStyleSheet {
  // Older versions of jsdom can't fill a sheet, and have no use for one.
  if (!sheet) (sheet = new CSSStyleSheet()).replaceSync?.(CSS);
  return sheet;
}
