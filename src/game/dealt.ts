import { positionKey, START } from '../rules/position.ts';
import type { Line } from './line.ts';

/** The length of a dealt opening. */
export const DEALT_MOVES = 8;

export const canBeDealt = ({ start, moves }: Line): boolean =>
  moves.length >= DEALT_MOVES && positionKey(start) === positionKey(START);
