// The facts that a lesson's text may claim about a move.
import assert from 'node:assert/strict';
import { findRegions } from '../../src/coach/shapes.ts';
import { deepen, finish } from '../../src/engine/search/deepen.ts';
import type { LessonStep } from '../../src/features/lessons/lessons.ts';
import { replay, type Turn } from '../../src/game/line.ts';
import * as rules from '../../src/rules/position.ts';
import { stableDiscs } from '../../src/rules/safe-discs.ts';
import {
  columnOf,
  CORNERS,
  cornerBeside,
  isCorner,
  isEdge,
  neighboursOf,
  rowOf,
  squareName,
  SQUARES,
  type Square,
} from '../../src/rules/square.ts';
import { useWeights } from './positions.ts';

useWeights();
const { cellAt, discCount, emptyCount, flipsOf, isOver, legalMoves, play } = rules;

/** One legal move in a step, with its sequel played out. */
export interface Outcome extends Turn {
  readonly marked: readonly Square[];
  readonly sequel: readonly Turn[];
  readonly end: rules.Position;
}

export function outcomeOf(step: LessonStep, square: Square): Outcome {
  const [turn, ...sequel] = replay({ start: step.position, moves: [square, ...step.sequel(square)] });
  return { ...turn, marked: step.ringed, sequel, end: (sequel.at(-1) ?? turn).after };
}

function valueForBlack(position: rules.Position): number {
  if (isOver(position)) return rules.finalMargin(position, 'black');
  assert.ok(emptyCount(position) <= 14, 'too early to solve');
  const { score } = finish(deepen(position, { depth: 0, solveFrom: 14 })).moves[0];
  return position.turn === 'black' ? score : 0 - score;
}

const LONG_DIAGONAL = SQUARES.filter((square) => rowOf(square) === columnOf(square));
const names = (squares: readonly Square[]): string => squares.map(squareName).join(' ');
const score = (position: rules.Position): string =>
  `${discCount(position, 'black')} to ${discCount(position, 'white')}`;
const whiteMoves = (position: rules.Position): Square[] => legalMoves(position, 'white');
const whiteAmong = (position: rules.Position, squares: readonly Square[]): number =>
  squares.filter((square) => cellAt(position, square) === 'white').length;
const cellsAt = (position: rules.Position, squares: readonly Square[]): string =>
  [...new Set(squares.map((square) => cellAt(position, square)))].join(' ');
const besideEmptyCorner = (position: rules.Position, square: Square): boolean =>
  cornerBeside(square) !== undefined && cellAt(position, cornerBeside(square)!) === 'empty';
const directionsOf = ({ square, flips }: Turn): number[] => [
  ...new Set(
    flips.map((flip) => 8 * Math.sign(rowOf(flip) - rowOf(square)) + Math.sign(columnOf(flip) - columnOf(square))),
  ),
];
const newReplies = ({ before, after }: Turn): Square[] =>
  whiteMoves(after).filter((move) => !whiteMoves(before).includes(move));
const gapAt = (position: rules.Position, square: Square): Square[] =>
  findRegions(position).find((gap) => gap.includes(square))!;
const closerOf = (outcome: Outcome, gap: readonly Square[]): string => {
  assert.equal(emptyCount(outcome.end), 0, 'the sequel must fill the board');
  return [outcome, ...outcome.sequel].findLast(({ square }) => gap.includes(square))!.side;
};
const behindWall = (position: rules.Position, wall: readonly Square[]): number =>
  whiteMoves(position).filter((move) => columnOf(move) < columnOf(wall[0])).length;
const takesCorner = ({ sequel }: Outcome, taker: rules.Side): boolean =>
  sequel.some(({ side, square }) => side === taker && isCorner(square));

const valued = new WeakMap();
/** The discs that a move loses against the best, ten moves deep or counted out. */
function lossOf({ before, square }: Turn): number {
  if (!valued.has(before))
    valued.set(before, finish(deepen(before, { depth: 10, solveFrom: 16, selectivity: 15, within: Infinity })).moves);
  const moves = valued.get(before);
  return moves[0].score - moves.find((move) => move.square === square).score;
}

const isInMiddle = (square: Square): boolean =>
  [rowOf(square), columnOf(square)].every((line) => line >= 2 && line <= 5);
const isXSquare = (position: rules.Position, square: Square): boolean =>
  !isEdge(square) && besideEmptyCorner(position, square);
const alongEdge = (square: Square): Square[] =>
  rowOf(square) % 7 === 0 ? [square - 1, square + 1] : [square - 8, square + 8];
const wedges = ({ square, side, after }: Pick<Turn, 'square' | 'side' | 'after'>): boolean =>
  isEdge(square) && !isCorner(square) && cellsAt(after, alongEdge(square)) === rules.opposite(side);
