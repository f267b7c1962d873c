import { replay, type Turn } from '../../game/line.ts';
import {
  cellAt,
  emptyCount,
  flipsOf,
  isOver,
  legalMoves,
  makePosition,
  opposite,
  type Position,
  type Side,
} from '../../rules/position.ts';
import { stableDiscs } from '../../rules/safe-discs.ts';
import { distance, isCorner, isEdge, neighboursOf, SQUARES, type Square } from '../../rules/square.ts';
import { whenPlayed } from '../comparison.ts';
import type { Count } from '../figure.ts';
import { findWalls, isEmpty, isExposed, safeMoves } from '../shapes.ts';
import { replyIn, type Finder, type Marks } from './cause.ts';
import { lineTo } from './corners.ts';
import { cureOfReply } from './edges.ts';

// Who has moves to choose from.

/** Whether one count is so far above another that it can be the point: by `gap`, and by `ratio` times. */
const isFarMore = (more: readonly Square[], fewer: readonly Square[], gap: number, ratio: number): boolean =>
  more.length >= fewer.length + gap && more.length >= ratio * fewer.length;

const movesOf = (side: Side, squares: readonly Square[]): { count: Count } => ({
  count: { of: 'moves', side, squares },
});

/** The other side's moves that this one opens. */
function openedBy({ before, after, side }: Turn): Square[] {
  const open = legalMoves(before, opposite(side));
  return legalMoves(after, opposite(side)).filter((square) => !open.includes(square));
}

const outerFlips = ({ after, flips }: Turn): Square[] => flips.filter((disc) => isExposed(after, disc));

const longest = (walls: readonly Square[][]): Square[] | undefined => [...walls].sort((a, b) => b.length - a.length)[0];

const wallBrokenBy = ({ before, side, flips }: Turn): Square[] | undefined =>
  longest(findWalls(before, opposite(side), 4).filter((wall) => wall.some((disc) => flips.includes(disc))));

function wallBuiltBy({ after, side, flips, square }: Turn): Square[] | undefined {
  const isNew = (disc: Square): boolean => disc === square || flips.includes(disc);
  return longest(findWalls(after, side, 4).filter((wall) => wall.filter(isNew).length > 2));
}

const forcesPass = ({ side, after }: Turn): boolean => after.turn === side && !isOver(after);

export const missesPass: Finder = ({ worse: [worse], better: [better] }) =>
  forcesPass(better) && !forcesPass(worse) && { kind: 'pass', horizon: 1, better: { name: 'pass' } };

/** The better move leaves the other side only moves next to an empty corner. */
export const leavesSpareMoves: Finder = ({ worse: [worse], better: [better], other }) => {
  const [spare, risky] = [safeMoves(worse.after, other), legalMoves(better.after, other)];
  return (
    spare.length > 0 &&
    risky.length > 0 &&
    !legalMoves(worse.after, other).some(isCorner) &&
    safeMoves(better.after, other).length === 0 && {
      kind: 'out-of-moves',
      horizon: 1,
      harm: { name: 'spare-moves', figure: movesOf(other, spare) },
      better: { name: 'only-risky', figure: movesOf(other, risky) },
    }
  );
};

/** More arrows than this hide the board. */
const MOST_ARROWS = 2;

/** The other side's shortest lines to some squares. Those across a disc that the move has flipped come first. */
function linesOpened({ after, side, square, flips }: Turn, squares: readonly Square[]): Marks['arrows'] {
  const lines = squares.map((to) => lineTo(after, opposite(side), to, [...flips, square]));
  const rank = ({ across }: (typeof lines)[number]): number =>
    across.length + (across.some((disc) => flips.includes(disc)) ? 0 : 8);
  return lines
    .sort((a, b) => rank(a) - rank(b))
    .slice(0, MOST_ARROWS)
    .map(({ arrow }) => arrow);
}

/** The new moves must show in the total too, or the move has closed as many as it opened. */
export const opensMoves =
  (gap: number, ratio: number): Finder =>
  ({ worse: [worse], better: [better], other }) => {
    const [opened, instead] = [worse, better].map(openedBy);
    const [all, fewer] = [worse, better].map(({ after }) => legalMoves(after, other));
    if (!isFarMore(opened, instead, gap, ratio) || !isFarMore(all, fewer, gap, 1)) return undefined;
    const wall = wallBrokenBy(better) ? undefined : wallBrokenBy(worse);
    const figure = {
      roles: { concerned: wall?.filter((disc) => !worse.flips.includes(disc)) },
      arrows: linesOpened(worse, opened),
      ...movesOf(other, opened),
    };
    return {
      kind: wall ? 'breaks-wall' : instead.length === 0 && isEdge(better.square) ? 'tempo' : 'few-moves',
      horizon: 1,
      harm: { name: wall ? 'wall-broken' : 'new-moves', figure },
      better: { name: 'fewer-new', figure: movesOf(other, instead) },
    };
  };

