/** The order in which the domains' batches are learnt. */

import type { Protocol } from './types.js';

const BATCH = 32;

export interface Step {
  domain: number;
  epoch: number;
  /** Places among the domain's examples. */
  rows: number[];
}

/** A fixed sequence, so that the same examples give the same pack. */
function shuffler(): (count: number) => number[] {
  let state = 1;
  const next = () => (state = (state * 48_271) % 2_147_483_647);
  return (count) =>
    Array.from({ length: count }, (_, row) => ({ row, key: next() }))
      .sort((a, b) => a.key - b.key)
      .map((it) => it.row);
}

/** @param sizes Each domain's number of examples. */
export function schedule(protocol: Protocol, sizes: number[], epochs: number): Step[] {
  const shuffled = shuffler();
  const steps = Array.from({ length: epochs }).flatMap((_, epoch) =>
    sizes.flatMap((size, domain) => {
      const order = shuffled(size);
      return Array.from({ length: Math.ceil(size / BATCH) }, (_, turn) => ({
        domain,
        epoch,
        turn,
        rows: order.slice(turn * BATCH, (turn + 1) * BATCH),
      }));
    }),
  );
  // They are in the `epoch` protocol's order, and the sort is stable.
  if (protocol === 'batch') steps.sort((a, b) => a.epoch - b.epoch || a.turn - b.turn);
  if (protocol === 'domain') steps.sort((a, b) => a.domain - b.domain);
  return steps;
}
