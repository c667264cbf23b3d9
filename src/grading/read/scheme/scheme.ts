/** How a mark scheme was read, as plain JSON. */

/** One thing that earns marks. */
export interface SchemePoint {
  /** As typed, without its bullet, marks and notes to the marker. */
  text: string;
  marks: number;
  /** The part of the question that it answers: "A" in "A: nucleus". */
  label?: string;
  /** What the slashes and ORs of `text` stand for. Any one is enough; brackets may be left out. */
  wordings: string[];
  /** These earn the point too. */
  accepted: string[];
  /** These earn nothing and cost nothing. */
  ignored: string[];
  /** These withhold the point. */
  refused: string[];
}

/** Points that share a ceiling. Where `needed` is less than their number, they are a menu. */
export interface SchemeGroup {
  points: SchemePoint[];
  /** How many of the points can score. */
  needed: number;
  /** The most that they earn together. */
  marks: number;
  /** Its points earn their one mark only together: "1 mark for any two". */
  shared?: boolean;
  /** The list is not complete ("AVP", "e.g."), so an unlisted answer needs a person. */
  open: boolean;
}

/** A part of a scheme that no grade can follow. One is enough to send its grades to review. */
export interface UnreadPart {
  /**
   * - `levels`: levels of response.
   * - `carried-error`: ecf, follow through.
   * - `method-marks`: marks for working.
   * - `instruction`: any other note to the marker, such as a condition or a penalty.
   * - `marks`: the marks don't add up, or don't fit the points.
   * - `too-long`: more than 32 points, or 128 terms in all.
   */
  code: 'levels' | 'carried-error' | 'method-marks' | 'instruction' | 'marks' | 'too-long';
  text: string;
}

export interface Scheme {
  /** The most that an answer can earn. */
  marks: number;
  /** Their points, in order, are those of `Grade.criteria`. */
  groups: SchemeGroup[];
  /** Terms for which the scheme names no point. A grade that turns on one goes to review. */
  accepted: string[];
  ignored: string[];
  refused: string[];
  /** The points must be given in the scheme's order. */
  ordered: boolean;
  /** The scheme gives no marks, so the number of points needed is taken from the question. */
  guessed: boolean;
  unread: UnreadPart[];
}