const whiteWedges = (position: rules.Position): number =>
  whiteMoves(position).filter((square) =>
    wedges({ square, side: 'white', after: play({ ...position, turn: 'white' }, square) }),
  ).length;
const diagonalThrough = (square: Square): Square[] =>
  rowOf(square) === columnOf(square) ? LONG_DIAGONAL : SQUARES.filter((other) => rowOf(other) + columnOf(other) === 7);
/** The edges that meet in a corner, each as its cells' first letters from there. */
const edgesFrom = (position: rules.Position, corner: Square): string[] =>
  [columnOf(corner) ? -1 : 1, rowOf(corner) ? -8 : 8].map((step) =>
    SQUARES.slice(0, 8)
      .map((index) => cellAt(position, corner + index * step)[0])
      .join(''),
  );
const edgeCount = (position: rules.Position, shape: string): number =>
  CORNERS.flatMap((corner) => edgesFrom(position, corner)).filter((edge) => edge === shape).length;

const whiteMovesAmong = (position: rules.Position, squares: readonly Square[]): string =>
  names(whiteMoves(position).filter((move) => squares.includes(move)));
const outsideFlips = ({ after, flips }: Turn): number =>
  flips.filter((flip) => cellsAt(after, neighboursOf(flip)).includes('empty')).length;
const isQuietForWhite = (position: rules.Position, square: Square): boolean =>
  outsideFlips(replay({ start: { ...position, turn: 'white' }, moves: [square] })[0]) === 0;
const safeReplies = (position: rules.Position): Square[] =>
  whiteMoves(position).filter((reply) => !besideEmptyCorner(position, reply));
const flippedXSquares = ({ before, flips }: Turn): Square[] => flips.filter((flip) => isXSquare(before, flip));

export type Value = number | boolean | string;

