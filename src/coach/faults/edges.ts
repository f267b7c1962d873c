import { replay, type Turn } from '../../game/line.ts';
import { cellAt, flipsOf, legalMoves, opposite, type Position, type Side } from '../../rules/position.ts';
import { stableDiscs } from '../../rules/safe-discs.ts';
import { distance, isCorner, isEdge, type Square } from '../../rules/square.ts';
import { choicesAt } from '../choices.ts';
import { whenPlayed, type Comparison, type LineName } from '../comparison.ts';
import { safeEdge } from '../edge-merits.ts';
import type { Merit } from '../merit.ts';
import { cornerOfXSquare, EDGES, emptyCornerBeside, ownedDiagonal, unbalancedEdges } from '../shapes.ts';
import { replyIn, type Cure, type Finder, type Point } from './cause.ts';
import { lineTo, openCorners } from './corners.ts';

// Edges, safe discs and the long diagonals.

const takes = (line: readonly Turn[], side: Side, squares: readonly Square[]): boolean =>
  squares.some((square) => whenPlayed(line, side, square) >= 0);

/** The two discs of the other side that a move lands between, on an edge. */
function wedgeOf({ square, side, after }: Turn): Square[] | undefined {
  const edge = isCorner(square) ? undefined : EDGES.find((squares) => squares.includes(square));
  const beside = edge && [-1, 1].map((way) => edge[edge.indexOf(square) + way]);
  return beside?.every((disc) => cellAt(after, disc) === opposite(side)) ? beside : undefined;
}

/** The same for a move of a line, if a corner of that edge then falls to it. */
function wedgeAt(line: readonly Turn[], index: number): Square[] | undefined {
  const { square, side } = line[index];
  const corners = EDGES.filter((edge) => edge.includes(square)).map(([corner]) => corner);
  return takes(line.slice(index), side, corners) ? wedgeOf(line[index]) : undefined;
}

/** What the better move does about a square that the other side gets after the worse, if it does anything. */
export function cureOfReply({ better: [better], other }: Comparison, square: Square): Point<Cure> | undefined {
  if (better.square === square) return { name: 'takes-square' };
  const figure = { roles: { denied: [square] } };
  return legalMoves(better.after, other).includes(square) ? undefined : { name: 'denies', square, figure };
}

export const allowsWedge: Finder = (comparison) => {
  const { worse } = comparison;
  const concerned = replyIn(worse) && wedgeOf(worse[1]);
  if (!concerned) return undefined;
  const { square } = worse[1];
  const better = cureOfReply(comparison, square);
  return (
    better && {
      kind: 'wedge',
      horizon: 1,
      event: { line: 'worse', index: 1 },
      harm: { name: 'wedged', square, figure: { roles: { threat: [square], concerned } } },
      better,
    }
  );
};

/** The worse move leaves a gap beside itself that the other side can wedge into, whether or not that is best. */
export const leavesGap: Finder = (comparison) => {
  const [{ square: move, after }] = comparison.worse;
  if (after.turn === comparison.mover) return undefined;
  for (const square of legalMoves(after).filter((one) => distance(one, move) === 1)) {
    const concerned = wedgeOf(replay({ start: after, moves: [square] })[0]);
    const better = concerned?.includes(move) && cureOfReply(comparison, square);
    const figure = { roles: { threat: [square], concerned } };
    if (better) return { kind: 'wedge', horizon: 1, harm: { name: 'wedged', square, figure }, better };
  }
  return undefined;
};

export const passesOverWedge: Finder = ({ worse, better }) => {
  const concerned = wedgeOf(better[0]);
  const figure = { roles: { concerned } };
  return (
    concerned && {
      kind: 'wedge',
      horizon: 1,
      missed: concerned.some((disc) => worse[0].flips.includes(disc)) ? undefined : figure,
      better: { name: 'wedge', figure },
    }
  );
};

/** The mover does not take the wedge one move later either. */
export const missesWedge: Finder = (comparison) => {
  const { worse, better, mover } = comparison;
  return !takes(worse.slice(0, 3), mover, [better[0].square]) && passesOverWedge(comparison);
};

