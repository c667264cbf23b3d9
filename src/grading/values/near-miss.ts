/** Answers that are so like a key that the model passes them, and yet may be another thing. */

import type { Passage } from '../../text/passage.js';
import { matches } from '../finding.js';
import { isTerm, type Form, type Task } from '../read/task.js';

/** It has a part of a name or a list, and the reader can't tell if that is enough; or another name. */
function hasPart({ value }: Form, { answer }: Task): boolean {
  const sightings = value && !value.exact ? value.find(answer) : [];
  if (sightings.length === 0) return value?.kind === 'name' && isTerm(answer.terms);
  return !sightings.some(({ finding }) => matches(finding) && !finding.unsure);
}

/** It lacks a figure of a short key ("3 remainder 2"), or has a key's figures in another order. */
function movesFigures(key: Form, { answer, asked }: Task): boolean {
  const numbers = ({ terms }: Passage) => terms.filter((term) => term.quantity);
  const figures = numbers(key).filter((term) => !term.quantity!.spelled);
  const given = numbers(answer).map((term) => term.quantity!.value);
  const places = figures.map((term) => given.indexOf(term.quantity!.value));
  if (places.includes(-1))
    return isTerm(key.terms) && figures.some((it, at) => places[at]! < 0 && !asked.has(it.root));
  const firsts = [...new Set(places)];
  return firsts.some((place, at) => place < (firsts[at - 1] ?? 0));
}

export function isNearMiss(key: Form, task: Task): boolean {
  return hasPart(key, task) || movesFigures(key, task);
}
