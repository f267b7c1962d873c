import type { StepData } from './step.ts';

export const OUTFLANKING: readonly StepData[] = [
  {
    board: `
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . O X . . .
      . . . X O . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .`,
    accepted: 'D3 C4',
    marked: 'D4',
    goal: { 'Flip the ringed disc': { flipsMarked: 1 } },
    explain: { 'a white disc': { markedCells: 'white' } },
    right: { 'The white disc was trapped': { flips: 1, flipsMarked: 1 } },
    wrong: { 'traps the other white disc': { flips: 1, flipsMarked: 0 } },
  },
  {
    board: `
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . X X X . . .
      . . . X O O O .
      . . . . . O . .
      . . . . . . . .
      . . . . . . . .`,
    accepted: 'H5',
    marked: 'E5 F5 G5',
    goal: { 'Flip three discs': { flips: 3 } },
    explain: { 'a whole line of white discs': { markedCells: 'white' } },
    right: { 'All three': { flipsMarked: 3, directions: 1 } },
    wrong: { 'flips fewer than three': { flips: { most: 2 } } },
  },
  {
    board: `
      . . . . . . . .
      . . X . . . . .
      . . X . . . . .
      . . X O O O . .
      . . . O O . . .
      . . . O X . . .
      . . . . . . . .
      . . . . . . . .`,
    accepted: 'F6',
    marked: 'C3',
    goal: { 'Flip along a diagonal': { flipsDiagonally: true } },
    explain: { 'Start from your ringed disc': { markedCells: 'black' } },
    right: { 'Two discs flipped along the diagonal': { flips: 2, flipsDiagonally: true, directions: 1 } },
    wrong: { 'flips along a row or a column': { flipsDiagonally: false } },
  },
];
