import type { Turn } from '../../game/line.ts';
import { cellAt, flipsOf, legalMoves, play, type Position, type Side } from '../../rules/position.ts';
import { columnOf, CORNERS, distance, isCorner, isEdge, rowOf, type Square } from '../../rules/square.ts';
import { whenPlayed, type Comparison } from '../comparison.ts';
import { cornerOfXSquare, DIAGONALS, EDGES, emptyCornerBeside, isEmpty, ownedDiagonal } from '../shapes.ts';
import { replyIn, type Cause, type Cure, type Finder, type Point } from './cause.ts';

// Corners that are given away, and corners that are missed.

export const openCorners = (position: Position, side: Side): Square[] => legalMoves(position, side).filter(isCorner);

/** The line along which a side can play a square: the one across a `wanted` disc if there is one, or else the longest. */
export function lineTo(
  position: Position,
  side: Side,
  to: Square,
  wanted: readonly Square[] = [],
): { arrow: { from: Square; to: Square; side: Side }; across: Square[] } {
  const flips = flipsOf({ ...position, turn: side }, to);
  const stepTo = (disc: Square): number =>
    8 * Math.sign(rowOf(disc) - rowOf(to)) + Math.sign(columnOf(disc) - columnOf(to));
  const furthest = [...flips].sort((a, b) => distance(b, to) - distance(a, to))[0];
  const step = stepTo(wanted.find((disc) => flips.includes(disc)) ?? furthest);
  const across = flips.filter((disc) => stepTo(disc) === step);
  return { arrow: { from: to + step * (across.length + 1), to, side }, across };
}

const takes = (line: readonly Turn[], side: Side, corner: Square): boolean => whenPlayed(line, side, corner) >= 0;

/** What the better move does about a corner that the worse one loses. */
function cureFor({ better, other }: Comparison, corner: Square, isNow: boolean): Point<Cure> {
  if (isCorner(better[0].square)) return { name: 'other-corner' };
  const isClosed = !openCorners(better[0].after, other).includes(corner);
  const name = isClosed && (isNow || takes(better, other, corner)) ? 'corner-closed' : 'corner-kept';
  return { name, corner, figure: { roles: { denied: [corner] } } };
}

const fallOf = (comparison: Comparison, corner: Square): Cause['event'] => {
  const index = whenPlayed(comparison.worse, comparison.other, corner);
  return index < 0 ? undefined : { line: 'worse', index };
};

/** The other side can take a corner after the worse move, and not after the better. */
export const givesCorner: Finder = (comparison) => {
  const { position, worse, better, other } = comparison;
  const [{ square, flips, after }] = worse;
  const given = openCorners(after, other).filter(
    (corner) => corner !== better[0].square && !openCorners(better[0].after, other).includes(corner),
  );
  const fresh = given.filter((one) => !openCorners(position, other).includes(one));
  const falling = given.filter((one) => takes(worse, other, one));
  const corner = fresh.find((one) => falling.includes(one)) ?? fresh.at(0) ?? falling.at(0);
  if (corner === undefined) return undefined;
  const { arrow, across } = lineTo(after, other, corner, [square, ...flips]);
  const shared = { horizon: 1, event: fallOf(comparison, corner), better: cureFor(comparison, corner, true) };
  const figure = { roles: { threat: [corner] }, arrows: [arrow] };
  if (openCorners(position, other).includes(corner))
    return { ...shared, kind: 'corner-lost', harm: { name: 'corner-left', corner, figure } };
  const kind = emptyCornerBeside(position, square) === corner ? 'beside-corner' : 'opens-corner';
  if (across.includes(square)) return { ...shared, kind, harm: { name: 'corner-across', corner, figure } };
  const disc = across.find((one) => flips.includes(one))!;
  return { ...shared, kind, harm: { name: 'corner-flipped', corner, square: disc, figure } };
};

