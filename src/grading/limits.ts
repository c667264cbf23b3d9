/** Sizes that bound the cost of one grade. `docs/grading.md` states them. */

/** The longest answer that is graded, and the longest text that an author may give. */
export const MAX_CHARACTERS = 10_000;
export const MAX_CONTEXT_CHARACTERS = 50_000;
export const MAX_KEYWORD_CHARACTERS = 200;
export const MAX_PATTERN_CHARACTERS = 200;
export const MAX_REFERENCES = 64;
export const MAX_CRITERIA = 32;
/** For each of: required key words, forbidden key words, and the synonyms of one. */
export const MAX_KEYWORDS = 64;
