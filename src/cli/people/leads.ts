import { deepen, finish } from '../../engine/search/deepen.ts';
import { replay, type Line } from '../../game/line.ts';
import { marginFor, outcome } from '../../game/outcome.ts';
import { emptyCount } from '../../rules/position.ts';

const PLAN = { depth: 6, solveFrom: 12, selectivity: 15 };
/** Each game gives every seventh position, from a start that shifts from game to game. */
const STRIDE = 7;

/** The mover's lead in a position, and what came of it. */
export interface Lead {
  readonly margin: number;
  readonly empties: number;
  /** 1 if the mover went on to win, a half for a draw, and 0 for a loss. */
  readonly outcome: number;
}

/** Samples the `number`th game of a set, which must be finished. */
export const sampleLeads = (game: Line, number: number): Lead[] =>
  replay(game)
    .filter((_, index) => (index + number) % STRIDE === 0)
    .map(({ before, side }) => ({
      margin: finish(deepen(before, PLAN)).moves[0].score,
      empties: emptyCount(before),
      outcome: (Math.sign(marginFor(outcome(game)!, side)) + 1) / 2,
    }));
