import { fill as fillIn } from '../../element/fill.js';

/** Puts a number in the place of each `#`, in the page's language. */
export const fill = (text: string, ...numbers: number[]) =>
  fillIn(text, document.documentElement.lang, ...numbers);
