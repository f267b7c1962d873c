import { deepen, finish, type Plan } from '../../engine/search/deepen.ts';
import { endPosition } from '../../game/line.ts';
import { has } from '../../rules/bitboard.ts';
import { START } from '../../rules/position.ts';
import { cornerBeside, isCorner, parseSquares } from '../../rules/square.ts';
import { symmetricKey } from '../../rules/symmetry.ts';
import { mean, percent } from '../statistics.ts';
import { seatDecisions, type Seat } from './seats.ts';

const JUDGE: Plan = { depth: 6, solveFrom: 14, selectivity: 15 };
const STAGE_MOVES = 20;
/** A move that loses this many discs is an error, and not a matter of taste. */
const ERROR = 4;
const X_SQUARES = parseSquares('b2g2b7g7');
const OPENING_MOVES = 6;

export const PROFILE_HEADINGS = ['1-20', '21-40', '41-60', 'Corners', 'X-squares', 'Openings'];

/** How these sides of games were played: a cell for each of PROFILE_HEADINGS. */
export function measureProfile(seats: readonly Pick<Seat, 'moves' | 'side'>[]): string[] {
  const judged = seats.flatMap(seatDecisions).map(({ position, played, number }) => {
    const { moves } = finish(deepen(position, { ...JUDGE, include: played }));
    const loss = moves[0].score - moves.find(({ square }) => square === played)!.score;
    const isOpen = (corner: number): boolean => !has(position.black, corner) && !has(position.white, corner);
    return {
      loss,
      stage: Math.floor((number - 1) / STAGE_MOVES),
      isCornerBest: isCorner(moves[0].square),
      missesCorner: !isCorner(played) && loss >= ERROR,
      isBadX: X_SQUARES.includes(played) && isOpen(cornerBeside(played)!) && loss >= ERROR,
    };
  });
  const losses = [0, 1, 2].map((stage) => mean(judged.filter((move) => move.stage === stage).map(({ loss }) => loss)));
  const openings = seats.map(({ moves }) => endPosition({ start: START, moves: moves.slice(0, OPENING_MOVES) }));
  return [
    ...losses.map((loss) => loss.toFixed(1)),
    percent(mean(judged.filter((move) => move.isCornerBest).map((move) => Number(move.missesCorner)))),
    (judged.filter((move) => move.isBadX).length / seats.length).toFixed(2),
    String(new Set(openings.map(symmetricKey)).size),
  ];
}
