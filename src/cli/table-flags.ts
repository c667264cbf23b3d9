/** The flags that say how to read a table, which every command with a file takes. */

import type { TableOptions } from '../formats/index.js';
import { UsageError } from './command.js';

export const TABLE_FLAGS = {
  column: { type: 'string', multiple: true },
  'header-row': { type: 'string' },
  sheet: { type: 'string' },
} as const;

export const TABLE_USAGE = `  --column NAME=ROLE what a table's column holds, such as Prompt=question or '#3=unused'; repeatable
  --header-row N     the row of a table's header; 0 if it has none
  --sheet NAME       the sheet of a workbook`;

/** The reader checks the roles. */
export function tableOptions<Role extends string>(flags: {
  column?: string[];
  'header-row'?: string;
  sheet?: string;
}): TableOptions<Role> {
  const { column = [], 'header-row': row, sheet } = flags;
  if (row !== undefined && !/^\d+$/.test(row)) throw new UsageError('--header-row needs a number.');
  const columns = column.map((given) => {
    // A header may hold "=" too.
    const [, name, role] = /^(.+)=([^=]+)$/s.exec(given) ?? [];
    if (!name) throw new UsageError('--column needs NAME=ROLE, such as Prompt=question.');
    return [name, role!.trim() as Role];
  });
  return { columns: Object.fromEntries(columns), headerRow: row ? Number(row) : undefined, sheet };
}
