import { localDay } from '../../learning/daily.ts';
import { afterPuzzle, chanceToSolve, puzzleRating, type RatingStep } from '../../learning/puzzle-rating.ts';
import { findTry, isFresh, type Rated } from '../../learning/tries.ts';
import { knownStrength } from '../../player/strength.ts';
import type { Ports } from '../../screen/ports.ts';
import type { Sitting } from '../../study/sitting.ts';

/** How a puzzle stands with the player. */
export interface Standing {
  readonly isSolved: boolean;
  readonly wasMissed: boolean;
  /** Whether the first try was spent before this visit. */
  readonly isOld: boolean;
  /** The puzzle's own. */
  readonly rating: number;
  /** The player's chance at it, until the first try. */
  readonly chance?: number;
  /** What the first try did to the rating, while that is news. */
  readonly step?: RatingStep;
}

/** Only a rating with no try behind it needs the player's strength. */
export const strengthToStartFrom = async ({ store }: Pick<Ports, 'store'>): Promise<number | undefined> =>
  store.state.progress.tries?.length ? undefined : knownStrength((await store.all('results')).rows);

/** Notes the tries at one puzzle, in progress and in the session of Today. */
export class PuzzleTally {
  private hasJustMissed = false;
  private readonly isOld: boolean;

  constructor(
    private readonly ports: Pick<Ports, 'store' | 'timer'>,
    private readonly puzzle: Rated,
    private readonly ownStrength?: number,
    private readonly sitting?: Sitting,
  ) {
    this.isOld = !this.isFirstTry;
  }

  get isFirstTry(): boolean {
    return isFresh(this.ports.store.state.progress, this.puzzle.id);
  }

  get standing(): Standing {
    const { progress } = this.ports.store.state;
    const { rating, history } = puzzleRating(progress, this.ownStrength);
    const first = findTry(progress, this.puzzle.id);
    const last = history.at(-1);
    return {
      isSolved: progress.puzzles.includes(this.puzzle.id),
      wasMissed: first?.isSolved === false,
      isOld: this.isOld,
      rating: this.puzzle.rating,
      chance: this.isFirstTry ? chanceToSolve(rating, this.puzzle.rating) : undefined,
      step: first && first.key === last?.key && (first.isSolved || this.hasJustMissed) ? last : undefined,
    };
  }

  /** For a wrong move and for help alike. */
  miss(): void {
    this.hasJustMissed = this.isFirstTry;
    if (this.hasJustMissed) this.note(false);
    this.sitting?.finish('missed');
  }

  /** `daily` is the day whose puzzle it is, if that day is to join the streak. */
  solve(daily?: number): void {
    this.hasJustMissed = false;
    this.note(true, daily === undefined ? [] : [daily]);
    this.sitting?.finish('solved');
  }

  private note(isSolved: boolean, days?: number[]): void {
    const { store, timer } = this.ports;
    const attempt = { isSolved, day: localDay(timer.now()), ownStrength: this.ownStrength };
    store.addProgress({ ...afterPuzzle(store.state.progress, this.puzzle, attempt), days });
  }
}