/** The edge of five that a move on the X-square beside its gap attacks. */
function fiveAttackedBy({ before, after, square, side }: Turn): { corner: Square; squares: Square[] } | undefined {
  const corner = cornerOfXSquare(before, square);
  const edge = unbalancedEdges(after, opposite(side)).find(([first]) => first === corner);
  return edge && { corner: edge[0], squares: edge.slice(2, 7) };
}

export const allowsAttack: Finder = (comparison) => {
  const { better } = comparison;
  const reply = replyIn(comparison.worse);
  const five = reply && fiveAttackedBy(reply);
  if (!five) return undefined;
  const cure = cureOfReply(comparison, reply.square);
  if (!cure || better.some((turn) => turn.square === reply.square && fiveAttackedBy(turn))) return undefined;
  const { corner, squares } = five;
  const figure = { roles: { concerned: [corner] }, count: { of: 'discs', squares } } as const;
  return {
    kind: 'unbalanced-edge',
    horizon: 2,
    harm: { name: 'five-attacked', corner, reply: reply.square, figure },
    better: cure,
  };
};

export const missesAttack: Finder = ({ worse, better: [better], mover }) => {
  const five = fiveAttackedBy(better);
  if (!five || takes(worse.slice(0, 3), mover, [better.square])) return undefined;
  const { corner, squares } = five;
  const figure = { roles: { concerned: [corner] }, count: { of: 'discs', squares } } as const;
  return { kind: 'unbalanced-edge', horizon: 1, missed: figure, better: { name: 'five', corner, figure } };
};

/** An X-square, and then an attack along an edge whose every answer there flips that disc, and so opens its corner. */
export const missesStonerTrap: Finder = (comparison) => {
  const { position, worse, better, mover } = comparison;
  const [{ square }] = better;
  const corner = cornerOfXSquare(position, square);
  for (const edge of takes(worse, mover, [square]) ? [] : EDGES.filter(([first]) => first === corner)) {
    const index = better.slice(0, 5).findIndex((turn) => turn.side === mover && edge.slice(1, 7).includes(turn.square));
    if (index < 0) continue;
    const { after, square: attack } = better[index];
    const answers = after.turn === mover ? [] : legalMoves(after).filter((move) => edge.slice(1).includes(move));
    const isTrap = answers.length > 0 && answers.every((move) => flipsOf(after, move).includes(square));
    if (!isTrap || !openCorners(after, mover).includes(edge[7]) || !takes(better, mover, [edge[0], edge[7]])) continue;
    const figure = { roles: { concerned: [attack], prize: [edge[7]] } };
    return {
      kind: 'stoner-trap',
      horizon: index + 1,
      event: { line: 'better', index },
      missed: { roles: { concerned: [attack, edge[7]] } },
      better: { name: 'stoner-trap', corner: edge[7], square: attack, figure },
    };
  }
  return undefined;
};

const GUARDED_FOR = 6;

/** The better move is an X-square that the long diagonal makes safe. */
export const missesDiagonal: Finder = ({ position, worse, better, mover, other }) => {
  const [{ square, after }] = better;
  const corner = cornerOfXSquare(position, square);
  if (corner === undefined || takes(worse.slice(0, 3), mover, [square])) return undefined;
  const isGuarded = better.slice(0, GUARDED_FOR).every((turn) => !openCorners(turn.after, other).includes(corner));
  const concerned = ownedDiagonal(after, mover, corner);
  return (
    isGuarded &&
    concerned && {
      kind: 'diagonal',
      horizon: 1,
      missed: { roles: { concerned: [corner] } },
      better: { name: 'diagonal', corner, figure: { roles: { concerned, denied: [corner] } } },
    }
  );
};

/** The better move lets the other side take a corner, and the mover wedges in beside it. */
export const missesSacrifice: Finder = (comparison) => {
  const { position, worse, better, mover, other } = comparison;
  const [corner, answer] = [replyIn(better)?.square, better.at(2)];
  if (corner === undefined || !isCorner(corner) || answer?.side !== mover || !wedgeAt(better, 2)) return undefined;
  const { square } = answer;
  return (
    emptyCornerBeside(position, square) === corner &&
    square !== worse[0].square &&
    !takes(worse.slice(0, 4), other, [corner]) && {
      kind: 'sacrifice',
      horizon: 3,
      event: { line: 'better', index: 2 },
      missed: { roles: { concerned: [corner, square] } },
      better: { name: 'sacrifice', corner, square, figure: { roles: { threat: [corner], prize: [square] } } },
    }
  );
};

