import type { StepData } from './step.ts';

export const PASSING: readonly StepData[] = [
  {
    board: `
      . . O O O O O .
      O . O O O O X O
      O O O X X X X O
      O O O X X O X O
      O O X X O X X O
      O O X O X O X O
      O O O X X X O O
      . O O O O O O O`,
    accepted: 'A8',
    marked: 'H1',
    sequels: { A8: 'A1', B1: 'H1', B2: 'H1' },
    goal: { 'Leave White with no move': { replies: 0 } },
    explain: { 'White’s only move is the ringed corner': { whiteMovesBefore: 'H1', markedCells: 'empty' } },
    right: {
      'White has to pass, so you move again': { replies: 0, sequelSides: 'black' },
      'take a corner': { blackTakesCorner: true },
    },
    wrong: { 'White can still play H1': { sequel: 'H1', sequelSides: 'white' } },
  },
  {
    board: `
      X X X X X X X X
      O X O O O O O X
      X X X X O O O X
      X X O X O X O X
      X X O O X X O X
      . X O X O X O X
      . O X X X X X X
      O . . O . X X X`,
    accepted: 'B8',
    sequels: { B8: 'C8 E8', A7: 'A6 B8' },
    goal: { 'Make sure you get the next turn': { canBeMadeToPass: false } },
    explain: { 'you have two': { choices: 2 } },
    right: { 'Whatever White answers, you still have a move': { canBeMadeToPass: false, replies: { least: 1 } } },
    wrong: { 'White plays A6': { reply: 'A6' }, 'You pass, and White moves again': { sequelSides: 'white white' } },
  },
  {
    board: `
      X X X X X X X X
      X X X X X X X X
      X X X X X X X X
      X O X X O O X X
      X O X X X O X X
      X O O O X X X X
      X O . O O O X X
      O O O O O O . .`,
    accepted: 'C7',
    sequels: { G8: 'H8' },
    goal: { 'End the game': { endsGame: true } },
    right: {
      'Nobody can play in the last two squares': { endsGame: true, emptiesAfter: 2 },
      'You have more discs, and you win': { value: { least: 1 } },
    },
    wrong: { 'White can play H8': { reply: 'H8' } },
  },
];
