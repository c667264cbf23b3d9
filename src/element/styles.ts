/** Colours are mixed with the text's own, so that they suit a light page and a dark one. */
const CSS = `
:host {
  display: block;
  --_accent: var(--short-answer-accent, #2757c9);
  --_good: var(--short-answer-correct, color-mix(in srgb, #0f9d58 65%, currentColor));
  --_partial: var(--short-answer-partial, color-mix(in srgb, #d98a00 62%, currentColor));
  --_bad: var(--short-answer-incorrect, color-mix(in srgb, #e5372b 72%, currentColor));
  --_radius: var(--short-answer-radius, 0.5rem);
}
:host([hidden]), [hidden] { display: none !important; }
* { box-sizing: border-box; overflow-wrap: anywhere; }
p, ul { margin: 0; padding: 0; list-style: none; }
[part~='question'] { display: block; margin-block-end: 0.5em; font-weight: 600; white-space: pre-line; }
::slotted([slot='question']) { white-space: normal; }
textarea {
  display: block; inline-size: 100%; min-block-size: 4.4em; max-block-size: 20em;
  padding: 0.6em 0.75em; font: inherit; color: inherit; resize: vertical; field-sizing: content;
  background: var(--short-answer-field, transparent); border-radius: var(--_radius);
  border: 1px solid var(--short-answer-border, color-mix(in srgb, currentColor 50%, transparent));
}
::placeholder { color: inherit; opacity: 0.68; }
:focus-visible { outline: 2px solid color-mix(in srgb, var(--_accent) 60%, CanvasText); outline-offset: 2px; }
[part~='bar'], .choices { display: flex; flex-wrap: wrap; align-items: center; gap: 0.4em 0.5em; margin-block-start: 0.7em; }
.steps { display: contents; }
button {
  min-block-size: 2.75em; padding: 0 0.9em; font: inherit; font-weight: 600; cursor: pointer;
  color: inherit; background: none; touch-action: manipulation;
  border: 1px solid color-mix(in srgb, currentColor 50%, transparent); border-radius: var(--_radius);
}
button[part~='check'] { padding: 0 1.4em; }
button[part~='primary'] { color: var(--short-answer-on-accent, #fff); background: var(--_accent); border-color: transparent; }
button[part~='quiet'] {
  padding: 0; margin-inline: 0.2em 0.5em; font-size: 0.9em; font-weight: inherit; border: none;
  text-decoration: underline; text-underline-offset: 0.2em;
}
:disabled, [aria-disabled='true'] { cursor: default; opacity: 0.6; }
progress { display: block; inline-size: 100%; margin-block-start: 0.4em; accent-color: var(--_accent); }
[role='status']:not(:empty) { margin-block-start: 0.7em; }
[part~='verdict'] { display: flex; align-items: center; gap: 0.5em; font-weight: 600; color: var(--_tone); }
[part~='busy'] { font-weight: inherit; }
[part~='correct'] { --_tone: var(--_good); }
[part~='partial'] { --_tone: var(--_partial); }
[part~='incorrect'], [part~='error'] { --_tone: var(--_bad); }
[part~='unsure'] { --_tone: var(--short-answer-unsure, color-mix(in srgb, #8a5cf5 68%, currentColor)); }
[part~='icon'] {
  flex: none; inline-size: 1.5em; line-height: calc(1.5em - 4px); text-align: center;
  border: 2px solid; border-radius: 50%; block-size: 1.5em;
}
[part~='icon']:empty { display: none; }
[part~='advice'], [part~='feedback'] li { margin-block-start: 0.25em; }
[part~='words'], [part~='hint'], [part~='key'] {
  margin-block-start: 0.7em; padding: 0.6em 0.75em; border-radius: var(--_radius);
  background: color-mix(in srgb, currentColor 6%, transparent);
}
:is([part~='words'], [part~='hint'], [part~='key']):empty { display: none; }
[part~='hint'], [part~='key'] { white-space: pre-line; }
[part~='key'] > * + * { margin-block-start: 0.2em; }
.heading, .quiet { font-size: 0.875em; opacity: 0.8; }
.heading, legend { font-weight: 600; }
[part~='points'] { padding-inline-start: 1.2em; list-style: disc; }
fieldset { min-inline-size: 0; margin: 0; padding: 0; border: none; }
[part~='key'] > :not(.heading) + fieldset { margin-block-start: 0.8em; }
legend { padding: 0; }
fieldset [part~='points'] { padding: 0; list-style: none; }
fieldset label { display: flex; gap: 0.6em; padding-block: 0.45em; cursor: pointer; }
fieldset input { flex: none; inline-size: 1.3em; block-size: 1.3em; margin: 0.1em 0 0; font: inherit; accent-color: var(--_accent); }
.choices { flex-wrap: nowrap; margin-block: 0.4em 0.2em; }
.choices button { flex: 1 1 auto; max-inline-size: 18em; padding: 0 0.3em; overflow-wrap: normal; }
[part~='mark-correct'] { border: 2px solid var(--_good); }
[part~='mark-partial'] { border: 2px solid var(--_partial); }
[part~='mark-incorrect'] { border: 2px solid var(--_bad); }
[part~='words'] { line-height: 1.7; }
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
