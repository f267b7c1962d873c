import type { StepData } from './step.ts';

export const SAFE_DISCS: readonly StepData[] = [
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
    marked: 'A1',
    sequels: { G2: 'G3', B6: 'D6' },
    goal: { 'can never be flipped': { placedIsSafe: true } },
    explain: { 'Your corner is safe for good': { markedAreSafe: true } },
    right: { 'two safe discs': { safeDiscs: 2 } },
    wrong: { 'flips @ straight back': { flippedBack: true } },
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
    marked: 'A1',
    sequels: { D2: 'D6', F2: 'G3', G2: 'H3', B4: 'B5' },
    goal: { 'Make seven safe discs': { safeDiscs: 7 } },
    explain: { 'Your corner': { markedAreSafe: true } },
    right: { 'Seven discs': { flips: 5, safeDiscs: 7 }, 'all of them will count at the end': { placedIsSafe: true } },
    wrong: {
      'leaves the top edge as it was': { flipsOnEdge: 0, isEdge: false },
      'flips your new disc straight back': { flippedBack: true },
    },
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
    goal: { 'an edge White cannot take back': { isEdge: true, canBeFlippedBack: false } },
    right: {
      'No white disc is left on that edge': { whiteOnSameEdge: 0 },
      'White cannot flip your disc now': { canBeFlippedBack: false },
    },
    wrong: {
      'leaves a white disc on the same edge': { whiteOnSameEdge: { least: 1 } },
      'flip yours straight back': { flippedBack: true },
    },
  },
];