export const passesOverCorner: Finder = ({ worse, better: [{ square }], mover, other }) => {
  if (!isCorner(square) || (isCorner(worse[0].square) && !takes(worse, other, square))) return undefined;
  const [{ after }] = worse;
  const arrows = openCorners(after, mover).includes(square) ? [lineTo(after, mover, square).arrow] : [];
  return { kind: 'takes-corner', horizon: 0, missed: { arrows }, better: { name: 'corner' } };
};

/** The mover does not take the corner one move later either. */
export const missesCorner: Finder = (comparison) => {
  const { worse, better, mover } = comparison;
  return !takes(worse.slice(0, 3), mover, better[0].square) && passesOverCorner(comparison);
};

/** The corners that a move's side can take now, and still can after any reply. */
const cornersForced = ({ after, side }: Turn): Square[] =>
  openCorners(after, side).filter(
    (corner) =>
      after.turn !== side && legalMoves(after).every((reply) => openCorners(play(after, reply), side).includes(corner)),
  );

export const missesForcedCorner: Finder = ({ position, worse: [worse], better: [better], mover }) => {
  const anyway = [position, worse.after].flatMap((at) => openCorners(at, mover));
  const corner = cornersForced(better).find((one) => !anyway.includes(one));
  if (corner === undefined) return undefined;
  const figure = { roles: { prize: [corner] }, arrows: [lineTo(better.after, mover, corner).arrow] };
  return {
    kind: 'corner-won',
    horizon: 1,
    missed: { roles: { concerned: [corner] } },
    better: { name: 'corner-forced', corner, figure },
  };
};

/** Whether a corner stays open to a side, from the move at `index` until the side takes it. */
function staysOpen(line: readonly Turn[], side: Side, corner: Square, index: number): boolean {
  const taken = whenPlayed(line, side, corner);
  return taken > index && line.slice(index, taken).every(({ after }) => openCorners(after, side).includes(corner));
}

/** The worse move takes a corner that only the mover can take, and that the better move does not give up to the other side. */
export const spendsCorner: Finder = ({ position, worse: [worse, ...rest], better, mover, other }) => {
  const [corner, [{ square, after }]] = [worse.square, better];
  if (!isCorner(corner) || isCorner(square)) return undefined;
  const isOwn = [position, after].every((at) => !openCorners(at, other).includes(corner));
  const isShared = legalMoves(worse.after, other).includes(square);
  const waits = cornersForced(better[0]).includes(corner) || staysOpen(better, mover, corner, 0);
  // A corner that may not last is left only for a square that the other side takes at once.
  const isUrgent = replyIn([worse, ...rest])?.square === square && !takes(better, other, corner);
  if (!isOwn || !(waits || isUrgent)) return undefined;
  const figure = waits
    ? { roles: { prize: [corner] }, arrows: [lineTo(after, mover, corner).arrow] }
    : { roles: { denied: [corner] } };
  return {
    kind: 'tempo',
    horizon: 0,
    harm: { name: 'corner-spent', figure: { arrows: isShared ? [lineTo(worse.after, other, square).arrow] : [] } },
    better: { name: isShared ? 'shared-first' : 'corner-waits', corner, figure },
  };
};

/** The same, where the other side's best reply to the corner is the better move's square. */
export const spendsCornerFirst: Finder = (comparison) =>
  replyIn(comparison.worse)?.square === comparison.better[0].square && spendsCorner(comparison);

