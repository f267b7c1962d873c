/** What a strength means to the model. */
export interface Manner {
  /** The rating of the people whom it plays like, in discs a game. */
  readonly rating: number;
  /** From 0 to 1: how far Beginner's taste takes the place of theirs. */
  readonly naivety: number;
  /** From 0 to 1: how often the move is worked out by Expert's search. */
  readonly care: number;
}

/** Strength, rating, naivety and care, with straight lines between. docs/levels.md says how they are set. */
const SCALE: readonly (readonly number[])[] = [
  [0, -40, 1, 0],
  [10, -40, 0.76, 0],
  [20, -40, 0.48, 0],
  [30, -40, 0.21, 0],
  [36, -40, 0, 0],
  [40, -33.5, 0, 0],
  [50, -21, 0, 0],
  [60, -8, 0, 0],
  [70, 15, 0, 0],
  [81, 45, 0, 0],
  [90, 45, 0, 0.55],
  [100, 45, 0, 0.89],
];

/** The point of SCALE at which a column first has this value, which must be within its range. */
function pointAt(column: number, value: number): number[] {
  const next = SCALE.findIndex((row, index) => index > 0 && row[column] >= value);
  const [from, to] = [SCALE[next - 1], SCALE[next]];
  const share = (value - from[column]) / (to[column] - from[column] || 1);
  return from.map((each, index) => each + share * (to[index] - each));
}

export function findManner(strength: number): Manner {
  const [, rating, naivety, care] = pointAt(0, strength);
  return { rating, naivety, care };
}

/** The strength that plays like people of this rating. */
export function findStrength(rating: number): number {
  const ratings = SCALE.filter(([, , naivety]) => naivety === 0).map((row) => row[1]);
  return pointAt(1, Math.max(ratings[0] + 0.001, Math.min(ratings.at(-1)!, rating)))[0];
}
