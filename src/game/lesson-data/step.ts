/** A measure's exact value, or its bounds. Squares are given by name. */
export type Expected = number | boolean | string | { readonly least?: number; readonly most?: number };

/** Values by the name of a measure. The lessons' test defines each measure by the rules or the exact solver. */
export type Facts = Readonly<Record<string, Expected>>;

/** Phrases of a lesson's text, each with the facts that make it true. `@` stands for the move played. */
export type Claims = Readonly<Record<string, Facts>>;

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
  /** True of the position. An explanation that only states a rule or gives advice has none. */
  readonly explain?: Claims;
  /** True after every accepted move. */
  readonly right: Claims;
  /** True after every wrong move whose reply has the phrase. */
  readonly wrong: Claims;
}