export const MEASURES: Readonly<Record<string, (outcome: Outcome) => Value>> = {
  // The position before the move.
  choices: ({ before }) => legalMoves(before).length,
  discs: ({ before }) => score(before),
  empties: ({ before }) => emptyCount(before),
  gaps: ({ before }) =>
    findRegions(before)
      .map((gap) => gap.length)
      .sort()
      .join(' '),
  repliesBefore: ({ before }) => whiteMoves(before).length,
  whiteMovesBefore: ({ before }) => names(whiteMoves(before)),
  whiteCornersBefore: ({ before }) => names(whiteMoves(before).filter(isCorner)),
  movesBehindWallBefore: ({ before, marked }) => behindWall(before, marked),
  safeRepliesBefore: ({ before }) => names(safeReplies(before)),
  marked: ({ marked }) => names(marked),
  markedChoices: ({ before, marked }) => names(legalMoves(before).filter((move) => marked.includes(move))),
  markedRepliesBefore: ({ before, marked }) => whiteMovesAmong(before, marked),
  markedIsQuietBefore: ({ before, marked: [square] }) => isQuietForWhite(before, square),
  markedBesideEmptyCorner: ({ before, marked: [square] }) => besideEmptyCorner(before, square),
  markedCells: ({ before, marked }) => cellsAt(before, marked),
  markedGap: ({ before, marked }) => gapAt(before, marked[0]).length,
  markedAreSafe: ({ before, marked }) => marked.every((square) => stableDiscs(before, 'black').includes(square)),
  markedAreXSquares: ({ before, marked }) =>
    marked.every((square) => !isEdge(square) && besideEmptyCorner(before, square)),

  blackFivesBefore: ({ before }) => edgeCount(before, 'eebbbbbe'),
  whiteFivesBefore: ({ before }) => edgeCount(before, 'eewwwwwe'),
  whiteWedgesBefore: ({ before }) => whiteWedges(before),

  // The move itself.
  loss: lossOf,
  isInMiddle: ({ square }) => isInMiddle(square),
  isXSquare: ({ before, square }) => isXSquare(before, square),
  isWedge: wedges,
  wedgesAtCorner: (turn) => wedges(turn) && alongEdge(turn.square).some(isCorner),
  whiteCouldPlayIt: ({ before, square }) => whiteMoves(before).includes(square),
  attacksFive: ({ before, square }) =>
    isXSquare(before, square) && edgesFrom(before, cornerBeside(square)!).includes('eewwwwwe'),
  ownsDiagonal: ({ before, after, square }) =>
    isXSquare(before, square) && whiteAmong(after, diagonalThrough(square)) === 0,
  isCorner: ({ square }) => isCorner(square),
  isEdge: ({ square }) => isEdge(square),
  besideEmptyCorner: ({ before, square }) => besideEmptyCorner(before, square),
  gapPlayed: ({ before, square }) => gapAt(before, square).length,
  flips: ({ flips }) => flips.length,
  flipped: ({ flips }) => names(flips),
  flipsMarked: ({ flips, marked }) => flips.filter((square) => marked.includes(square)).length,
  flipsOnEdge: ({ flips }) => flips.filter(isEdge).length,
  flipsFewest: ({ before, flips }) => legalMoves(before).every((move) => flipsOf(before, move).length >= flips.length),
  directions: (turn) => directionsOf(turn).length,
  flipsDiagonally: (turn) => directionsOf(turn).some((step) => [7, 9].includes(Math.abs(step))),
  outsideFlips,
  flippedXSquares: (turn) => names(flippedXSquares(turn)),

  // The position after the move, against every reply.
  value: ({ after }) => valueForBlack(after),
  endsGame: ({ after }) => isOver(after),
  emptiesAfter: ({ after }) => emptyCount(after),
  replies: ({ after }) => whiteMoves(after).length,
  newReplies: (turn) => newReplies(turn).length,
  movesBehindWall: ({ after, marked }) => behindWall(after, marked),
  givesCorner: ({ after }) => whiteMoves(after).some(isCorner),
  cornerIsCertain: ({ after }) =>
    whiteMoves(after).every((reply) => legalMoves(play(after, reply), 'black').some(isCorner)),
  canBeMadeToPass: ({ after }) => whiteMoves(after).some((reply) => !rules.canMove(play(after, reply), 'black')),
  canBeFlippedBack: ({ after, square }) => whiteMoves(after).some((reply) => flipsOf(after, reply).includes(square)),
  placedIsSafe: ({ after, square }) => stableDiscs(after, 'black').includes(square),
  safeDiscs: ({ after }) => stableDiscs(after, 'black').length,
  whiteOnDiagonal: ({ after }) => whiteAmong(after, LONG_DIAGONAL),
  whiteOnSameEdge: ({ after, square }) => {
    const lineOf = rowOf(square) % 7 === 0 ? rowOf : columnOf;
    return whiteAmong(
      after,
      SQUARES.filter((other) => lineOf(other) === lineOf(square)),
    );
  },
  markedBetweenBlack: ({ after, marked: [square] }) =>
    [1, 7, 8, 9].some((step) => cellsAt(after, [square - step, square + step]) === 'black'),

  safeReplies: ({ after }) => safeReplies(after).length,
  markedReplies: ({ after, marked }) => whiteMovesAmong(after, marked),
  markedIsQuiet: ({ after, marked: [square] }) => isQuietForWhite(after, square),
  threatens: ({ after }) => names(legalMoves(after, 'black').filter(isCorner)),
  whiteWedges: ({ after }) => whiteWedges(after),
  blackFives: ({ after }) => edgeCount(after, 'eebbbbbe'),
  blackSixes: ({ after }) => edgeCount(after, 'ebbbbbbe') / 2,
  whiteAmongMarked: ({ after, marked }) => whiteAmong(after, marked),

  // The sequel that the player is shown.
  sequel: ({ sequel }) => names(sequel.map(({ square }) => square)),
  sequelSides: ({ sequel }) => sequel.map(({ side }) => side).join(' '),
  reply: ({ sequel: [reply] }) => reply.side === 'white' && squareName(reply.square),
  replyFlips: ({ sequel: [reply] }) => reply.flips.length,
  replyIsNew: (outcome) => newReplies(outcome).includes(outcome.sequel[0].square),
  replyRetakesDiagonal: ({ flips, sequel: [reply] }) =>
    flips.some((flip) => LONG_DIAGONAL.includes(flip) && reply.flips.includes(flip)),
  flippedBack: ({ square, sequel: [reply] }) => reply.flips.includes(square),
  blackWedges: ({ sequel }) => sequel.some((turn) => turn.side === 'black' && wedges(turn)),
  replyIsWedge: ({ sequel: [reply] }) => reply?.side === 'white' && wedges(reply),
  replyIsCorner: ({ sequel: [reply] }) => reply?.side === 'white' && isCorner(reply.square),
  lastMover: ({ sequel, end }) => isOver(end) && sequel.at(-1)!.side,
  blackTakesCorner: (outcome) => takesCorner(outcome, 'black'),
  whiteTakesCorner: (outcome) => takesCorner(outcome, 'white'),
  cornerOnOfferAtEnd: ({ end }) => legalMoves(end, 'black').some(isCorner),
  xSquaresFlippedByWhite: ({ sequel }) => names(sequel.filter(({ side }) => side === 'white').flatMap(flippedXSquares)),
  newMovesAtEnd: ({ after, end }) =>
    legalMoves(end, 'black').filter((move) => !legalMoves(after, 'black').includes(move)).length,
  markedAtEnd: ({ end, marked }) => cellsAt(end, marked),
  markedClosedBy: (outcome) => closerOf(outcome, outcome.marked),
  gapsClosedByWhite: (outcome) =>
    findRegions(outcome.before).filter((gap) => closerOf(outcome, gap) === 'white').length,
  /** A result counts only if both sides played perfectly to reach it. */
  result: ({ after, end }) => isOver(end) && valueForBlack(end) === valueForBlack(after) && score(end),
};
