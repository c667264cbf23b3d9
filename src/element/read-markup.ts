/** What an element's attributes and children say. */

import type { GradeInput, Reference } from '../index.js';
import type { ModelOptions } from './shared-grader.js';

export type QuestionInput = Omit<GradeInput, 'answer'>;

const attribute = (element: Element, name: string) => element.getAttribute(name) ?? undefined;
const wordsOf = (element: Element) => (element.textContent ?? '').replace(/\s+/g, ' ').trim();

function numberOf(element: Element, name: string): number | undefined {
  const value = attribute(element, name);
  return value ? Number(value) : undefined;
}

export function readQuestion(host: HTMLElement): QuestionInput {
  const slotted = (name: string) => [...host.children].filter(({ slot }) => slot === name);
  const reference: Reference[] = slotted('reference').map((child) => ({
    text: wordsOf(child),
    credit: numberOf(child, 'data-credit'),
    feedback: attribute(child, 'data-feedback'),
  }));
  const first = attribute(host, 'reference');
  if (first) reference.unshift(first);
  return {
    question: slotted('question').map(wordsOf).join(' ') || attribute(host, 'question'),
    ...(reference.length > 0 && { reference }),
    strict: host.hasAttribute('strict'),
    literal: host.hasAttribute('literal'),
    tolerance: numberOf(host, 'tolerance'),
    language: host.lang || undefined,
  };
}

export function readOptions(host: HTMLElement): ModelOptions {
  return {
    model: attribute(host, 'model') as ModelOptions['model'],
    assetsUrl: attribute(host, 'assets-url'),
  };
}
