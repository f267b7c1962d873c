import { cellAt, flipsOf, isLegal, legalMoves, play, type Position } from '../rules/position.ts';
import { stableDiscs } from '../rules/safe-discs.ts';
import { CORNERS, isCorner, isEdge, type Square } from '../rules/square.ts';
import { greediest, holdsForMost, type MeritFinder } from './merit.ts';
import { EDGES, emptyCornerBeside, isEmpty } from './shapes.ts';

// What a move does for corners and edges.

const edgeOf = (square: Square): Square[] => EDGES.find((edge) => edge.includes(square))!;

/** The two discs of the other side between which the side on turn would play on an edge. */
export function wedgedBetween(position: Position, square: Square): Square[] | undefined {
  if (!isEdge(square) || isCorner(square) || !isLegal(position, square)) return undefined;
  const [edge, after] = [edgeOf(square), play(position, square)];
  const sides = [-1, 1].map((way) => edge[edge.indexOf(square) + way]);
  return sides.every((disc) => ![position.turn, 'empty'].includes(cellAt(after, disc))) ? sides : undefined;
}

export const corner: MeritFinder = ({ square }) => isCorner(square) && {};

/** The move joins a run along the edge from the mover's corner, or fills an edge. */
export const safeEdge: MeritFinder = ({ square, after, mover }) => {
  const safe = stableDiscs(after, mover);
  if (!isEdge(square) || !safe.includes(square)) return undefined;
  const runs = EDGES.filter((edge) => edge.includes(square)).map((edge) => edge.slice(0, edge.indexOf(square) + 1));
  const run = runs.find((discs) => discs.every((disc) => safe.includes(disc)));
  if (run) return { squares: run, corner: run[0] };
  const edge = edgeOf(square);
  return !edge.some((one) => isEmpty(after, one)) && { squares: edge };
};

/** Whether the run of discs along the edge through a square ends at a disc of the other side, which can flank it. */
function isFlanked(position: Position, square: Square): boolean {
  const edge = edgeOf(square);
  const at = edge.indexOf(square);
  return [edge.slice(0, at).reverse(), edge.slice(at + 1)].some((way) => {
    const end = way.find((one) => cellAt(position, one) !== cellAt(position, square));
    return end !== undefined && !isEmpty(position, end);
  });
}

/** An edge square that no reply flips, that risks no corner, and that opens no more than most moves. */
export const steadyEdge: MeritFinder = ({ square, after, replies, others, isRisky }) =>
  isEdge(square) &&
  !isRisky &&
  !isFlanked(after, square) &&
  !holdsForMost(others, (choice) => choice.replies.length < replies.length) &&
  replies.every((reply) => !flipsOf(after, reply).includes(square)) &&
  {};

/** The mover could take a corner next, and can take none now. The other side may still prevent it. */
export const aimsAtCorner: MeritFinder = ({ position, after, mover, corners }) => {
  const corner = legalMoves(after, mover).find(isCorner);
  return corner !== undefined && !legalMoves(position).some(isCorner) && corners.length === 0 && { corner };
};

/** If no line runs to the corner yet, it is the replies that open one, and they are counted. */
export const winsCorner: MeritFinder = ({ position, after, replies, mover }) => {
  const isWon = (corner: Square): boolean =>
    !isLegal(position, corner) && replies.every((reply) => legalMoves(play(after, reply), mover).includes(corner));
  const corner = replies.length > 0 ? CORNERS.find(isWon) : undefined;
  return corner !== undefined && { corner, squares: legalMoves(after, mover).includes(corner) ? [] : replies };
};

/** The other side could take a corner, and still could after most moves. */
export const savesCorner: MeritFinder = ({ threats, corners, others }) => {
  const corner = threats.find(isCorner);
  const failing = others.filter((choice) => choice.corners.length > 0);
  return corner !== undefined && corners.length === 0 && 2 * failing.length >= others.length && { corner };
};

export const wedge: MeritFinder = ({ position, square }) => {
  const squares = wedgedBetween(position, square);
  return squares && { squares };
};

/** Every other move lets the other side take a corner. */
export const givesNoCorner: MeritFinder = ({ corners, others }) =>
  corners.length === 0 &&
  others.every((choice) => choice.corners.length > 0) && {
    squares: [...new Set(others.flatMap((choice) => choice.corners))],
  };

/** The move that flips most lets the other side take a corner, and this one does not. */
export const avoidsBait: MeritFinder = (choices) => {
  const rival = greediest(choices);
  return (
    choices.corners.length === 0 && rival?.corners[0] !== undefined && { rival: rival.square, corner: rival.corners[0] }
  );
};

/** It risks no corner, where several moves are beside an empty one. It names three of them at most. */
export const keepsClear: MeritFinder = ({ position, isRisky, others }) => {
  const beside = others.map(({ square }) => square).filter((move) => emptyCornerBeside(position, move) !== undefined);
  return !isRisky && beside.length >= 2 && 3 * beside.length >= others.length && { squares: beside.slice(0, 3) };
};

/** Every other move is beside an empty corner, or gives one away. */
export const onlySafeMove: MeritFinder = ({ isRisky, others }) =>
  !isRisky && others.every((choice) => choice.isRisky) && { squares: others.map(({ square }) => square) };
