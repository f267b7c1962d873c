import { PUZZLES } from '../../coach/puzzle-source.ts';
import { localDay } from '../../learning/daily.ts';
import { planSession, type Learner } from '../../learning/plan.ts';
import { currentSession, earnsDay, isWorked, type Session } from '../../learning/session.ts';
import { noteSkip } from '../../learning/skips.ts';
import { makeScreen, type Openers, type Screen } from '../../screen/feature.ts';
import type { Ports } from '../../screen/ports.ts';
import { readResults } from '../../study/path/read.ts';
import { catchUpOnDrills } from '../../study/reviews/catch-up.ts';
import { readDrills } from '../../storage/read-drills.ts';
import { SummaryMode } from './mode.ts';
import { presentSummary } from './screen.ts';
import { outcomeElsewhere, taskHref } from './tasks.ts';

declare module '../../screen/routes.ts' {
  interface Routes {
    /** `after` is the number of the task that the player is leaving, in the session of the day `of`. */
    today: { after?: number; of?: number };
  }
}

/** Notes what was done outside the session. Leaving a task that is still open skips it. */
function catchUp({ store }: Ports, { day, tasks }: Session, learner: Learner, left: number | undefined): void {
  for (const [index, task] of tasks.entries()) {
    if (isWorked(task)) continue;
    const outcome = outcomeElsewhere(task, day, learner) ?? (index === left ? 'skipped' : undefined);
    if (outcome && outcome !== task.outcome) void store.settleTask(day, index, outcome);
    const skip = index === left && outcome === 'skipped' && noteSkip(task, day);
    if (skip) store.addProgress(skip);
  }
}

/** A session of nothing but skips has earned nothing, and so can be started again. */
function reopenIfSkipped({ store }: Ports, { day, tasks }: Session): void {
  if (tasks.every(({ outcome }) => outcome === 'skipped'))
    for (const index of tasks.keys()) void store.settleTask(day, index);
}

export const routes: Openers<'today'> = {
  async today({ query }, ports) {
    const { store, timer } = ports;
    // The last game's mistakes belong in a new plan.
    if (!currentSession(store.state.session, timer.now())) await catchUpOnDrills(ports);
    const [results, drills] = await Promise.all([readResults(store), readDrills(store)]);
    const now = timer.now();
    const today = localDay(now);
    const { progress, session: stored } = store.state;
    const learner = { progress, results, drills };
    const summary = (session?: Session): Screen => makeScreen(new SummaryMode(ports, learner, session), presentSummary);
    // A task's way on keeps to its session, whatever the date is by now.
    const left = stored && query.of === String(stored.day) ? Number(query.after) - 1 : undefined;
    if (left === undefined && !currentSession(stored, now)) {
      if (progress.sessions?.includes(today)) return summary();
      await store.planSession({ ...planSession(learner, today, PUZZLES), at: now.getTime() });
    }
    if (left === undefined) reopenIfSkipped(ports, store.state.session!);
    catchUp(ports, store.state.session!, learner, left);

    const session = store.state.session!;
    const open = [...session.tasks.keys()].filter((index) => !session.tasks[index].outcome);
    const isDone = earnsDay(session) || store.state.progress.sessions?.includes(session.day);
    if (open.length === 0 || (left === undefined && isDone)) return summary(session);
    return taskHref(session, open.find((index) => index > (left ?? -1)) ?? open[0]);
  },
};
