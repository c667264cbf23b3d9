/** What a language tells the reader of mark schemes. */

/** Cues that say what is worth how much. Their pattern captures the number. */
export type MarkCue =
  | 'mark' // "1 mark", before or after its point
  | 'part-mark' // "allow 1 mark for"
  | 'each' // "1 mark each"
  | 'menu' // "any two from"
  | 'ceiling' // "max 2"
  | 'sub-ceiling' // "sub max 1 for examples"
  | 'total'; // "total: 3 marks"

/** Cues that bring terms. */
export type RiderCue = 'accept' | 'ignore' | 'refuse';

/** Cues that are complete in themselves. */
export type NoteCue =
  | 'harmless' // what the grader does anyway: "owtte", "in any order"
  | 'open'
  | 'ordered'
  | 'levels'
  | 'carried-error'
  | 'method-marks'
  | 'instruction';

export interface CuePattern {
  kind: MarkCue | RiderCue | NoteCue;
  /** Global, and with bounded repeats, so that reading stays linear. */
  pattern: RegExp;
  /** It counts only at the start of a clause, at its end, or as a whole one. */
  at?: 'start' | 'end' | 'alone';
  /** Plain text may hold it too, so it takes more to show a scheme. */
  loose?: boolean;
  /** Its terms stand before it: "FDR is fine". */
  follows?: boolean;
}

export interface SchemeWords {
  /**
   * For each kind of cue, a quick test that all of its patterns' matches pass. Compiling every
   * pattern takes over 100 ms, which a key should pay only for the words that it has.
   */
  signs: Partial<Record<CuePattern['kind'], RegExp>>;
  /** One to ten, and a half, in lower case. */
  numbers: Record<string, number>;
  /** Where two begin at one place, the longer counts, and then the earlier. */
  cues: CuePattern[];
  /** Tests on short texts. None is global. */
  phrases: {
    /** After a mark, it shows that the point comes next: "1 mark for". */
    leadsPoint: RegExp;
    /** Opens a point without being part of it: "mentions that". */
    leadIn: RegExp;
    /** Ends a point or a rider only to join it to the next. */
    leadOut: RegExp;
    /** Says nothing that an answer could: "Answer", "Students should name". */
    filler: RegExp;
    /** After "allow" or "ignore", it shows an ordinary sentence: "Allow it to cool". */
    prose: RegExp;
    /** Opens a rider's terms without being one: "references to". */
    riderLeadIn: RegExp;
    /** Ends a term that is too little rather than wrong: "on its own". */
    alone: RegExp;
    /** Ends a rider with the point that it is for, as `place`, `marks` or `point`. */
    target: RegExp;
    /** The words for first to fourth, each in a group of its own. */
    ordinal: RegExp;
    /** Shows that a lower mark is for a lesser answer: "only". */
    lesser: RegExp;
    /** In a point, it shows a note to the marker that no cue took. */
    leftOver: RegExp;
    /** Stands for any one part of the point before: "only one". */
    share: RegExp;
    /** Shows that a point is for working, not for an answer. */
    method: RegExp;
    /** Brings examples: "e.g.". */
    example: RegExp;
    /** Opens a point that names a class of answers: "any". */
    anyOf: RegExp;
    /** A word that can't stand for a whole point: "faster", "rises". */
    modifier: RegExp;
    /** A denial or a degree that opens a point and holds for all of its alternatives. */
    sharedOpening: RegExp;
    /** Its full stop ends no sentence. */
    abbreviation: RegExp;
    and: RegExp;
    or: RegExp;
    article: RegExp;
    /** The word of a mark that means nothing else, unlike "point". */
    markWord: RegExp;
    /** In a rider's cue, a word that plain text seldom has in that place. */
    markersVerb: RegExp;
    /** In a question, how many things it asks for, captured. */
    asksCount: RegExp;
    /** In a question, it shows that points or marks are the subject. */
    asksScore: RegExp;
    /** In a question, it shows that the answer may be an order, such as "ignore friction". */
    asksConduct: RegExp;
    /** Ends a question with its marks, captured. */
    statesMarks: RegExp;
    /** In a question, it shows that the order of a list is the subject. */
    asksOrder: RegExp;
  };
}

/** A Latin letter. With `\p{L}`, each case-blind pattern would take milliseconds to compile. */
const LETTER = 'a-zß-öø-ÿ';
export const WORD = `[${LETTER}]{2,20}`;

/** A case-blind global pattern for whole words, written with its parts filled in. */
export const cue = (parts: TemplateStringsArray, ...values: string[]): RegExp =>
  new RegExp(`(?<![${LETTER}\\d])(?:${String.raw(parts, ...values)})(?![${LETTER}\\d])`, 'gi');
