/** A number that is written in words. */
export interface SpelledNumber {
  value: number;
  ordinal: boolean;
  /** Where it ends in the text. */
  end: number;
  /** It may be an article instead, as the German "ein". */
  article?: boolean;
}

/** The part of a `Language` that it takes to split a text into terms. */
export interface Lexicon {
  /** A lower-case word as a keyboard without the language's own letters types it. */
  fold(lower: string): string;
  /** The English word whose part a word plays, or nothing. So one set of rules reads any language. */
  gloss(bare: string): string;
  /** One form for a word's inflections. It may be rough. */
  stem(bare: string): string;
  /** The number that is spelled out from `at` on. */
  readNumber(text: string, at: number): SpelledNumber | undefined;
  /** The multiplier that a lower-case word such as "million" stands for. */
  scaleOf(word: string | undefined): number | undefined;
  /** The English name of a unit, in lower case. */
  unitName(word: string): string;
  /** Its writers use both a comma and a point before decimals. */
  mixesDecimalMarks: boolean;
}
