import type { Line } from '../game/line.ts';
import { squareName } from '../rules/square.ts';

/** Lower case, without passes: `f5d6c3`. */
export const makeTranscript = (line: Line): string => line.moves.map(squareName).join('').toLowerCase();
