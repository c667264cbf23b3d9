/** What an element's attributes and children say. */

import type { GradeInput, Reference } from '../index.js';
import { referenceText } from './reference-text.js';
import type { ModelOptions } from './shared-grader.js';

export type QuestionInput = Omit<GradeInput, 'answer'> & { hint?: string };

const attribute = (element: Element, name: string) => element.getAttribute(name) ?? undefined;
const wordsOf = (element: Element) => (element.textContent ?? '').replace(/\s+/g, ' ').trim();

function numberOf(element: Element, name: string): number | undefined {
  const value = attribute(element, name);
  return value ? Number(value) : undefined;
}

/** The `lang` of the element or of the nearest one around it, through shadow roots too. */
export function nearestLanguage(element: Element): string {
  const { host } = element.getRootNode() as Partial<ShadowRoot>;
  const tag = element.closest('[lang]')?.getAttribute('lang');
  // The root of a detached tree may be a link, whose `host` is a string.
  return tag?.replaceAll('_', '-') ?? (host instanceof Element ? nearestLanguage(host) : '');
}

/** A page's malformed tag must not stop grading, and its "en" is often a template's default. */
function languageOf(host: HTMLElement): string | undefined {
  const tag = nearestLanguage(host);
  return host.lang || /^(?!en\b)[a-z]{2,3}(-[a-z\d]{1,8})*$/i.test(tag) ? tag : undefined;
}

export function readQuestion(host: HTMLElement): QuestionInput {
  const slotted = (name: string) => [...host.children].filter(({ slot }) => slot === name);
  const reference: Reference[] = slotted('reference').map((child) => ({
    text: referenceText(child),
    credit: numberOf(child, 'data-credit'),
    feedback: attribute(child, 'data-feedback'),
  }));
  const first = attribute(host, 'reference');
  if (first) reference.unshift(first);
  return {
    question: slotted('question').map(wordsOf).join(' ') || attribute(host, 'question'),
    hint: slotted('hint').map(wordsOf).join(' ') || attribute(host, 'hint'),
    ...(reference.length > 0 && { reference }),
    strict: host.hasAttribute('strict'),
    literal: host.hasAttribute('literal'),
    tolerance: numberOf(host, 'tolerance'),
    language: languageOf(host),
  };
}

export function readOptions(host: HTMLElement): ModelOptions {
  return {
    model: attribute(host, 'model') as ModelOptions['model'],
    assetsUrl: attribute(host, 'assets-url'),
    reviewBelow: numberOf(host, 'review-below'),
  };
}
