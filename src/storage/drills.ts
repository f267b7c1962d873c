import { WIDEST_ZONE_GAP, localDay } from '../learning/daily.ts';
import { drillTime, triesWith, type Drill, type DrillTry } from '../learning/drills.ts';
import { ROW_CHECKS } from './checks.ts';
import { compareBy } from './compare.ts';

/** The later state stands. The rest only breaks ties. */
const byProgress = compareBy<Drill>(
  drillTime,
  (drill) => drill.due,
  (drill) => drill.solved,
  (drill) => drill.topic ?? '',
  ({ kind, played, missed, answer, learnt, strength, sound, at }) =>
    JSON.stringify([kind, played, missed, answer, learnt, strength, sound, at]),
);

const byOrder = compareBy<DrillTry>(
  (one) => one.number,
  (one) => one.day,
  (one) => !one.solved,
);

/** `drill` itself, if the other knows of no more games. */
function withGamesOf(drill: Drill, other: Drill): Drill {
  const games = [...new Set([...(drill.games ?? []), ...(other.games ?? [])])].sort();
  return games.length > (drill.games?.length ?? 0) ? { ...drill, games } : drill;
}

/** The same for tries. They have their say in the schedule when the drill is next finished. */
function withTriesOf(drill: Drill, other: Drill): Drill {
  const { tries = [] } = drill;
  const more = other.tries?.filter((one) => tries.every((known) => byOrder(one, known) !== 0)) ?? [];
  return more.length > 0 ? { ...drill, tries: [...tries, ...more].sort(byOrder) } : drill;
}

/** For a drill that arrives in a backup. */
export function mergeDrills(known: Drill, arriving: Drill): Drill {
  const [later, earlier] = byProgress(arriving, known) > 0 ? [arriving, known] : [known, arriving];
  return withTriesOf(withGamesOf(later, earlier), earlier);
}

/** What to store after a try, given the unchecked row. Another tab may have added to that. */
export const drillToUpdate = (stored: unknown, tried: Drill): Drill =>
  ROW_CHECKS.drills(stored) ? mergeDrills(stored, tried) : tried;

/** The same mistake made again counts as a miss. */
function relapse(stored: Drill, found: Drill): Drill {
  const at = Math.max(drillTime(found), drillTime(stored) + 1);
  const isTried = stored.solved || stored.tries;
  const tries = isTried ? triesWith(stored, false, localDay(new Date(drillTime(found)))) : found.tries;
  return withGamesOf({ ...found, at, ...(tries && { tries }) }, stored);
}

/**
 * What to store when a mistake is found, if anything. `stored` is the row for that position, unchecked.
 * A drill is due afresh only for a slip in an opening, or for another game that was played since it was last drilled.
 */
export function drillToAdd(stored: unknown, found: Drill): Drill | undefined {
  if (!ROW_CHECKS.drills(stored)) return stored ? undefined : found;
  if (found.sound) return relapse(stored, found);
  const gainsTopic = found.topic && !stored.topic && found.played === stored.played;
  const named = gainsTopic ? { ...stored, topic: found.topic } : stored;
  const noted = withGamesOf(named, found);
  if (noted === named) return gainsTopic ? named : undefined;
  // Without a time, a drill that is resting may have been tried since that game.
  const isLater = (stored.solved || stored.at !== undefined) && drillTime(found) > drillTime(stored);
  const isMisdated = localDay(new Date(drillTime(stored))) > found.due + WIDEST_ZONE_GAP;
  return isLater || isMisdated ? relapse(stored, found) : noted;
}
