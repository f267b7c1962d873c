import type { Turn } from '../../game/line.ts';
import { cellAt, discCount, emptyCount, isOver, legalMoves, opposite } from '../../rules/position.ts';
import { SQUARES, type Square } from '../../rules/square.ts';
import { whenPlayed, type Comparison, type LineName } from '../comparison.ts';
import { findRegions } from '../shapes.ts';
import type { Finder, Point } from './cause.ts';

// The last move in a region, and the last few squares.

/** The rest of a line that ends the game: its order, and the discs that change sides for good. */
function countOut([{ side, after }, ...rest]: readonly Turn[]): Point<'count'> & { total: number } {
  const end = rest.at(-1)!.after;
  const [won, lost] = [side, opposite(side)].map((to) =>
    SQUARES.filter((square) => cellAt(after, square) === opposite(to) && cellAt(end, square) === to),
  );
  const count = { of: 'order', squares: rest.map(({ square }) => square) } as const;
  const again = rest.find((turn, index) => turn.side === (index === 0 ? side : rest[index - 1].side));
  const passer = again && (again.side === side ? 'other' : 'mover');
  return { name: 'count', total: discCount(end, side), passer, figure: { roles: { won, lost }, count } };
}

export const countsOut =
  (mostEmpties: number): Finder =>
  (comparison) => {
    const lines = [comparison.worse, comparison.better];
    if (
      emptyCount(comparison.position) > mostEmpties ||
      !lines.every((line) => line.length > 1 && isOver(line.at(-1)!.after))
    )
      return undefined;
    const [harm, better] = lines.map(countOut);
    const horizon = Math.max(...lines.map(({ length }) => length));
    return harm.total < better.total && { kind: 'counting', horizon, harm, better };
  };

/** A larger region is too hard to count at a glance. */
const LARGEST_REGION = 5;

const regionOf = (comparison: Comparison, line: LineName): Square[] =>
  findRegions(comparison.position).find((region) => region.includes(comparison[line][0].square))!;

/** The index of the move that fills a region, or -1. */
function whenFilled(line: readonly Turn[], region: readonly Square[]): number {
  const inside = line.filter(({ square }) => region.includes(square));
  return inside.length === region.length ? line.indexOf(inside.at(-1)!) : -1;
}

/** The region that one move enters and the other does not, if the choice between them decides who fills it. */
function decidedRegion(comparison: Comparison, line: LineName): Square[] | undefined {
  const { worse, better, mover, other } = comparison;
  const region = regionOf(comparison, line);
  const isEither = [worse, better].some(([{ square }]) => !region.includes(square));
  if (!comparison.isEndgame) return undefined;
  const [lost, kept] = [worse, better].map((turns) => turns[whenFilled(turns, region)] as Turn | undefined);
  return isEither && region.length <= LARGEST_REGION && lost?.side === other && kept?.side === mover
    ? region
    : undefined;
}

export const opensEvenRegion: Finder = (comparison) => {
  const { worse } = comparison;
  const region = decidedRegion(comparison, 'worse');
  if (!region || region.length % 2 === 1) return undefined;
  const index = whenFilled(worse, region);
  const left = region.filter((square) => square !== worse[0].square);
  return {
    kind: 'parity',
    horizon: index + 1,
    event: { line: 'worse', index },
    harm: { name: 'even-region', figure: { count: { of: 'squares', squares: left } } },
    better: { name: 'last-in-region', figure: { count: { of: 'squares', squares: region } } },
  };
};

export const missesOddRegion: Finder = (comparison) => {
  const { better } = comparison;
  const region = decidedRegion(comparison, 'better');
  if (!region || region.length % 2 === 0 || regionOf(comparison, 'worse').length === 1) return undefined;
  const index = whenFilled(better, region);
  const left = region.filter((square) => square !== better[0].square);
  return {
    kind: 'parity',
    horizon: index + 1,
    event: { line: 'better', index },
    missed: { count: { of: 'squares', squares: region } },
    better: { name: 'odd-region', figure: { count: { of: 'squares', squares: left } } },
  };
};

/** The worse move goes into a region that the other side cannot enter, and that the better line keeps for later. */
export const entersClosedRegion: Finder = (comparison) => {
  const { position, worse, better, mover, other, isEndgame } = comparison;
  const [{ square }] = worse;
  const region = regionOf(comparison, 'worse');
  const index = whenPlayed(better, mover, square);
  const isClosed = [position, better[0].after].every((at) => legalMoves(at, other).every((to) => !region.includes(to)));
  if (!isEndgame || !isClosed || region.length > LARGEST_REGION || index < 2) return undefined;
  const left = region.filter((one) => one !== square);
  return {
    kind: 'closed-region',
    horizon: 0,
    event: { line: 'better', index },
    harm: { name: left.length > 0 ? 'closed-region' : 'free-move', figure: { roles: { concerned: left } } },
    better: { name: 'saves', square, figure: { roles: { denied: [square] } } },
  };
};
