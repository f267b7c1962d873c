import type { StepData } from './step.ts';

export const WEDGES: readonly StepData[] = [
  {
    board: `
      . . . . . . . .
      . . . . . . . .
      . X . X . . . .
      . X X X X X X .
      O O X X X X . .
      O O X O X X . .
      . . O X O . . .
      . O O O . O . .`,
    accepted: 'E8',
    sequels: { E8: 'C3 A8' },
  },
  {
    board: `
      . . X X X X X .
      . . . X O X . O
      . . . O X O O O
      O O O O O O O O
      . . X O X X O O
      O O O O O X O O
      . O X X X O O X
      O . . X O O O O`,
    accepted: 'A7',
    sequels: { A7: 'G2 H1' },
  },
  {
    board: `
      . . X O O . . .
      . . X O O O . .
      . . X O O O O O
      X X X O X X O X
      . X O X O X O X
      O O X O X O O O
      . X O O O O O .
      X . X X X X . .`,
    accepted: 'B8',
    sequels: { F1: 'B8', G2: 'B8', G8: 'B8', H8: 'B8' },
  },
];