/** The other side's moves that this one ends, by flipping the discs that they start from. */
function closedBy({ before, after, side, square }: Turn): Square[] {
  const open = legalMoves(after, opposite(side));
  return legalMoves(before, opposite(side)).filter((move) => move !== square && !open.includes(move));
}

/** Whether a side could play none of some squares without one of its discs. */
function isKeyTo(position: Position, side: Side, disc: Square, squares: readonly Square[]): boolean {
  const cells = SQUARES.map((square) => (square === disc ? 'empty' : cellAt(position, square)));
  return !legalMoves(makePosition(cells, side), side).some((move) => squares.includes(move));
}

/** To block one move among many teaches nothing. */
const LEAST_BLOCKED = 2;

export const missesTakingAway =
  (gap: number): Finder =>
  ({ worse: [worse], better: [better], other }) => {
    const [all, fewer] = [worse, better].map(({ after }) => legalMoves(after, other));
    const squares = closedBy(better).filter((move) => all.includes(move));
    if (squares.length < LEAST_BLOCKED) return undefined;
    if (!isFarMore(closedBy(better), closedBy(worse), gap, 1) || !isFarMore(all, fewer, gap, 1)) return undefined;
    const arrows = squares
      .map((to) => lineTo(worse.after, other, to, flipsOf({ ...worse.before, turn: other }, to)).arrow)
      .filter(({ from }) => better.flips.includes(from))
      .slice(0, MOST_ARROWS);
    const starts = [...new Set(arrows.map(({ from }) => from))];
    const key = starts.find((disc) => isKeyTo(worse.after, other, disc, squares));
    return (
      arrows.length > 0 && {
        kind: 'few-moves',
        horizon: 1,
        missed: { roles: { concerned: starts }, arrows, ...movesOf(other, squares) },
        better: { name: 'takes-away', square: key, figure: { count: { of: 'squares', squares } } },
      }
    );
  };

/** Nobody counts more moves than this during a game. */
const COUNTABLE = 7;

export const leavesManyMoves: Finder = ({ worse: [worse], better: [better], other }) => {
  const [all, fewer] = [worse, better].map(({ after }) => legalMoves(after, other));
  return (
    fewer.length > 0 &&
    all.length <= COUNTABLE &&
    isFarMore(all, fewer, 2, 1.4) && {
      kind: 'few-moves',
      horizon: 1,
      harm: { name: 'many-moves', figure: { arrows: linesOpened(worse, openedBy(worse)), ...movesOf(other, all) } },
      better: { name: 'fewer-moves', figure: movesOf(other, fewer) },
    }
  );
};

/** With fewer empty squares than this, it is the moves themselves that count, and not the room for more. */
const ROOM_MATTERS_FROM = 15;

/** Whether discs that lie open are a fault of this move. Safe ones give nothing away. */
const doesRoomMatter = ({ before, after, side, square }: Turn): boolean =>
  emptyCount(before) >= ROOM_MATTERS_FROM && !stableDiscs(after, side).includes(square);

export const flipsOuterDiscs: Finder = ({ worse: [worse], better: [better] }) => {
  const [squares, instead] = [worse, better].map(outerFlips);
  if (!doesRoomMatter(worse) || !isFarMore(squares, instead, 2, 2)) return undefined;
  const wall = wallBuiltBy(better) ? undefined : wallBuiltBy(worse);
  return {
    kind: wall ? 'builds-wall' : instead.length === 0 ? 'quiet-move' : 'frontier',
    horizon: 1,
    harm: { name: wall ? 'wall-built' : 'outer-flips', figure: { count: { of: 'discs', squares: wall ?? squares } } },
    better: { name: 'fewer-outer', figure: { count: { of: 'discs', squares: instead } } },
  };
};

/** The empty squares that some discs touch, from which the other side may come to flip them. */
const roomBeside = ({ after }: Turn, discs: readonly Square[]): Square[] =>
  SQUARES.filter((square) => isEmpty(after, square) && discs.some((disc) => distance(disc, square) === 1));

const showRoom = (squares: readonly Square[]): Marks => ({ count: { of: 'squares', squares } });

export const exposesFlips: Finder = ({ worse: [worse], better: [better] }) => {
  const [more, fewer] = [worse, better].map((turn) => roomBeside(turn, turn.flips));
  return (
    doesRoomMatter(worse) &&
    isFarMore(more, fewer, 2, 1.4) && {
      kind: fewer.length === 0 ? 'quiet-move' : 'frontier',
      horizon: 1,
      harm: { name: 'exposed', figure: showRoom(more) },
      better: { name: 'less-exposed', figure: showRoom(fewer) },
    }
  );
};

