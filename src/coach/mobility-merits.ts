import { emptyCount, flipsOf, isOver, legalMoves, play, type Position, type Side } from '../rules/position.ts';
import { columnOf, isEdge, neighboursOf, rowOf, type Square } from '../rules/square.ts';
import type { Choice, Choices } from './choices.ts';
import { lineTo } from './faults/corners.ts';
import { greediest, holdsForMost, setAgainst, type MeritFinder } from './merit.ts';
import { emptyCornerBeside, findWalls, isEmpty, isExposed, safeMoves } from './shapes.ts';

// What a move does to the moves that each side has.

/** No more moves than this are few. */
const FEW = 4;
/** More than this many numbers on the board are not taken in. */
const COUNTABLE = 6;
/** A sentence names no more squares than this. */
const NAMEABLE = 3;
/** So many discs in a row look like a wall. */
const WALL = 4;
/** The opening lasts while this many squares are empty. */
const OPENING_FROM = 46;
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

/** Of several discs that it flips, just one touches an empty square. Most moves flip more such discs. */
export const nearlyQuiet: MeritFinder = (choices) => {
  const outside = ({ after, flips }: Choice): Square[] => flips.filter((disc) => isExposed(after, disc));
  const [disc, ...more] = outside(choices);
  const isLeast = more.length === 0 && holdsForMost(choices.others, (choice) => outside(choice).length > 1);
  return disc !== undefined && choices.flips.length > 1 && isLeast && keepsRepliesDown(choices) && { disc };
};

/** The one of `discs` on which most of a side's `moves` depend, with those moves. */
function anchorOf(
  position: Position,
  side: Side,
  discs: readonly Square[],
  moves: readonly Square[],
): { disc: Square; squares: Square[] } {
  const needs = (move: Square, disc: Square): boolean => {
    const { arrow, across } = lineTo(position, side, move);
    return arrow.from === disc && across.length === flipsOf({ ...position, turn: side }, move).length;
  };
  return discs
    .map((disc) => ({ disc, squares: moves.filter((move) => needs(move, disc)).slice(0, NAMEABLE) }))
    .reduce((most, anchor) => (anchor.squares.length > most.squares.length ? anchor : most));
}

/** It flips a disc that the other side needs for two moves or more. Those beside an empty corner are better left to that side. */
export const takesMovesAway: MeritFinder = (choices) => {
  const { position, square, other, flips, threats, replies } = choices;
  const lost = safeMoves(position, other).filter((move) => move !== square && !replies.includes(move));
  const anchor = anchorOf(position, other, flips, lost);
  const isGain =
    replies.length < threats.length && choices.others.some((choice) => choice.replies.length > replies.length);
  return anchor.squares.length >= 2 && isGain && keepsRepliesDown(choices) && anchor;
};

/** It gives the mover a move away from the corners that the other side cannot play, and more moves than most do. */
export const gainsMoves: MeritFinder = ({ position, after, mover, others, replies }) => {
  const [had, has] = [legalMoves(position), safeMoves(after, mover)];
  const spare = has.find((move) => !had.includes(move) && !replies.includes(move));
  const isAhead = holdsForMost(others, (choice) => safeMoves(choice.after, mover).length < has.length);
  return spare !== undefined && has.length >= safeMoves(position, mover).length && isAhead && { squares: [spare] };
};

/** The other side could play the square too, and no safe move of that side would leave the mover fewer moves. */
export const takesFirst: MeritFinder = ({ position, square, mover, other }) => {
  const wanted = safeMoves(position, other);
  const leaves = (move: Square): number => legalMoves(play({ ...position, turn: other }, move), mover).length;
  if (!wanted.includes(square)) return undefined;
  const margins = wanted.map((move) => leaves(move) - leaves(square));
  return Math.min(...margins) === 0 && Math.max(...margins) > 0 && {};
};

/** It flips no disc of a wall. Several moves do, and each of them opens a move beside it. */
export const keepsWall: MeritFinder = (choices) => {
  const isKept = (wall: Square[]): boolean => {
    const breaks = ({ flips }: Choice): boolean => flips.some((disc) => wall.includes(disc));
    const opens = ({ opened }: Choice): boolean => opened.flatMap(neighboursOf).some((near) => wall.includes(near));
    const breaking = choices.others.filter(breaks);
    return !breaks(choices) && !opens(choices) && breaking.length >= 2 && breaking.every(opens);
  };
  const squares = findWalls(choices.position, choices.other, WALL).find(isKept);
  return squares && keepsRepliesDown(choices) && { squares };
};

/** The move's square has few empty neighbours, and fewer than those of most moves. No reply flips it. */
export const tuckedIn: MeritFinder = ({ position, square, others, after, replies }) => {
  if (replies.some((reply) => flipsOf(after, reply).includes(square))) return undefined;
  const around = (move: Square): Square[] => neighboursOf(move).filter((near) => isEmpty(position, near));
  const squares = around(square);
  const isSnug = holdsForMost(others, (choice) => around(choice.square).length > squares.length);
  return squares.length <= (isEdge(square) ? 1 : 3) && isSnug && { squares };
};

/** Two thirds of all the moves flip more. */
export const flipsFew: MeritFinder = (choices) => {
  const { position, flips, others } = choices;
  const isEarly = emptyCount(position) >= FEW_DISCS_FROM;
  const greedier = others.filter((choice) => choice.flips.length > flips.length);
  const isFewest = flips.length <= 2 && 3 * greedier.length >= 2 * (others.length + 1);
  return isEarly && isFewest && keepsRepliesDown(choices) && { squares: flips };
};

export const flipsOne: MeritFinder = ({ position, flips, others }) =>
  emptyCount(position) >= FEW_DISCS_FROM &&
  flips.length === 1 &&
  others.some((choice) => choice.flips.length > 1) && { squares: flips };

/** The move that flips most leaves the other side more moves than this one does. */
export const resistsGreed: MeritFinder = (choices) => {
  const { position, flips, replies } = choices;
  const rival = greediest(choices);
  if (!rival || emptyCount(position) < FEW_DISCS_FROM || rival.replies.length <= replies.length) return undefined;
  return { squares: flips, rival: rival.square, others: { count: rival.flips.length, isAll: false } };
};

const isCentral = (square: Square): boolean => [columnOf(square), rowOf(square)].every((at) => at >= 2 && at <= 5);

/** The four first moves are all alike. */
const AT_START = 60;

export const staysCentral: MeritFinder = ({ position, square }) =>
  emptyCount(position) >= OPENING_FROM && emptyCount(position) < AT_START && isCentral(square) && {};
