/** What `expect.kind` may be. It stands apart from the readers, which a page need not load. */
export const KEY_KINDS = [
  'text',
  'term',
  'name',
  'number',
  'date',
  'time',
  'money',
  'expression',
  'formula',
  'boolean',
  'list',
  'code',
] as const;
