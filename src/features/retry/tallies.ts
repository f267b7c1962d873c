import { localDay } from '../../learning/daily.ts';
import { afterAttempt } from '../../learning/drill-schedule.ts';
import { afterMiss, dueDrills, isFirstTry, stamped, type Drill } from '../../learning/drills.ts';
import type { Ports } from '../../screen/ports.ts';

/** What a series keeps of the player's tries. Each method takes a task's index. */
export interface Tally {
  isFirstTry(index: number): boolean;
  /** Why a finished task has not counted, if it has not. */
  shortfall(index: number): 'comes-back' | undefined;
  onHelp(index: number): void;
  onWrong?(index: number): void;
  /** The task has been solved, or its answer shown. */
  onFinish(index: number): void;
}

type TallyPorts = Pick<Ports, 'store' | 'timer'>;

/** A drill stays due until it is finished, so that a miss and a look at another screen do not take it away. */
export function drillTally({ store, timer }: TallyPorts, stored: readonly Drill[]): Tally {
  const today = localDay(timer.now());
  const drills = [...stored];
  const isDue = (index: number): boolean => dueDrills([drills[index]], today).length > 0;
  const isOpen = (index: number): boolean => isDue(index) && isFirstTry(drills[index], today);
  const save = (index: number, drill: Drill): void => {
    drills[index] = stamped(drill, timer.now());
    store.updateDrill(drills[index]);
  };
  const miss = (index: number): void => {
    if (isDue(index)) save(index, afterMiss(drills[index], today));
  };
  return {
    isFirstTry: isOpen,
    shortfall: (index) => (drills[index].solved ? undefined : 'comes-back'),
    onHelp: miss,
    onWrong: miss,
    onFinish(index) {
      if (isDue(index)) save(index, afterAttempt(drills[index], isOpen(index), today));
    },
  };
}
