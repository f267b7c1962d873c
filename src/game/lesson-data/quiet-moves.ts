import type { StepData } from './step.ts';

export const QUIET_MOVES: readonly StepData[] = [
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
    goal: { 'Flip only an inside disc': { outsideFlips: 0 } },
    right: { 'closed in on all sides': { flips: 1, outsideFlips: 0 }, 'White has no new moves': { newReplies: 0 } },
    wrong: {
      'flips a disc that touches an empty square': { outsideFlips: { least: 1 } },
      'opens new moves, and White plays one': { newReplies: { least: 2 }, replyIsNew: true },
    },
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
    marked: 'C4 C5 C6 C7',
    sequels: { B4: 'A4', B5: 'A4', B6: 'A5' },
    goal: { 'Leave White’s wall standing': { flipsMarked: 0 } },
    explain: {
      'The ringed discs form a wall': { markedCells: 'white' },
      'White cannot play to the left of it': { movesBehindWallBefore: 0 },
    },
    right: { 'the left side stays closed to White': { flipsMarked: 0, movesBehindWall: 0 } },
    wrong: {
      'breaks through the wall': { flipsMarked: { least: 1 } },
      'White can play on the left side': { movesBehindWall: { least: 1 }, replyIsNew: true },
    },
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
    goal: { 'Give White no new moves': { newReplies: 0 } },
    right: {
      'A quiet move': { outsideFlips: 0 },
      'had six moves': { repliesBefore: 6 },
      'now has four': { replies: 4 },
    },
    wrong: {
      'flips an outside disc': { outsideFlips: { least: 1 } },
      'plays on a square that was closed before': { replyIsNew: true },
    },
  },
];
