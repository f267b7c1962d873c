import type { LessonData } from './step.ts';

export const ENDINGS = {
  'last-move': [
    {
      board: `
        O O O O O O O O
        O O O X O X O .
        O O X X X O X O
        O X O O O X O O
        O O O O X X O O
        O X X X X X O O
        O X X X O X . O
        X X X X X X X .`,
      accepted: 'H2',
      ringed: 'G7 H8',
      sequels: { H2: 'G7 H8', G7: 'H8 H2' },
    },
    {
      board: `
        . . X X X X X .
        O . X X X X . X
        O O X O X O X X
        O X O O O O O X
        O X X X X O X X
        O X X O X X O X
        O O O X X O O X
        O O X X X X X X`,
      accepted: 'B2',
      sequels: { B2: 'B1 A1 G2 H1', G2: 'H1 B2 B1 A1' },
    },
    {
      board: `
        X O O O O O O X
        X . O X O O O X
        X X X O O X O X
        X X X O O O O X
        X O O X O O X X
        X O O O O X O X
        X O O O X X . X
        O O O X . . . X`,
      accepted: 'B2',
      sequels: { B2: 'G7 F8 E8 G8', G7: 'B2 E8 F8 G8', E8: 'B2 G7 F8 G8' },
    },
  ],
  counting: [
    {
      board: `
        X X X X X X X X
        O O O O O O O O
        O O X X O X O .
        O O O O X O . X
        O O O X O O X X
        O O O X X X X X
        O O O O X O X X
        O X X X X X X X`,
      accepted: 'H3',
      sequels: { H3: 'G4', G4: 'H3' },
    },
    {
      board: `
        O O O X X X . .
        X X O O X X . O
        X X O O O O O O
        X X O O O O O O
        X X O O O O O O
        X X X O X O O O
        X X X X X X . O
        X O O O O O O O`,
      accepted: 'G2',
      sequels: { G2: 'G1', G7: 'G2 G1 H1' },
    },
    {
      board: `
        O O O O O O O .
        X X O O X O O O
        X X O O O X O O
        X X O O X O O O
        X X O X O O O O
        X X X O X O O O
        X X X X X X . O
        X O O O O O O O`,
      accepted: 'H1',
      sequels: { H1: 'G7', G7: 'H1' },
    },
  ],
  'own-gaps': [
    {
      board: `
        O O O O O O O O
        X X X X O O O .
        O X O X O O O X
        O X X O O X O X
        O O O O O X O O
        O O O X X O O O
        O O O O X X O O
        . O O O O X X X`,
      accepted: 'H2',
      sequels: { H2: 'A8', A8: 'H2' },
    },
    {
      board: `
        O X X X X X X X
        X O X X X X X X
        X X O X X X X O
        X X X O O X O O
        X X O O O X O O
        X X O O O O O O
        . . O O O O O O
        . X X X X X . O`,
      accepted: 'B7',
      ringed: 'G8',
      sequels: { B7: 'A7 A8 G8', G8: 'A8 B7 A7' },
    },
    {
      board: `
        X X X X X X X .
        O X O O O O O X
        O O X O X O O X
        O X O X O X O X
        O X O O X O O X
        O X O X O O O X
        O O O O O O . .
        O X X X X X X X`,
      accepted: 'H7',
      ringed: 'H1',
      sequels: { H7: 'G7 H1', G7: 'H1 H7' },
    },
  ],
  'using-passes': [
    {
      board: `
        . O O O O O . O
        O X X X X O O O
        O X X O O O O O
        O X X O O X O O
        O X O O X O X O
        O X O X X X O O
        O X X X X O . O
        O X O O O O O .`,
      accepted: 'G1',
      sequels: { G1: 'A1 G7 H8', G7: 'H8 G1 A1', H8: 'G7 G1 A1' },
    },
    {
      board: `
        O X O O O O . O
        O X X X O O . O
        O X O O O O O O
        O X O O X X X O
        O X O O O X X O
        O X O X X X X .
        O O X X X X X .
        O X X X X X X X`,
      accepted: 'G1',
      ringed: 'H6 H7',
      sequels: { G1: 'G2 H7 H6', G2: 'H6 G1 H7' },
    },
    {
      board: `
        O O O O O O O .
        X X X X X O O .
        O X X O O O O O
        O X O X O O O O
        O X O O X X O O
        O X O O O X O O
        O O O O O O O O
        O O O O O O . X`,
      accepted: 'H2',
      sequels: { H2: 'H1 G8', G8: 'H2 H1' },
    },
  ],
} satisfies LessonData;