/** The reply opens a line to a corner, which then falls. */
export const letsAim: Finder = (comparison) => {
  const { position, worse, better, other } = comparison;
  const reply = replyIn(worse);
  const isLost = (corner: Square): boolean =>
    staysOpen(worse, other, corner, 1) &&
    !openCorners(worse[0].after, other).includes(corner) &&
    !takes(better, other, corner);
  const corner = CORNERS.find(isLost);
  if (!reply || corner === undefined) return undefined;
  const { square } = worse[0];
  const figure = { roles: { threat: [corner] }, arrows: [lineTo(reply.after, other, corner, [square]).arrow] };
  const isBeside = emptyCornerBeside(position, square) === corner;
  return {
    kind: isBeside ? 'beside-corner' : 'corner-lost',
    horizon: 2,
    event: fallOf(comparison, corner),
    harm: { name: isBeside ? 'beside-aimed' : 'corner-aimed', corner, reply: reply.square, figure },
    better: cureFor(comparison, corner, false),
  };
};

/** The first square on the diagonal from a corner that is not the mover's. */
function endOfRun({ after, side }: Turn, corner: Square): Square {
  const diagonal = DIAGONALS.find(([first]) => first === corner)!;
  return diagonal.slice(1).find((square) => cellAt(after, square) !== side) ?? diagonal[7];
}

/** The X-square is a weakness from the start. In the midgame its corner need not fall within the line. */
export const playsXSquare: Finder = (comparison) => {
  const { position, worse, better, mover, other, isEndgame } = comparison;
  const corner = cornerOfXSquare(position, worse[0].square);
  if (corner === undefined || takes(worse, mover, corner) || openCorners(worse[0].after, other).includes(corner))
    return undefined;
  const event = fallOf(comparison, corner);
  const isLost = event && !takes(better, other, corner);
  const isNeedless =
    !isEndgame &&
    emptyCornerBeside(position, better[0].square) !== corner &&
    cornerOfXSquare(position, better[0].square) === undefined;
  if (!isLost && !isNeedless) return undefined;
  const roles = { concerned: [corner] };
  const arrows = [{ from: endOfRun(worse[0], corner), to: corner, side: other }];
  return {
    kind: 'beside-corner',
    horizon: 1,
    event,
    harm: { name: 'x-square', corner, figure: { roles, arrows } },
    better: isNeedless ? { name: 'clear', corner, figure: { roles } } : cureFor(comparison, corner, false),
  };
};

/** The move is next to a corner that falls later. On an edge, that is its fault only if the corner is taken across it. */
export const losesCornerBeside: Finder = (comparison) => {
  const { position, worse, better, other } = comparison;
  const [{ square }] = worse;
  const corner = emptyCornerBeside(position, square);
  const event = corner === undefined ? undefined : fallOf(comparison, corner);
  if (corner === undefined || !event || takes(better, other, corner)) return undefined;
  return (
    (worse[event.index].flips.includes(square) || !isEdge(square)) && {
      kind: 'beside-corner',
      horizon: event.index,
      event,
      harm: { name: 'corner-beside', corner, figure: { roles: { threat: [corner] } } },
      better: cureFor(comparison, corner, false),
    }
  );
};

/** An edge disc next to an empty corner, with room beyond it to be attacked from. */
export const playsCSquare: Finder = ({ position, worse, better, mover, other, isEndgame }) => {
  const [{ square, after }] = worse;
  const corner = emptyCornerBeside(position, square);
  const edge = EDGES.find(([first, second]) => first === corner && second === square);
  if (!edge || isEndgame || emptyCornerBeside(position, better[0].square) !== undefined) return undefined;
  const from = edge.slice(1, 6).find((one) => cellAt(after, one) !== mover);
  if (from === undefined || !isEmpty(after, from) || takes(worse, mover, edge[0])) return undefined;
  const roles = { concerned: [edge[0]] };
  return {
    kind: 'beside-corner',
    horizon: 1,
    harm: {
      name: 'c-square',
      corner,
      square: from,
      figure: { roles: { concerned: [edge[0], from] }, arrows: [{ from, to: edge[0], side: other }] },
    },
    better: { name: 'clear', corner, figure: { roles } },
  };
};

