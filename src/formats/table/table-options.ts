/** What a caller may say of a table, where the reader's guess is wrong. */

import { GraderError } from '../../grader-error.js';
import { excerpt } from '../invalid-file.js';
import type { TableOptions } from '../types.js';
import { keyOf } from './cells.js';

const PLACE = /^#(\d+)$/;

export function invalidOption(field: string, problem: string): GraderError {
  return new GraderError('invalid-option', `${field} ${problem}.`, { field });
}

export function checkOptions(options: TableOptions<string>, roles: readonly string[]): void {
  const { columns = {}, headerRow = 0, sheet = '' } = options;
  if (!Number.isInteger(headerRow) || headerRow < 0) {
    throw invalidOption('headerRow', "must be a row's number, or 0 for none");
  }
  if (typeof sheet !== 'string') throw invalidOption('sheet', "must be a sheet's name");
  if (typeof columns !== 'object' || !columns || Array.isArray(columns)) {
    throw invalidOption('columns', "must be an object such as { Year: 'answer' }");
  }
  for (const [name, role] of Object.entries(columns)) {
    if (roles.includes(role)) continue;
    const given = `gives "${excerpt(name)}" the role "${excerpt(String(role))}"`;
    throw invalidOption('columns', `${given}, which is not one of: ${roles.join(', ')}`);
  }
}

/** Finds the columns that a name stands for: `#3`, a header as it is written, or else in any case. */
function finderIn(header: string[]): (name: string) => number[] {
  const places = new Map<string, number[]>();
  for (const [column, cell] of header.entries()) {
    for (const name of [`=${cell}`, keyOf(cell)].filter(Boolean)) {
      if (!places.get(name)?.push(column)) places.set(name, [column]);
    }
  }
  return (name) => {
    const place = Number(PLACE.exec(name)?.[1]) - 1;
    if (place in header) return [place];
    return places.get(`=${name.trim()}`) ?? (PLACE.test(name) ? [] : places.get(keyOf(name))) ?? [];
  };
}

/** Whether `columns` names headers, and this row has them all. */
export function hasNamedColumns(cells: string[], { columns = {} }: TableOptions<string>): boolean {
  const names = Object.keys(columns).filter((name) => !PLACE.test(name));
  const find = names.length > 0 && finderIn(cells);
  return find && names.every((name) => find(name).length > 0);
}

/** The roles that the caller gave, by column. */
export function givenRoles<Role extends string>(
  header: string[],
  { columns = {} }: TableOptions<Role>,
): Map<number, Role> {
  const find = finderIn(header);
  return new Map(
    Object.entries(columns).flatMap(([name, role]) => {
      const found = find(name);
      if (found.length > 0) return found.map((column): [number, Role] => [column, role]);
      const have = excerpt(header.join(', '), 200);
      throw invalidOption('columns', `names "${excerpt(name)}", but the columns are: ${have}`);
    }),
  );
}
