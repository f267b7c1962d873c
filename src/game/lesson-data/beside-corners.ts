import type { StepData } from './step.ts';

export const BESIDE_CORNERS: readonly StepData[] = [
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
    marked: 'G2 B7',
    sequels: { G2: 'H1', B7: 'A8' },
    goal: { 'without giving up a corner': { givesCorner: false } },
    explain: { 'The ringed squares lie diagonally next to empty corners': { markedAreXSquares: true } },
    right: {
      'stayed away from the corners': { besideEmptyCorner: false },
      'White cannot reach one': { givesCorner: false },
    },
    wrong: {
      'traps your disc on @': { flippedBack: true },
      'takes the corner': { whiteTakesCorner: true, besideEmptyCorner: true },
    },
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
    marked: 'H8',
    sequels: { H7: 'H8', G8: 'H8' },
    goal: { 'Take an edge, but give up no corner': { isEdge: true, givesCorner: false } },
    explain: { 'empty corner': { markedCells: 'empty' } },
    right: {
      'on the edge, away from the corner': { isEdge: true, besideEmptyCorner: false },
      'White cannot reach it': { givesCorner: false },
    },
    wrong: {
      'is not on the edge': { isEdge: false },
      'next to an empty corner': { besideEmptyCorner: true },
      'traps your disc on @ along the edge': { isEdge: true, flippedBack: true },
      'takes H8': { reply: 'H8' },
    },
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
    marked: 'B2',
    sequels: { B3: 'C2 A1', C5: 'C4', E7: 'F5' },
    goal: { 'Make sure of a corner': { cornerIsCertain: true } },
    explain: { 'White has a disc next to an empty corner': { markedAreXSquares: true, markedCells: 'white' } },
    right: {
      'Whatever White does, you can take the corner next': { cornerIsCertain: true },
      'over the stepping stone': { blackTakesCorner: true, markedAtEnd: 'black' },
    },
    wrong: {
      'flips your disc on the diagonal straight back': { replyRetakesDiagonal: true },
      'the corner is out of reach': { cornerOnOfferAtEnd: false },
    },
  },
];
