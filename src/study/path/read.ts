import { ratedPuzzles } from '../../coach/puzzle-choice.ts';
import type { Game } from '../../game/game.ts';
import { findMilestones } from '../../learning/chapters.ts';
import type { Progress } from '../../learning/progress.ts';
import type { Result } from '../../player/result.ts';
import type { Store } from '../../storage/store.ts';

/** What says where a player stands on the path. */
export interface PathFacts {
  readonly progress: Progress;
  readonly results: readonly Result[];
  /** The game on the board. */
  readonly game?: Game;
}

/** The player's record, for the chapters. It adds any new milestones to their progress, so read that afterwards. */
export async function readResults(store: Store): Promise<readonly Result[]> {
  const { rows } = await store.all('results');
  const milestones = findMilestones(store.state.progress, rows, ratedPuzzles());
  if (milestones.length > 0) store.addProgress({ milestones });
  return rows;
}
