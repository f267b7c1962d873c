import type { LessonData } from './step.ts';

export const ADVANCED = {
  'first-moves': [
    {
      board: `
        . . . . . . . .
        . . . . . . . .
        . . . . O . . .
        . . . X O X . .
        . . . O O O . .
        . . . . O X . .
        . . . . . . . .
        . . . . . . . .`,
      accepted: 'D6',
    },
    {
      board: `
        . . . . . . . .
        . . . . . . . .
        . . X . . . . .
        . . O O O O O .
        . . . O O O . .
        . X X X X X X .
        . . X . . . . .
        . . . . . . . .`,
      accepted: 'C5',
    },
    {
      board: `
        . . . . . . . .
        . . X . . . . .
        . . . X X . . .
        . . X X X X X .
        . . . X O . . .
        . . . X O O . .
        . . . X O O . .
        . . . O . . O .`,
      accepted: 'F5',
    },
  ],
  tempo: [
    {
      board: `
        . . O . . . . .
        . . O . . . . .
        . X O X X X X X
        . O O O X O X X
        . O O X O X X X
        O . X O O O X .
        . . X O O O . .
        . O O O O O . .`,
      accepted: 'A5',
    },
    {
      board: `
        . . O O O O . .
        . . . O O . . .
        X X X O O X . .
        X X X O O . . .
        X O X O O . . .
        X X O X O . . .
        X O X . X . . .
        X O X X . . . .`,
      accepted: 'D7',
      sequels: { F2: 'D7', F4: 'D7', F5: 'D7', F6: 'D7', F7: 'D7' },
    },
    {
      board: `
        . . . . . . . .
        . . X . . . O .
        X X X X O O O .
        X X X X X O O O
        X X X X O X O O
        X X X X X O O O
        . . X X O O O O
        . . X O O O . .`,
      accepted: 'G8',
      sequels: { G8: 'A7 A8' },
    },
  ],
  wedges: [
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
  ],
  'unbalanced-edges': [
    {
      board: `
        . . . O X X . .
        . O O O X X . .
        X O O X O O O O
        X X X X X O O O
        X O X O O O O O
        X X O X O O O O
        X . X X X X . O
        . . . X . X . .`,
      accepted: 'G2',
      ringed: 'H3 H4 H5 H6 H7',
      sequels: { G2: 'H1 H2 G1 H8' },
    },
    {
      board: `
        O O O O O O . .
        X X X X X X O .
        O X O O X X X .
        O O X X X X . .
        . X X O X . . .
        X X X O O X X .
        . . O O X O . .
        . . O O O O O .`,
      accepted: 'B7',
      ringed: 'C8 D8 E8 F8 G8',
      sequels: { B7: 'G4' },
    },
    {
      board: `
        . . . O . . . .
        . . . . O O O .
        X X X X X O O X
        . X X X O O X X
        . . X X O X O X
        . X X X X O X X
        . . X X O O . X
        . . X . O O . .`,
      accepted: 'H2',
      ringed: 'H3 H4 H5 H6 H7',
    },
  ],
  diagonals: [
    {
      board: `
        . O O O O O . .
        . . O O O X . .
        . O O O O O . X
        . . O X X O O X
        X X X X O X O O
        . X X X X X O O
        . . O X X X . .
        . O O O . X . .`,
      accepted: 'G2',
    },
    {
      board: `
        . . X X X X O .
        . . X X X O O X
        X X X X O O O X
        . X X O O X O X
        O O X O O O X X
        X O O X X O X X
        . . O X X X . .
        . . O . . X . .`,
      accepted: 'A4',
      ringed: 'G2 F3 E4 D5 C6',
      sequels: { A4: 'E8 H1' },
    },
    {
      board: `
        . . O X X X . .
        . . O O X X . .
        O O X X O O O X
        O X X X X X O O
        O X O O O X O O
        X X X O O O X X
        . . X X O X . .
        . . X X X X . .`,
      accepted: 'G7',
    },
  ],
  sacrifice: [
    {
      board: `
        . X . O O O O .
        . . X O O O O X
        X X X X O O O X
        X X O O O O O X
        X X O O O O . .
        X O O O O O . .
        X . . O O O . .
        . . O O O O O .`,
      accepted: 'B7',
      sequels: { B7: 'A8 B8 C1 H8' },
    },
    {
      board: `
        X O O X X X . .
        X O O O O O . X
        X O X X O O X X
        X O X X O X O X
        X X X O X X O X
        X X O X O O X X
        X O X X X O . X
        O O O O O O O .`,
      accepted: 'G2',
      sequels: { G2: 'H1 G1 H8 G7', G1: 'H1 G7 G2 H8', G7: 'G2 G1 H1 H8' },
    },
    {
      board: `
        O X O O O O . .
        O X X O O O . .
        O X O X X O X X
        O X O O X O X X
        O X O O O X X X
        O O O X O X X X
        O . X O X X O X
        . . X X X X O X`,
      accepted: 'B7',
      sequels: { B7: 'A8 B8 H2 G2 H1 G1', G1: 'H1 B7 H2 G2 A8 B8', G2: 'H2 H1 G1 B7 A8 B8' },
    },
  ],
  'stoner-trap': [
    {
      board: `
        . . . O O O O .
        . X O O O O . O
        O O X X O X X O
        O O X X O X X O
        O X X X X X X .
        . . . . X . . X
        . . . . . . . .
        . . . . . . . .`,
      accepted: 'C1',
      ringed: 'B2',
      sequels: { C1: 'B1 A1' },
    },
    {
      board: `
        . . . . . . . .
        . . . . . . . O
        . X X X X X O O
        . . X X X O O O
        . . O O O O O .
        . . . O X X . .
        . . O O O O X .
        . . . . X O X .`,
      accepted: 'H5',
      ringed: 'G7',
      sequels: { H5: 'H8 H1' },
    },
    {
      board: `
        . . . X O O . .
        . . X X X O . X
        . . X X O X X X
        . X X O X X X X
        . . X O X X . X
        O O O O O O O .
        . . O O O O . .
        . . . O O O O .`,
      accepted: 'B7',
      ringed: 'D8 E8 F8 G8',
      sequels: { B7: 'B5 C8 B8 A8' },
    },
  ],
} satisfies LessonData;
