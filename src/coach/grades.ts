import { exp } from '../rules/arithmetic.ts';
import { curveFor, type Curve } from './curves.ts';

/** `costly` is a big loss that hardly changes who wins. */
export type Grade = 'best' | 'good' | 'costly' | 'inaccuracy' | 'mistake' | 'blunder';

/** The signs that stand beside a move, in any language. */
export const GRADE_SIGNS: Readonly<Record<Grade, string>> = {
  best: '!',
  good: '✓',
  costly: '↓',
  inaccuracy: '?!',
  mistake: '?',
  blunder: '??',
};

/** The mover's final margins after the best move and after the played one. */
export interface Scores {
  readonly bestScore: number;
  readonly playedScore: number;
  readonly exact: boolean;
  /** Of the players whose chances count. With none, they are tournament players. */
  readonly strength?: number;
}

/** The share of games, a draw being half, that a side with this lead goes on to win. */
export function winningChances(margin: number, empties: number, { base, perEmpty }: Curve): number {
  const odds = exp(-Math.abs(margin) / (base + perEmpty * empties));
  return (margin < 0 ? odds : 1) / (1 + odds);
}

/** The same at a move's strength. */
export const chancesAt = ({ strength }: Pick<Scores, 'strength'>, margin: number, empties: number): number =>
  winningChances(margin, empties, curveFor(strength));

/** How far the move lowers the final margin, in whole discs. */
export const discsLost = ({ bestScore, playedScore }: Scores): number =>
  Math.max(0, Math.round(bestScore - playedScore));

/** A cost as the player is told it: their own discs at the end. Each that changes sides moves the margin by two. */
export const ownDiscs = (margin: number): number => Math.max(Math.sign(margin), Math.floor(margin / 2));

export const chancesLost = (scores: Scores, empties: number): number =>
  chancesAt(scores, scores.bestScore, empties) - chancesAt(scores, scores.playedScore, empties);

/** The counted-out result that a move threw away, if any. */
export function thrownAway({ bestScore, playedScore, exact }: Scores): 'win' | 'draw' | undefined {
  if (!exact || Math.sign(bestScore) === Math.sign(playedScore)) return undefined;
  return bestScore > 0 ? 'win' : 'draw';
}

/**
 * The falls in chances that make a blunder and a mistake, up to a strength. Between weak players even a corner moves the
 * chances little, and it is no less of an error. They are in the steps that chances are told in, so no two grades meet.
 */
const LIMITS = [
  { upTo: 59, blunder: 0.15, mistake: 0.1 },
  { upTo: 72, blunder: 0.2, mistake: 0.1 },
  { upTo: 79, blunder: 0.25, mistake: 0.15 },
  { upTo: Infinity, blunder: 0.3, mistake: 0.15 },
] as const;

export const limitsFor = ({ strength = Infinity }: Pick<Scores, 'strength'>): { blunder: number; mistake: number } =>
  LIMITS.find(({ upTo }) => strength <= upTo)!;

const INACCURACY_FROM = 0.06;
const COSTLY_FROM_DISCS = 6;

const keepsSureWin = ({ exact, playedScore }: Scores): boolean => exact && playedScore > 0;

export function gradeMove(scores: Scores, empties: number): Grade {
  if (discsLost(scores) === 0) return 'best';
  const lost = keepsSureWin(scores) ? 0 : chancesLost(scores, empties);
  const { blunder, mistake } = limitsFor(scores);
  if (lost >= blunder) return 'blunder';
  if (lost >= mistake || thrownAway(scores)) return 'mistake';
  if (lost >= INACCURACY_FROM) return 'inaccuracy';
  return discsLost(scores) >= COSTLY_FROM_DISCS ? 'costly' : 'good';
}

/** With fewer chances than these, a game is as good as lost. */
const LOST_BELOW = 0.3;

/** Whether a move loses many discs, in a game with so few chances left that it hardly matters. */
export const isPastBlundering = (scores: Scores, empties: number): boolean =>
  discsLost(scores) >= COSTLY_FROM_DISCS && chancesAt(scores, scores.bestScore, empties) < LOST_BELOW;

export const isError = (grade: Grade | undefined): boolean => grade === 'mistake' || grade === 'blunder';

export const isFaultless = (grade: Grade): boolean => grade === 'best' || grade === 'good';

/** Whether a second try is accepted: if a review would find no fault with it, or it keeps a counted-out win. */
export const isAboutAsGood = (scores: Scores, empties: number): boolean =>
  isFaultless(gradeMove(scores, empties)) || keepsSureWin(scores);
