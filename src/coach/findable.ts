import { STRENGTH_STEP, type Judgement, type Option } from '../game/judgement.ts';
import type { Square } from '../rules/square.ts';
import { chancesAt, gradeMove, isFaultless, type Scores } from './grades.ts';

/** What a search found, with the strength at which it is graded. A whole game's review adds how hard the position is. */
export interface Verdict extends Judgement, Scores {
  readonly follows: readonly Square[];
  readonly findability?: Findability;
}

/** How hard a position is at one strength. A move *holds* if a review would find no fault with it. */
export interface Findability {
  readonly holding: readonly Square[];
  /** The share of players who play one of those. */
  readonly share: number;
  /** Whether enough of them do, or of players a little stronger, for it to be worth learning. */
  readonly isWithinReach: boolean;
  /** Set if the move on show is not the best: the best move's line, and how many discs better that is. */
  readonly outdone?: { readonly line: readonly Square[]; readonly by: number };
}

/** A smaller share than this is hardly anybody. */
export const HARDLY_ANYBODY = 0.1;
/** A player can learn what players see who are this much stronger. */
const A_LITTLE_STRONGER = 10;
/** A good move is praised if fewer than this find one. */
const FEW = 0.25;
/** With chances this close to none or all, no move matters. */
const DECIDED = 0.1;

/** With straight lines between the strengths that are kept. */
function chanceAt({ chances }: Option, strength: number): number {
  const place = Math.min(strength / STRENGTH_STEP, chances.length - 1);
  const [below, above] = [chances[Math.floor(place)], chances[Math.ceil(place)]];
  return (below + (above - below) * (place % 1)) / 1000;
}

const shareAt = (options: readonly Option[], strength: number): number =>
  Math.min(
    1,
    options.reduce((sum, option) => sum + chanceAt(option, strength), 0),
  );

/**
 * A judgement as it is told at its strength. A slip's `line` is that of the likeliest move that holds, and a good move
 * that few find is praised. The scores stay, so the grade does. With no strength or no options, nothing changes.
 */
export function tellAtStrength(found: Verdict, empties: number): Verdict {
  const { strength, options, bestScore, line, follows, contrast } = found;
  if (strength === undefined || !options) return found;
  const isSlip = !isFaultless(gradeMove(found, empties));
  const holds = ({ square, loss }: Option): boolean =>
    square === follows[0]
      ? !isSlip
      : square === line[0] || isFaultless(gradeMove({ ...found, playedScore: bestScore - loss }, empties));
  const holding = options.filter(holds);
  // A warning's better move comes from another search than the options, which may not have counted it.
  if (!holding.some(({ square }) => square === line[0])) return found;
  const share = shareAt(holding, strength);
  const isWithinReach = Math.max(share, shareAt(holding, strength + A_LITTLE_STRONGER)) >= HARDLY_ANYBODY;
  const findability = { holding: holding.map(({ square }) => square), share, isWithinReach };
  if (!isSlip) {
    const matters = Math.abs(chancesAt(found, bestScore, empties) - 0.5) < 0.5 - DECIDED;
    const isHard = contrast && !contrast.praise && matters && share < FEW;
    return { ...found, findability, ...(isHard && { contrast: { praise: 'hard' as const } }) };
  }
  const [shown] = holding
    .filter((option) => option.line || option.square === line[0])
    .sort((a, b) => chanceAt(b, strength) - chanceAt(a, strength) || a.loss - b.loss);
  if (shown.square === line[0]) return { ...found, findability };
  return { ...found, line: shown.line!, findability: { ...findability, outdone: { line, by: shown.loss } } };
}

/** The best move and best play after it, whichever move is on show. */
export const bestLineOf = ({ line, findability }: Verdict): readonly Square[] => findability?.outdone?.line ?? line;

/** For a verdict that has been told already: its options count, but none can take the better move's place. */
export const withOptionsOf = <Found extends Judgement>(told: Found, { options }: Judgement): Found =>
  options ? { ...told, options: options.map(({ square, loss, chances }) => ({ square, loss, chances })) } : told;
