/** Raised and lowered text, as one types it on a line. Otherwise ten squared would read as 102. */

const grouped = (text: string) =>
  /^([-−+]?(\d+([.,]\d+)?|\p{L})|\d*[-−+]|\([^()]*\))$/u.test(text) ? text : `(${text})`;

export function raised(given: string, before: string): string {
  const text = given.trim();
  const isOrdinal = /^(st|nd|rd|th|e|er|ème)$/.test(text) && /\d$/.test(before);
  if (isOrdinal || /^[°®™*]*$/.test(text)) return given;
  return given.replace(text, () => `^${grouped(text)}`);
}

/** H₂O is typed "H2O", but the base of 101₂ or log₂8 would run into the number. */
export function lowered(given: string, before: string): string {
  const text = given.trim();
  if (!text || (/^[\p{L}\d]+$|^\(.*\)$/u.test(text) && !/(\d|log)$/.test(before))) return given;
  return `_${grouped(text)}${before.endsWith('log') ? ' ' : ''}`;
}
