// Apart from drills.ts, so that the first page does without ts-fsrs.
import { FSRSAlgorithm, Rating, type FSRSState } from 'ts-fsrs';
import { positionKey, START } from '../rules/position.ts';
import { shuffled } from '../rules/random.ts';
import { mapPosition, SYMMETRIES, type Symmetry } from '../rules/symmetry.ts';
import { isFirstTry, LEARNT_DAYS, randomFor, triesWith, type Drill, type DrillTry } from './drills.ts';

/** A drill comes back when the chance of solving it is thought to have fallen to this. */
const RETENTION = 0.88;
/** A longer gap between two tries may come from a wrong clock, and would make the drill seem learnt. */
const LONGEST_GAP = 90;

const fsrs = new FSRSAlgorithm({ request_retention: RETENTION, enable_short_term: false, enable_fuzz: false });

/** The days for which a drill can be left after these tries. A try whose date is not credible counts as on time. */
function daysToWait(tries: readonly DrillTry[]): number {
  let memory: FSRSState | null = null;
  let wait = 0;
  for (const [index, { day, solved }] of tries.entries()) {
    const gap = day - (tries[index - 1]?.day ?? day);
    const elapsed = gap >= 0 && gap <= LONGEST_GAP ? gap : wait;
    memory = fsrs.next_state(memory, elapsed, solved ? Rating.Good : Rating.Again);
    wait = fsrs.next_interval(memory.stability, elapsed);
  }
  return wait;
}

const keepsStart = (symmetry: Symmetry): boolean => positionKey(mapPosition(START, symmetry)) === positionKey(START);

/**
 * How the board is shown today: never as it was played, and in each of the seven other ways in turn.
 * A starred move is learnt by heart, so it is shown only in the ways that a game can reach.
 */
export function drillSymmetry(drill: Drill, today: number): Symmetry {
  const others = SYMMETRIES.slice(1).filter((symmetry) => !drill.isStarred || keepsStart(symmetry));
  const ways = shuffled(others, randomFor(drill));
  return ways[triesWith(drill, true, today).filter(({ day }) => day !== today).length % ways.length];
}

/** A wrong move or help spends the first try. The drill stays due until it is finished. */
export function afterMiss(drill: Drill, today: number): Drill {
  if (drill.tries && !isFirstTry(drill, today)) return drill;
  const missed = { ...drill, tries: triesWith(drill, false, today), missed: today };
  // One that an earlier release put away joins the schedule.
  return drill.solved && !drill.learnt ? { ...missed, solved: false, due: today } : missed;
}

/** A drill that has been solved today, or whose answer has been shown. */
export function afterAttempt(drill: Drill, solvedFirstTry: boolean, today: number): Drill {
  const isGood = solvedFirstTry && isFirstTry(drill, today);
  const tries = isGood ? triesWith(drill, true, today) : afterMiss(drill, today).tries!;
  const wait = daysToWait(tries);
  const solved = isGood && wait >= LEARNT_DAYS;
  const after = { ...drill, tries, solved, due: today + Math.min(wait, LEARNT_DAYS) };
  delete after.missed;
  delete after.learnt;
  return solved ? { ...after, learnt: true } : after;
}
