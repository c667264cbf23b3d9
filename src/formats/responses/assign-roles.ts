/** Gives every column its role: the one that the caller names, or else the layout's. */

import { columnItem } from '../table/cells.js';
import type { ColumnRole, Skipped } from '../types.js';
import { isRoutine } from './details.js';
import { type Column, type Layout, rolesOf, type Slot, SLOT_FIELDS } from './layout.js';
import { identityOf } from './learners.js';
import { maximumIn } from './read-marks.js';

type Roles = Map<number, ColumnRole>;

export interface Reading {
  slots: Slot[];
  roles: ColumnRole[];
  /** An entry for each unused column. */
  skipped: Skipped[];
}

function without(slot: Slot, moved: Roles): Slot {
  const kept = { ...slot, references: slot.references?.filter((at) => !moved.has(at)) };
  for (const field of Object.values(SLOT_FIELDS)) {
    if (field !== 'answer' && moved.has(slot[field] ?? -1)) kept[field] = undefined;
  }
  return kept.mark === slot.mark ? kept : { ...kept, points: undefined };
}

function attach(slots: Slot[], { at, title }: Column, role: ColumnRole): void {
  if (role === 'answer' || role === 'learner' || role === 'unused') return;
  const right = slots.find(({ answer }) => answer > at);
  const left = slots.findLast(({ answer }) => answer < at);
  const slot = role === 'question' || role === 'question-id' ? (right ?? left) : (left ?? right);
  if (!slot) return;
  if (role === 'reference') slot.references = [...(slot.references ?? []), at];
  else slot[SLOT_FIELDS[role]] = at;
  if (role === 'mark') slot.points = maximumIn(title);
}

function corrected(found: Slot[], moved: Roles, columns: Column[]): Slot[] {
  const kept = found.filter(({ answer }) => !moved.has(answer));
  const added = [...moved]
    .filter(([, role]) => role === 'answer')
    .map(([answer]): Slot => ({ heading: columns[answer]!.title, answer }));
  // Where a table's only answers were taken from the wrong column, the rest of it stays.
  const isSwap = found.length === 1 && kept.length === 0 && added.length === 1;
  const slots = (isSwap ? [{ ...found[0]!, ...added[0]! }] : kept).map((it) => without(it, moved));
  if (!isSwap) slots.push(...added);
  slots.sort((a, b) => a.answer - b.answer);
  for (const [at, role] of moved) attach(slots, columns[at]!, role);
  return slots;
}

/** @param given Of two columns for one place, the later in this map gets it. */
export function assignRoles(layout: Layout, columns: Column[], given: Roles): Reading {
  const found = rolesOf(layout.slots);
  const guessed = (column: Column) =>
    found.get(column.at) ??
    (identityOf(column) || column.at === layout.names ? 'learner' : 'unused');
  const moved = new Map([...given].filter(([at, role]) => role !== guessed(columns[at]!)));
  const slots = corrected(layout.slots, moved, columns);

  const held = rolesOf(slots);
  const roles = columns.map((column) => {
    const isLearner = (moved.get(column.at) ?? guessed(column)) === 'learner';
    return held.get(column.at) ?? (isLearner ? 'learner' : 'unused');
  });
  const header = columns.map(({ title }) => title);
  const extras = new Set(layout.extras);
  const skipped = columns
    .filter(({ at }) => roles[at] === 'unused')
    .map((column): Skipped => {
      const place = { item: columnItem(header, column.at), column: column.at };
      if (moved.get(column.at) === 'unused') {
        return { ...place, reason: 'It was set aside.', routine: true };
      }
      if (extras.has(column.at) || isRoutine(column)) {
        return { ...place, reason: 'It holds no answers.', routine: true };
      }
      const reason = column.title ? 'It is not taken for a question.' : 'It has no header.';
      return { ...place, reason };
    });
  return { slots, roles, skipped };
}
