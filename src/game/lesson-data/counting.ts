import type { StepData } from './step.ts';

export const COUNTING: readonly StepData[] = [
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
    goal: { win: { value: { least: 1 } } },
    explain: { 'It is 31 to 31': { discs: '31 to 31' }, 'each of your two moves': { choices: 2 } },
    right: {
      'flipped 3': { flips: 3 },
      'White flipped only 1': { replyFlips: 1 },
      'You win 34 to 30': { result: '34 to 30' },
    },
    wrong: { 'flips 4': { flips: 4 }, 'White flips 5': { replyFlips: 5 }, 'You lose 31 to 33': { result: '31 to 33' } },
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
    goal: { win: { value: { least: 1 } } },
    explain: { 'Four squares are left': { empties: 4 }, 'you have two moves': { choices: 2 } },
    right: {
      'White’s only answer is G1': { replies: 1, reply: 'G1' },
      'The win is still there': { value: { least: 1 } },
    },
    wrong: {
      'White plays G2': { reply: 'G2' },
      'gets the corner': { whiteTakesCorner: true },
      'You lose 30 to 34': { result: '30 to 34' },
    },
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
    goal: { wins: { value: { least: 1 } } },
    explain: { 'White cannot move, so both squares are yours': { empties: 2, repliesBefore: 0 } },
    right: {
      'flipped G2': { flipped: 'G2' },
      'let G7 flip a column too': { sequel: 'G7', sequelSides: 'black', replyFlips: 8 },
      'You win 34 to 30': { result: '34 to 30' },
    },
    wrong: {
      'flips only the diagonal': { directions: 1, flipsDiagonally: true },
      'you lose 30 to 34': { sequelSides: 'black', result: '30 to 34' },
    },
  },
];
