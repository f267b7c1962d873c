import type { LessonData } from './step.ts';

export const WINNING = {
  corners: [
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
      ringed: 'A1',
      sequels: { G4: 'A1', D7: 'A1' },
    },
  ],
  'beside-corners': [
    {
      board: `
        . . . . . . . .
        . . . . . . . .
        . . . X X O . .
        . . X X X . . .
        O X O O X X . .
        O O X X X . . .
        O . . X . . . .
        . . . . . . . .`,
      accepted: 'G3 B4',
      ringed: 'G2 B7',
      sequels: { G2: 'H1', B7: 'A8' },
    },
    {
      board: `
        . . . . . . . .
        . . . . . . . .
        . . X . . . . .
        . . . X X . . .
        . . . X X X X .
        . . X X X X O O
        . . . . . O . .
        . . . . O X . .`,
      accepted: 'D8',
      ringed: 'H8',
      sequels: { H7: 'H8', G8: 'H8' },
    },
    {
      board: `
        . . . . . . X .
        . O . . . X . .
        . . O O X . . .
        . . . O O . . .
        . . . O O . . .
        . . . . O . . .
        . . . . . . . .
        . . . . . . . .`,
      accepted: 'B3',
      ringed: 'B2',
      sequels: { B3: 'C2 A1', C5: 'C4', E7: 'F5' },
    },
  ],
  'safe-discs': [
    {
      board: `
        X . . . . . O .
        . X . . X O . .
        O O X X X . . .
        O O X X X X . .
        O X O X X . . .
        O . X . X . . .
        O . X . . . . .
        . . . . . . . .`,
      accepted: 'A2',
      ringed: 'A1',
      sequels: { G2: 'G3', B6: 'D6' },
    },
    {
      board: `
        X O O O O O . .
        . X O . O . . .
        O O O O O O . .
        . . . X X . . .
        . . . X X . . .
        . . . . . X . .
        . . . . . . . .
        . . . . . . . .`,
      accepted: 'G1',
      ringed: 'A1',
      sequels: { D2: 'D6', F2: 'G3', G2: 'H3', B4: 'B5' },
    },
    {
      board: `
        . . . X O . . .
        . . . X X X . .
        . . . X O X . .
        . . . X O X . .
        . X X X O X . .
        . . X X O X . .
        . . X O O X . .
        . X O . O . . .`,
      accepted: 'F1',
      sequels: { D8: 'A8', F8: 'G8' },
    },
  ],
  'edge-fights': [
    {
      board: `
        . . . . . . . .
        . . . . . . . .
        . . . X O . O X
        . . X X X O O X
        . . X X O X O X
        . . X X X X . O
        . . . . . . . .
        . . . . . . . .`,
      accepted: 'H7',
      ringed: 'H6',
      sequels: { H2: 'H1' },
    },
    {
      board: `
        . . O O O O X .
        . . X X X O . .
        . X X X X O X X
        O X X O O O X X
        . X X X O O X X
        . . . X X . O .
        . . . . X X . O
        . . . . . . . .`,
      accepted: 'B1',
      ringed: 'G1',
      sequels: { G2: 'H1', F6: 'H1', G7: 'H1' },
    },
    {
      board: `
        . X X X X X X X
        . . X O O O . .
        . X X X O X . .
        . . X O O X X X
        . . X X O X . .
        . . X X O X . .
        . . . . X O . .
        . . . X . . O .`,
      accepted: 'F8',
      ringed: 'G8',
      sequels: { F8: 'E8 H8' },
    },
  ],
  'fewer-discs': [
    {
      board: `
        . . . . . . . .
        . . . . . . . .
        . . O . . . . .
        . . . O O . . .
        . . . O O . . .
        . . . O O X X X
        . . . O . O . .
        . . X X X . . .`,
      accepted: 'F8',
    },
    {
      board: `
        . . X X X X . .
        . . X O . . . .
        O O O O . . . .
        . O O O O O . .
        X O O O O . . .
        . . O O O . . .
        . . . . . O . .
        . . . . . . . .`,
      accepted: 'E2',
      sequels: { E2: 'B1 A1' },
    },
    {
      board: `
        . X X X X X X X
        . O O O O O O O
        O O O O O O O X
        O O O O O O O X
        O X O O O O O X
        O X O O O O O X
        O O O O O O O .
        O . O O O O O .`,
      accepted: 'B8',
      sequels: { B8: 'H7 H8 A2 A1', H7: 'H8 A2 A1 B8' },
    },
  ],
  'quiet-moves': [
    {
      board: `
        . . O O O . . .
        . . . O O . . .
        . . X X O O X .
        . . . O O O O .
        . . . X X . . .
        . . X . . . . .
        . . . . . . . .
        . . . . . . . .`,
      accepted: 'F5',
      sequels: { F1: 'G1', G2: 'F2', G5: 'H5' },
    },
    {
      board: `
        . . . . . . . .
        . . . . . . . X
        . . . . X O X .
        . . O X O X X X
        . . O O X . . .
        . . O . O . . .
        . . O . O O . .
        . . . . O . . .`,
      accepted: 'E2 F2 D6',
      ringed: 'C4 C5 C6 C7',
      sequels: { B4: 'A4', B5: 'A4', B6: 'A5' },
    },
    {
      board: `
        . . . . . . . .
        . . . . . . . O
        . . . . X . O .
        . . . O X X . X
        . . . O O X O X
        . . . O X O X X
        . . . . O O . .
        . . . O O O . .`,
      accepted: 'G4',
      sequels: { F2: 'G1', C4: 'C5', C5: 'C4', C6: 'C5', C7: 'C6', G8: 'H8' },
    },
  ],
  'taking-moves': [
    {
      board: `
        . . . . . . . .
        . . . . . . . .
        . . O O O . . .
        . . . O O O O .
        . X X X O O X .
        . . X X O . . .
        . . . . O X . .
        . . . . . . . .`,
      accepted: 'F6',
      ringed: 'C4',
      sequels: { D2: 'C4', F2: 'C4', F3: 'C4', G3: 'C4', D7: 'C4', F8: 'C4' },
    },
    {
      board: `
        . . X X X X . .
        X . X X X X . .
        X X X O O O O O
        X X X X O O O O
        X X X O O O O O
        X X O O O . O O
        . . O . . . . .
        . . O X . . . .`,
      accepted: 'B8',
      ringed: 'E8',
      sequels: { F6: 'E8', D7: 'E8', E7: 'E8', F7: 'E8', H7: 'E8' },
    },
    {
      board: `
        . O O O O O . .
        . . . X O X . O
        . . X O O X X O
        . X X O O X O O
        . . . O X O O O
        . . O O O . . .
        . . . O O . . .
        . . . . O . . .`,
      accepted: 'C5',
      ringed: 'C2',
      sequels: { C5: 'C2' },
    },
  ],
} satisfies LessonData;