function safeGained(before: Position, after: Position, side: Side): Square[] {
  const had = stableDiscs(before, side);
  return stableDiscs(after, side).filter((disc) => !had.includes(disc));
}

/** A smaller difference in safe discs is seldom the point. */
const MORE_SAFE = 3;

/** The better move joins the mover's corner along an edge, or fills an edge, and makes more discs safe than the worse. */
export const missesSafeEdge: Finder = ({ position, worse: [worse], better: [{ square, after }], mover }) => {
  const [gained, instead] = [after, worse.after].map((at) => safeGained(position, at, mover));
  if (isCorner(square) || !gained.includes(square) || gained.length <= instead.length) return undefined;
  const { squares: run, corner } = safeEdge(choicesAt(position, square)) || ({} as Merit);
  const edge = EDGES.find((squares) => squares.includes(square) && (corner === undefined || squares[0] === corner));
  const isOwn = (disc: Square): boolean => cellAt(after, disc) === mover;
  const squares =
    run && edge?.filter((disc, index) => (corner === undefined ? isOwn(disc) : edge.slice(0, index + 1).every(isOwn)));
  return (
    squares && {
      kind: 'safe-edge',
      horizon: 1,
      missed: { roles: { concerned: squares.filter((disc) => disc !== square) } },
      better: {
        name: 'safe-edge',
        corner,
        figure: { count: { of: 'discs', squares: squares.filter((disc) => gained.includes(disc)) } },
      },
    }
  );
};

/** Only the safe discs on an edge are counted, since the others cannot be checked at a glance. */
export const givesSafeDiscs: Finder = (comparison) => {
  const { position, worse, better, other } = comparison;
  const [reply, answer] = [worse, better].map(replyIn);
  if (!reply || !answer || !isEdge(reply.square) || takes(better.slice(0, 4), other, [reply.square])) return undefined;
  const [all, fewer] = [reply, answer].map(({ after }) => safeGained(position, after, other));
  const [squares, instead] = [all, fewer].map((discs) => discs.filter(isEdge));
  const name = isCorner(reply.square) ? 'corner-discs' : 'discs-lost';
  return (
    all.length >= Math.max(fewer.length + MORE_SAFE, 2 * fewer.length) &&
    squares.length > instead.length && {
      kind: 'safe-discs',
      horizon: 2,
      harm: { name, reply: reply.square, figure: { count: { of: 'discs', squares } } },
      better: cureOfReply(comparison, reply.square) ?? {
        name: 'fewer-safe',
        reply: answer.square,
        figure: { count: { of: 'discs', squares: instead } },
      },
    }
  );
};

/** The edge discs that a move of a line flips, if they stay its side's for as long as the lines are compared. */
function edgeTaken(comparison: Comparison, name: LineName, index: number): Square[] | undefined {
  const { flips, side } = comparison[name][index];
  const [worse, better] = [comparison.worse, comparison.better].map((line) => line[comparison.length - 1].after);
  const [end, rival] = name === 'worse' ? [worse, better] : [better, worse];
  const discs = flips.filter(isEdge);
  const isKept = discs.every((disc) => cellAt(end, disc) === side);
  return isKept && discs.some((disc) => cellAt(rival, disc) !== side) ? discs : undefined;
}

export const missesEdge: Finder = (comparison) => {
  const flipped = edgeTaken(comparison, 'better', 0);
  return (
    flipped &&
    !comparison.worse[0].flips.some(isEdge) && {
      kind: 'safe-edge',
      horizon: 1,
      missed: { roles: { concerned: flipped } },
      better: { name: 'edge' },
    }
  );
};

export const losesEdge: Finder = (comparison) => {
  const reply = replyIn(comparison.worse);
  const concerned = reply && edgeTaken(comparison, 'worse', 1);
  if (!concerned || isCorner(reply.square)) return undefined;
  const { before, side, square } = reply;
  const better = cureOfReply(comparison, square);
  const figure = { roles: { threat: [square], concerned }, arrows: [lineTo(before, side, square, concerned).arrow] };
  return (
    better && {
      kind: 'safe-discs',
      horizon: 1,
      event: { line: 'worse', index: 1 },
      harm: { name: 'edge-lost', square, figure },
      better,
    }
  );
};
