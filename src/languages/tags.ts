/** Reads BCP 47 tags. */

export function primaryLanguage(tag = 'en'): string {
  return tag.split('-')[0]!.toLowerCase();
}

/** Whether a language writes 3,5 for three and a half. */
export function usesDecimalComma(tag = 'en'): boolean {
  try {
    return primaryLanguage(tag) !== 'en' && new Intl.NumberFormat(tag).format(0.5).includes(',');
  } catch {
    return false;
  }
}
