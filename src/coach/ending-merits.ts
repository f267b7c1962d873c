import { replay } from '../game/line.ts';
import { outcomeAt } from '../game/outcome.ts';
import {
  discCount,
  emptyCount,
  finalMargin,
  isOver,
  legalMoves,
  play,
  type Position,
  type Side,
} from '../rules/position.ts';
import { stableDiscs } from '../rules/safe-discs.ts';
import { isCorner, type Square } from '../rules/square.ts';
import type { Choice } from './choices.ts';
import type { MeritFinder } from './merit.ts';
import { findRegions } from './shapes.ts';

// What a move does as the board fills up.

/** A player can count out this many empty squares. */
const COUNTED_FROM = 4;
/** With more empty squares than this, who moves last in a region matters little. */
const REGIONS_FROM = 20;

export const winsAtOnce: MeritFinder = ({ after, mover }) => outcomeAt(after)?.winner === mover && {};

/** Best play to the end, by looking at everything. */
function countOut(position: Position): { moves: Square[]; end: Position } {
  if (isOver(position)) return { moves: [], end: position };
  const margin = ({ end }: { end: Position }): number => finalMargin(end, position.turn);
  return legalMoves(position)
    .map((square) => {
      const { moves, end } = countOut(play(position, square));
      return { moves: [square, ...moves], end };
    })
    .reduce((best, line) => (margin(line) > margin(best) ? line : best));
}

const discsAtEnd = (after: Position, side: Side): number => discCount(countOut(after).end, side);

export const counted: MeritFinder = ({ position, after, mover, others }) => {
  if (emptyCount(position) > COUNTED_FROM) return undefined;
  const count = discsAtEnd(after, mover);
  const most = Math.max(...others.map((choice) => discsAtEnd(choice.after, mover)));
  const line = replay({ start: after, moves: countOut(after).moves });
  const theirs = line.filter(({ side }) => side !== mover);
  const spare = others.find(
    (choice) =>
      choice.square === line.at(-1)?.square &&
      discsAtEnd(choice.after, mover) < count &&
      theirs.length > 0 &&
      theirs.every(({ before }) => !legalMoves(before).includes(choice.square)),
  )?.square;
  const steps = line.map(({ before, square, side }) => ({
    square,
    isOwn: side === mover,
    isForced: legalMoves(before).length === 1,
  }));
  return count >= most && { steps, spare, count, others: { count: most, isAll: true } };
};

/** The move wins more discs for good than any other. */
export const safeDiscs: MeritFinder = (choices) => {
  const { mover } = choices;
  const won = ({ after, flips, square }: Choice): Square[] =>
    stableDiscs(after, mover).filter((disc) => disc === square || flips.includes(disc));
  const squares = won(choices);
  return squares.length >= 3 && choices.others.every((choice) => won(choice).length < squares.length) && { squares };
};

const regionOf = (position: Position, square: Square): Square[] =>
  findRegions(position).find((region) => region.includes(square))!;

/** The move fills a hole that the other side could fill too. */
export const fillsHole: MeritFinder = ({ position, square, threats }) =>
  emptyCount(position) <= REGIONS_FROM && regionOf(position, square).length === 1 && threats.includes(square) && {};

/** The move leaves a pair of squares, and whichever the other side takes, the mover can take the last. They come in that order. */
export const lastInRegion: MeritFinder = ({ position, square, after, replies, mover }) => {
  const squares = regionOf(position, square).filter((empty) => empty !== square);
  const entries = replies.filter((reply) => squares.includes(reply));
  const isAnswered = (reply: Square): boolean =>
    legalMoves(play(after, reply), mover).some((move) => squares.includes(move));
  const first = entries.find(isCorner) ?? entries[0];
  return (
    emptyCount(position) <= REGIONS_FROM &&
    squares.length === 2 &&
    entries.length > 0 &&
    entries.every(isAnswered) && { squares: [first, ...squares.filter((last) => last !== first)] }
  );
};
