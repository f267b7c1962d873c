import type { StepData } from './step.ts';

export const CORNERS: readonly StepData[] = [
  {
    board: `
      . . . . . . . .
      O . . . . . . .
      X O X X X . . .
      . . O X X . . .
      . . X O X . . .
      . . X X . . . .
      . . X . . . . .
      . . . . . . . .`,
    accepted: 'A1',
    sequels: { B4: 'B5', B5: 'A5' },
    goal: { 'Take a corner': { isCorner: true } },
    right: { 'yours for the rest of the game': { placedIsSafe: true } },
    wrong: { 'can be flipped straight back': { flippedBack: true } },
  },
  {
    board: `
      . . . . . . . .
      . . . . . . . .
      . . X X X . . .
      . . . X O . . .
      . . . O O O . .
      . . . . O O . .
      . . . . . . O .
      . . . . . . . .`,
    accepted: 'H8',
    goal: { 'Find the corner': { isCorner: true } },
    right: {
      'reached it along the diagonal': { isCorner: true, flipsDiagonally: true },
      'it can never be flipped': { placedIsSafe: true },
    },
    wrong: { 'is not a corner': { isCorner: false } },
  },
  {
    board: `
      . . . . . . . .
      . X . . . . . .
      . . X . . O . .
      . . . X O O . .
      . . . O O O . .
      . . . O . . . .
      . . O . . . . .
      . . . . . . . .`,
    accepted: 'F6',
    marked: 'A1',
    sequels: { G4: 'A1', D7: 'A1' },
    goal: { 'Keep White out of the corner': { givesCorner: false } },
    explain: { 'White is about to take A1': { whiteCornersBefore: 'A1' } },
    right: {
      'The diagonal has no white disc left': { whiteOnDiagonal: 0 },
      'White cannot take the corner now': { givesCorner: false },
    },
    wrong: {
      'leaves a white disc on the diagonal': { whiteOnDiagonal: { least: 1 } },
      'White takes A1': { reply: 'A1' },
    },
  },
];