/** The flips are much alike, but the worse move's own disc stands further out. */
export const sticksOut: Finder = ({ worse: [worse], better: [better] }) => {
  const [more, fewer] = [worse, better].map((turn) => roomBeside(turn, [turn.square, ...turn.flips]));
  return (
    doesRoomMatter(worse) &&
    isFarMore(more, fewer, 2, 1.25) && {
      kind: 'frontier',
      horizon: 1,
      harm: { name: 'sticks-out', figure: showRoom(more) },
      better: { name: 'tucked-in', figure: showRoom(fewer) },
    }
  );
};

/** A square with no more empty neighbours than this is a hole. On an edge, which has fewer neighbours, it is one less. */
const HOLE = 2;

const isHole = ({ before, square }: Turn): boolean =>
  neighboursOf(square).filter((near) => isEmpty(before, near)).length <= HOLE - Number(isEdge(square));

export const missesHole: Finder = ({ worse: [worse], better: [better] }) => {
  const [more, fewer] = [worse, better].map((turn) => roomBeside(turn, [turn.square]));
  return (
    doesRoomMatter(worse) &&
    isHole(better) &&
    isFarMore(more, fewer, 2, 1) && {
      kind: 'frontier',
      horizon: 1,
      harm: { name: 'in-the-open', figure: showRoom(more) },
      better: { name: 'hole', figure: showRoom(fewer) },
    }
  );
};

/** Both sides want the hole that the better move fills, and the other side gets there first. */
export const losesSharedSquare: Finder = (comparison) => {
  const { worse, better, other } = comparison;
  const [{ square }] = better;
  return (
    isHole(better[0]) &&
    replyIn(worse)?.square === square && {
      kind: 'take-first',
      horizon: 2,
      event: { line: 'worse', index: 1 },
      missed: { arrows: [lineTo(worse[0].after, other, square).arrow] },
      better: { name: 'take-first' },
    }
  );
};

/** What the mover has to choose from after each line's reply: nothing, nothing safe, or at most `fewest` moves. */
export const losesOwnMoves =
  (fewest: number): Finder =>
  ({ worse, better, mover }) => {
    const [reply, answer] = [worse, better].map(replyIn);
    if (!reply || !answer || isOver(reply.after)) return undefined;
    const [few, more] = [reply, answer].map(({ after }) => legalMoves(after, mover));
    const safe = safeMoves(answer.after, mover);
    const harm = { reply: reply.square, figure: movesOf(mover, few) };
    const cure = { name: 'more-moves', reply: answer.square, figure: movesOf(mover, more) } as const;
    if (few.length === 0)
      return more.length > 0 && { kind: 'pass', horizon: 2, harm: { ...harm, name: 'must-pass' }, better: cure };
    if (safe.length > 0 && safeMoves(reply.after, mover).length === 0) {
      const instead = { ...cure, name: 'safe-moves', figure: movesOf(mover, safe) } as const;
      return { kind: 'out-of-moves', horizon: 2, harm: { ...harm, name: 'cornered' }, better: instead };
    }
    return (
      few.length <= fewest &&
      isFarMore(more, few, 2, 1.3) && {
        kind: 'few-moves',
        horizon: 2,
        harm: { ...harm, name: 'own-moves' },
        better: cure,
      }
    );
  };

/** The best reply is a quiet move, which the better move prevents or makes flip outer discs. */
export const allowsQuietReply: Finder = (comparison) => {
  const { worse, better, other } = comparison;
  const reply = replyIn(worse);
  if (!reply || outerFlips(reply).length > 0 || isCorner(reply.square) || reply.square === better[0].square)
    return undefined;
  const { square, flips } = reply;
  const figure = { roles: { threat: [square], concerned: flips }, arrows: [lineTo(reply.before, other, square).arrow] };
  const shared = {
    horizon: 1,
    event: { line: 'worse', index: 1 },
    harm: { name: 'quiet-reply', square, figure },
  } as const;
  const cure = cureOfReply(comparison, square);
  if (cure) return { ...shared, kind: 'access', better: cure };
  const squares = outerFlips(replay({ start: better[0].after, moves: [square] })[0]);
  const poisoned = { roles: { threat: [square] }, count: { of: 'discs', squares } } as const;
  return squares.length > 1 && { ...shared, kind: 'poison', better: { name: 'poisons', square, figure: poisoned } };
};

/** The worse move was the mover's alone, and is still there later in the better line. */
export const wastesFreeMove: Finder = (comparison) => {
  const { position, worse, better, mover, other } = comparison;
  const [{ square }] = worse;
  const index = whenPlayed(better, mover, square);
  const isOwn = ({ before }: Turn): boolean => !legalMoves(before, other).includes(square);
  const isFree =
    !isCorner(square) && openedBy(worse[0]).length === 0 && (isEdge(square) || !isExposed(position, square));
  return (
    isFree &&
    index > 2 &&
    better.slice(0, index).every(isOwn) && {
      kind: 'tempo',
      horizon: 0,
      event: { line: 'better', index },
      harm: { name: 'free-move' },
      better: { name: 'saves', square, figure: { roles: { denied: [square] } } },
    }
  );
};
