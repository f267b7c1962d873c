import { BARE_BOARDS } from '../../rules/frames.ts';

// Near the end a node needs no features and no move list, so its board takes eight words and not a frame.
// Each number of empty squares has a shelf of its own, where a node puts the boards that its moves lead to.

export const BOARD = 8;
export const SHELF = 16 * BOARD;

export const shelfFor = (empties: number): number => BARE_BOARDS + empties * SHELF;
