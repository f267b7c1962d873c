/** A lead of `base + perEmpty × empty squares` discs wins 73% of the time. */
export interface Curve {
  readonly base: number;
  readonly perEmpty: number;
}

/** As `reversi chances` fitted it to tournament games. */
const TOURNAMENT: Curve = { base: 1.7, perEmpty: 0.22 };

/** At every strength, a lead is all but safe once the board is nearly full. */
const BASE = 0.2;

/** Strength and perEmpty, with straight lines between. docs/review.md says how they are fitted. */
const SLOPES: readonly (readonly [number, number])[] = [
  [0, 1.13],
  [30, 1.1],
  [50, 1],
  [65, 0.63],
  [80, 0.33],
  [100, 0.14],
];

/** How well two players of a strength from 0 to 100 hold a lead. With none, they are tournament players. */
export function curveFor(strength?: number): Curve {
  if (strength === undefined) return TOURNAMENT;
  const next = SLOPES.findIndex(([each], index) => index > 0 && each >= strength);
  const [[from, before], [to, after]] = [SLOPES[next - 1], SLOPES[next]];
  return { base: BASE, perEmpty: before + ((after - before) * (strength - from)) / (to - from) };
}
