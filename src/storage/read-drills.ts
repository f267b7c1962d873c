import type { Drill } from '../learning/drills.ts';
import { currentDrills } from '../learning/repertoire-drills.ts';
import type { Store } from './store.ts';

/** The drills that can be set. It is apart from `Store`, so that the first page does without the repertoire. */
export async function readDrills(store: Store): Promise<readonly Drill[]> {
  const { rows } = await store.all('drills');
  return currentDrills(rows, store.state.progress);
}
