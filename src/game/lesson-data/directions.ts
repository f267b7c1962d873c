import type { StepData } from './step.ts';

export const DIRECTIONS: readonly StepData[] = [
  {
    board: `
      . . . . . . . .
      . . . O . . . .
      . . . O . O . .
      . . . O O . . .
      . . X O X . . .
      . X . . X . . .
      . . . . . . . .
      . . . . . . . .`,
    accepted: 'E3',
    marked: 'D4 E4',
    goal: { 'Flip in two directions': { directions: 2 } },
    explain: { 'both ringed discs': { markedCells: 'white' } },
    right: { 'two lines': { directions: 2, flipsMarked: 2 } },
    wrong: { 'traps only one line': { directions: 1 } },
  },
  {
    board: `
      . . . . . . . .
      . . . . . . . .
      . . X . . . . .
      . . O X O . . .
      . . O O O O . .
      . . . X O X . .
      . . . . . . . .
      . . . . . . . .`,
    accepted: 'F4',
    goal: { 'Flip in three directions': { directions: 3 } },
    right: { 'Three lines flipped': { directions: 3 }, 'one diagonal': { flipsDiagonally: true } },
    wrong: { 'traps fewer than three lines': { directions: { most: 2 } } },
  },
  {
    board: `
      . . . O . . . .
      . . X O X . . .
      . . . O O . . .
      . . . O O . . .
      . . X O O . . .
      . X . . . . . .
      . . . . . . . .
      . . . . . . . .`,
    accepted: 'F2',
    marked: 'D4',
    goal: { 'Flip the ringed disc': { flipsMarked: 1 } },
    right: { 'the ringed disc was in line': { flipsMarked: 1 } },
    wrong: {
      'does not trap the ringed disc': { flipsMarked: 0 },
      'sits between two of yours, but stays white': { flipsMarked: 0, markedBetweenBlack: true },
    },
  },
];
