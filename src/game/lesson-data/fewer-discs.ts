import type { StepData } from './step.ts';

export const FEWER_DISCS: readonly StepData[] = [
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
    goal: { 'Flip as few discs as you can': { flipsFewest: true } },
    right: { 'flipped one disc': { flips: 1 }, 'only two moves': { replies: 2 } },
    wrong: { 'flips several discs': { flips: { least: 2 } }, 'five or more moves': { replies: { least: 5 } } },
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
    goal: { 'Leave White just one move': { replies: 1 } },
    explain: {
      'You have 6 discs to White’s 18': { discs: '6 to 18' },
      'White is short of moves': { whiteMovesBefore: 'B1 B2' },
    },
    right: { 'White has to play B1': { replies: 1, reply: 'B1' }, 'you take the corner': { blackTakesCorner: true } },
    wrong: { 'four or more moves': { replies: { least: 4 } } },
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
    goal: { Win: { value: { least: 1 } } },
    explain: { 'You trail 13 to 46': { discs: '13 to 46' } },
    right: { 'flipped just one disc': { flips: 1 }, 'You win 33 to 31': { result: '33 to 31' } },
    wrong: {
      'flips five discs': { flips: 5 },
      'White takes the corner': { whiteTakesCorner: true },
      'You lose 16 to 48': { result: '16 to 48' },
    },
  },
];
