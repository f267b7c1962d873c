import { explainMerit, type Explanation } from '../../coach/explanation.ts';
import type { Puzzle } from '../../learning/puzzles.ts';
import type { Square } from '../../rules/square.ts';

export const explainWin = ({ position }: Puzzle, line: readonly Square[], rival: readonly Square[]): Explanation =>
  explainMerit(position, line, { rival });