/** The first rule of thumb, for when nothing sharper fits. It does not hold in the endgame. */
export const touchesCorner: Finder = ({ position, worse, better, mover, isEndgame }) => {
  const corner = emptyCornerBeside(position, worse[0].square);
  if (corner === undefined || isEndgame || takes(worse, mover, corner)) return undefined;
  const figure = { roles: { concerned: [corner] } };
  return (
    !isCorner(better[0].square) &&
    emptyCornerBeside(position, better[0].square) === undefined && {
      kind: 'beside-corner',
      horizon: 1,
      harm: { name: 'touches-corner', corner, figure },
      better: { name: 'clear', corner, figure },
    }
  );
};

/** The better move opens a line to a corner, which the mover then takes. */
export const missesAim: Finder = (comparison) => {
  const { position, worse, better, mover, other } = comparison;
  const [{ after }] = better;
  const corner = CORNERS.find(
    (one) =>
      staysOpen(better, mover, one, 0) && !openCorners(position, mover).includes(one) && !takes(worse, mover, one),
  );
  if (corner === undefined) return undefined;
  const isCut = ownedDiagonal(position, other, corner) && !ownedDiagonal(after, other, corner);
  const roles = { prize: [corner] };
  return {
    kind: isCut ? 'cuts-diagonal' : 'corner-won',
    horizon: 1,
    event: { line: 'better', index: whenPlayed(better, mover, corner) },
    missed: { roles: { concerned: [corner] } },
    better: { name: 'corner-soon', corner, figure: { roles, arrows: [lineTo(after, mover, corner).arrow] } },
  };
};

/** The other side's best reply to the better move opens a corner, which the mover takes. */
export const missesCornerNext: Finder = ({ worse, better, mover }) => {
  const [reply, taking] = [replyIn(better), better.at(2)];
  if (!reply || taking?.side !== mover || !isCorner(taking.square) || takes(worse, mover, taking.square))
    return undefined;
  const corner = taking.square;
  const figure = { roles: { prize: [corner] }, arrows: [lineTo(reply.after, mover, corner).arrow] };
  return {
    kind: 'corner-won',
    horizon: 2,
    event: { line: 'better', index: 2 },
    missed: { roles: { concerned: [corner] } },
    better: { name: 'corner-next', corner, reply: reply.square, figure },
  };
};

/** Beyond this many moves, a line is too unsure to lay a corner at its first move's door. */
const FURTHEST = 9;

/** A corner that a side takes in one line, and nowhere in the other. */
const cornerOnlyIn = (line: readonly Turn[], rival: readonly Turn[], side: Side): number =>
  line
    .slice(0, FURTHEST)
    .findIndex((turn) => turn.side === side && isCorner(turn.square) && !takes(rival, side, turn.square));

const cornersUp = (line: readonly Turn[], side: Side): number =>
  line.filter(({ square }) => isCorner(square)).reduce((sum, turn) => sum + (turn.side === side ? 1 : -1), 0);

/** A corner changes hands further on, and none comes back for it. */
export const cornerLater: Finder = (comparison) => {
  const { worse, better, mover, other } = comparison;
  if (cornersUp(worse, mover) >= cornersUp(better, mover)) return undefined;
  const [lost, won] = [cornerOnlyIn(worse, better, other), cornerOnlyIn(better, worse, mover)];
  if (lost > 1 && (won < 3 || lost <= won)) {
    const corner = worse[lost].square;
    return {
      kind: 'corner-lost',
      horizon: lost,
      event: { line: 'worse', index: lost },
      harm: { name: 'corner-falls', corner, figure: { roles: { threat: [corner] } } },
      better: cureFor(comparison, corner, false),
    };
  }
  if (won < 3) return undefined;
  const corner = better[won].square;
  return (
    corner !== worse[0].square && {
      kind: 'corner-won',
      horizon: won,
      event: { line: 'better', index: won },
      missed: { roles: { concerned: [corner] } },
      better: { name: 'corner-later', corner, figure: { roles: { prize: [corner] } } },
    }
  );
};
