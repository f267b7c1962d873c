import OPENINGS from '../../assets/openings.json' with { type: 'json' };
import { parseSquares, type Square } from '../rules/square.ts';

/** Eight-move openings that the engine judged within two discs of even. `reversi openings` makes the list. */
export const balancedOpenings = (): Square[][] => OPENINGS.map(parseSquares);
