/** What can be measured about a step. The lessons' test defines each one by the rules or the exact solver. */
export type Measure = string;

/** A measure's exact value, or its bounds. Squares are given by name, in board order. */
export type Expected = number | boolean | string | { readonly least?: number; readonly most?: number };

/** Phrases of a lesson's text, each with the facts that make it true. */
export type Claims = Readonly<Record<string, Readonly<Partial<Record<Measure, Expected>>>>>;

/** A step as it is written down. Squares are names with spaces between them. */
export interface StepData {
  /** Eight rows: X is Black, who is to move, and O is White. */
  readonly board: string;
  readonly accepted: string;
  readonly marked?: string;
  /** The moves that are played out after each first move. */
  readonly sequels?: Readonly<Record<string, string>>;
  /** Met by the accepted moves and by no others. */
  readonly goal: Claims;
  /** True of the position. */
  readonly explain?: Claims;
  /** True after every accepted move. */
  readonly right: Claims;
  /** True after every wrong move whose reply has the phrase. */
  readonly wrong: Claims;
}
