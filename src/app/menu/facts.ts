import { dueDrills } from '../../learning/drills.ts';
import { knownStrength } from '../../player/strength.ts';
import type { Store } from '../../storage/store.ts';

/** What the menu tells from the database. It is read beforehand, so that the menu opens whole. */
export interface MenuFacts {
  readonly due: number;
  /** The player's, once a game has shown it. */
  readonly strength?: number;
}

export async function readMenuFacts(store: Store, today: number): Promise<MenuFacts> {
  const [drills, results] = await Promise.all([store.all('drills'), store.all('results')]);
  return {
    due: dueDrills(drills.rows, today).length,
    strength: knownStrength(results.rows),
  };
}
