import { digestOf } from '../../game/digest.ts';
import { localDay } from '../../learning/daily.ts';
import { afterAttempt, afterMiss, drillSymmetry } from '../../learning/drill-schedule.ts';
import { isDue, isFirstTry, stamped, type Drill } from '../../learning/drills.ts';
import { currentDrills } from '../../learning/repertoire-drills.ts';
import type { Square } from '../../rules/square.ts';
import { mapPosition, mapSquare } from '../../rules/symmetry.ts';
import { makeHref } from '../../screen/routes.ts';
import type { ReviewPorts } from '../../study/reviews/game-review.ts';
import type { Sitting } from '../../study/sitting.ts';
import type { Series, Tally, Task } from './mode.ts';
import { mapVerdict, recallFinding } from './recall.ts';

/** How an address names a drill. */
export const drillKey = ({ id }: Drill): string => digestOf(id);

/** The board is turned or mirrored, so that the idea is learnt and not the square. */
function poseDrill(ports: ReviewPorts, drill: Drill, today: number): Task {
  const symmetry = drillSymmetry(drill, today);
  const map = (square: Square): Square => mapSquare(square, symmetry);
  return {
    position: mapPosition(drill.position, symmetry),
    symmetry,
    played: map(drill.played),
    answer: drill.answer === undefined ? undefined : map(drill.answer),
    sound: drill.sound?.map(map),
    isStarred: drill.isStarred,
    strength: drill.strength,
    isSlippedWin: drill.kind === 'slipped-win',
    recall: () => recallFinding(ports, drill).then((finding) => finding && mapVerdict(finding, map)),
  };
}

/** A drill stays due until it is finished, so that a miss and a look at another screen do not take it away. */
function drillTally({ store, timer }: ReviewPorts, stored: readonly Drill[], sitting?: Sitting): Tally {
  const drills = [...stored];
  /** The day on which each was first tried here, so that midnight gives no second first try. */
  const days: number[] = [];
  const dayFor = (index: number): number => days[index] ?? localDay(timer.now());
  const counts = (index: number): boolean => isDue(drills[index], dayFor(index));
  const isOpen = (index: number): boolean => counts(index) && isFirstTry(drills[index], dayFor(index));
  const save = (index: number, change: (drill: Drill, today: number) => Drill): void => {
    if (!counts(index)) return;
    days[index] = dayFor(index);
    drills[index] = stamped(change(drills[index], days[index]), timer.now());
    store.updateDrill(drills[index]);
  };
  return {
    isFirstTry: isOpen,
    miss(index) {
      sitting?.finish('missed');
      if (isOpen(index)) save(index, afterMiss);
    },
    finish(index) {
      sitting?.finish(isFirstTry(drills[index], dayFor(index)) ? 'solved' : 'missed');
      save(index, (drill, today) => afterAttempt(drill, true, today));
    },
    comesBack(index) {
      const { learnt, solved, due } = drills[index];
      if (solved) return learnt && 'learnt';
      return Math.max(0, due - localDay(timer.now()));
    },
  };
}

export function drillSeries(ports: ReviewPorts, drills: readonly Drill[], sitting?: Sitting): Series {
  const today = localDay(ports.timer.now());
  return {
    title: { kind: 'drills' },
    tasks: drills.map((drill) => poseDrill(ports, drill, today)),
    href: (at) => makeHref('drills', { set: drills.map(drillKey).join('.'), at, ...sitting?.carry }),
    tally: drillTally(ports, drills, sitting),
    sitting,
    isOutdated: () => currentDrills(drills, ports.store.state.progress).length < drills.length,
  };
}
