import type { StepData } from './step.ts';

export const LAST_MOVE: readonly StepData[] = [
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
    marked: 'G7 H8',
    sequels: { H2: 'G7 H8', G7: 'H8 H2' },
    goal: { 'Get the last move in both gaps': { gapsClosedByWhite: 0 } },
    explain: { 'a gap of two': { gaps: '1 2', markedGap: 2 } },
    right: {
      'took the single square': { gapPlayed: 1 },
      'White had to open the pair': { replies: 1, reply: 'G7' },
      'you closed it': { gapsClosedByWhite: 0 },
      'You win 35 to 29': { result: '35 to 29' },
    },
    wrong: {
      'opens the pair': { gapPlayed: 2 },
      'White gets the last move there': { markedClosedBy: 'white' },
      'You lose 29 to 35': { result: '29 to 35' },
    },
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
    goal: { 'Play in the odd gap': { gapPlayed: 3 } },
    explain: { 'One gap has three squares and one has two': { gaps: '2 3' } },
    right: {
      'the last move in both gaps was yours': { gapsClosedByWhite: 0 },
      'You win 35 to 29': { result: '35 to 29' },
    },
    wrong: {
      'opens the even gap': { gapPlayed: 2 },
      'White closes it with a corner': { gapsClosedByWhite: 1, whiteTakesCorner: true },
      'You lose 27 to 37': { result: '27 to 37' },
    },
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
    goal: { win: { value: { least: 1 } } },
    explain: { 'two gaps': { gaps: '1 4' } },
    right: {
      'White had to open the gap of four': { gapPlayed: 1, replies: { least: 1 } },
      'you had the last move in both': { gapsClosedByWhite: 0 },
      'You win 35 to 29': { result: '35 to 29' },
    },
    wrong: {
      'opens the gap of four': { gapPlayed: 4 },
      'White takes the single square': { reply: 'B2' },
      'you lose': { value: { most: -1 } },
    },
  },
];
