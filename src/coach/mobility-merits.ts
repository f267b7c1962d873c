import { emptyCount, isOver, legalMoves } from '../rules/position.ts';
import { columnOf, isEdge, neighboursOf, rowOf, type Square } from '../rules/square.ts';
import type { Choice, Choices } from './choices.ts';
import { holdsForMost, setAgainst, type MeritFinder } from './merit.ts';
import { emptyCornerBeside, isEmpty, isExposed, safeMoves } from './shapes.ts';

// What a move does to the moves that each side has.

/** No more moves than this are few. */
const FEW = 5;
/** More than this many numbers on the board are not taken in. */
const COUNTABLE = 8;
/** A sentence names no more squares than this. */
const NAMEABLE = 4;
/** The opening lasts while this many squares are empty. */
const OPENING_FROM = 50;
/** It pays to have few discs while this many squares are empty. */
const FEW_DISCS_FROM = 28;

const countReplies = ({ replies }: Choice): number => replies.length;

/** A rule of thumb is not the point of a move that gives the other side more moves than most do. */
const keepsRepliesDown = ({ others, replies }: Choices): boolean =>
  !holdsForMost(others, (choice) => choice.replies.length < replies.length);

export const forcesPass: MeritFinder = ({ replies, after }) => replies.length === 0 && !isOver(after) && {};

export const fewMoves: MeritFinder = (choices) => {
  const { replies } = choices;
  const others = setAgainst(choices, countReplies, replies.length <= 3 ? 1 : 2);
  return replies.length > 0 && replies.length <= FEW && others && { squares: replies, others };
};

export const fewerMoves: MeritFinder = (choices) => {
  const { replies } = choices;
  const others = setAgainst(choices, countReplies, 2);
  return replies.length > 0 && replies.length <= COUNTABLE && others && { squares: replies, others };
};

/** Every reply is beside an empty corner, which is not so after most moves. */
export const onlyRiskyReplies: MeritFinder = (choices) => {
  const hasSafeReply = ({ after, replies }: Choice): boolean =>
    replies.some((reply) => emptyCornerBeside(after, reply) === undefined);
  const { replies, others } = choices;
  return replies.length > 0 && !hasSafeReply(choices) && holdsForMost(others, hasSafeReply) && { squares: replies };
};

const flipsOutside = ({ after, flips }: Choice): boolean => flips.some((disc) => isExposed(after, disc));

export const quiet: MeritFinder = (choices) =>
  !flipsOutside(choices) && holdsForMost(choices.others, flipsOutside) && { squares: choices.flips };

export const opensNothing: MeritFinder = ({ opened, replies, others }) =>
  opened.length === 0 && replies.length > 0 && holdsForMost(others, (choice) => choice.opened.length > 0) && {};

export const opensLittle: MeritFinder = (choices) => {
  const { opened } = choices;
  const others = setAgainst(choices, (choice) => choice.opened.length, 1);
  return opened.length > 0 && opened.length <= 3 && others && { squares: opened, others };
};

/** The other side loses moves that it has now. */
export const takesMovesAway: MeritFinder = (choices) => {
  const { square, threats, replies } = choices;
  const squares = threats.filter((move) => move !== square && !replies.includes(move));
  const isNameable = squares.length >= 2 && squares.length <= NAMEABLE;
  return isNameable && replies.length < threats.length && setAgainst(choices, countReplies, 1) && { squares };
};

/** The mover gets new moves away from the corners, and has more of those than after most moves. */
export const gainsMoves: MeritFinder = (choices) => {
  const { position, after, mover, others } = choices;
  const [had, has] = [legalMoves(position), safeMoves(after, mover)];
  const squares = has.filter((move) => !had.includes(move));
  const isAhead = holdsForMost(others, (choice) => safeMoves(choice.after, mover).length < has.length);
  return squares.length >= 2 && has.length >= safeMoves(position, mover).length && isAhead && { squares };
};

/** The move's square has few empty neighbours, and fewer than those of most moves. */
export const tuckedIn: MeritFinder = ({ position, square, others }) => {
  const around = (move: Square): Square[] => neighboursOf(move).filter((near) => isEmpty(position, near));
  const squares = around(square);
  const isSnug = holdsForMost(others, (choice) => around(choice.square).length > squares.length);
  return !isEdge(square) && squares.length <= 3 && isSnug && { squares };
};

export const flipsFew: MeritFinder = (choices) => {
  const { position, flips, others } = choices;
  const isEarly = emptyCount(position) >= FEW_DISCS_FROM;
  const isFewest = flips.length === 1 && holdsForMost(others, (choice) => choice.flips.length > 1);
  return isEarly && isFewest && keepsRepliesDown(choices) && { squares: flips };
};

const isCentral = (square: Square): boolean => [columnOf(square), rowOf(square)].every((at) => at >= 2 && at <= 5);

export const staysCentral: MeritFinder = ({ position, square, others }) =>
  emptyCount(position) >= OPENING_FROM && isCentral(square) && others.some((choice) => !isCentral(choice.square)) && {};
