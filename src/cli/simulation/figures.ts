import { puzzleRating } from '../../learning/puzzle-rating.ts';
import { seededRandom } from '../../rules/random.ts';
import { mean } from '../statistics.ts';
import { Course, type Habits, type SessionLog } from './course.ts';
import { Pupil, type ChanceOfSolving } from './pupil.ts';

export interface Figures {
  /** Of a session: the mean, and what one in ten falls below and above. */
  readonly minutes: { readonly mean: number; readonly low: number; readonly high: number };
  /** Shares of first tries. */
  readonly solved: { readonly all: number; readonly puzzles: number; readonly drills: number };
  /** The most sessions that passed over a drill that was due. */
  readonly longestWait: number;
  /** Means, for the first session after the week away. */
  readonly back: { readonly minutes: number; readonly due: number };
  /** The share of sessions whose daily puzzle was an extra. */
  readonly extras: number;
  /** Means, on the last day. */
  readonly learnt: number;
  readonly rating: number;
}

const shareSolved = (tries: SessionLog['tries']): number => mean(tries.map(({ isSolved }) => Number(isSolved)));

export function simulatePupils(
  strength: number,
  { players, seed, ...habits }: Habits & { players: number; seed: number },
  chanceOf: ChanceOfSolving,
): Figures {
  const courses = Array.from(
    { length: players },
    (_, player) => new Course(new Pupil(strength, seededRandom(seed, strength, player), chanceOf)),
  );
  const logs = courses.flatMap((course) => course.run(habits));
  const minutes = logs.map(({ seconds }) => seconds / 60).sort((a, b) => a - b);
  const tenth = Math.floor(minutes.length / 10);
  const tries = logs.flatMap(({ tries }) => tries);
  const back = logs.filter(({ day }) => day === habits.awayFrom + 7);
  return {
    minutes: { mean: mean(minutes), low: minutes[tenth], high: minutes.at(-1 - tenth)! },
    solved: {
      all: shareSolved(tries),
      puzzles: shareSolved(tries.filter(({ kind }) => kind !== 'drill')),
      drills: shareSolved(tries.filter(({ kind }) => kind === 'drill')),
    },
    longestWait: logs.reduce((longest, { waits }) => Math.max(longest, ...waits), 0),
    back: { minutes: mean(back.map(({ seconds }) => seconds / 60)), due: mean(back.map(({ waits }) => waits.length)) },
    extras: mean(logs.map(({ hasExtra }) => Number(hasExtra))),
    learnt: mean(courses.map(({ drills }) => drills.filter(({ learnt }) => learnt).length)),
    rating: mean(courses.map(({ progress }) => puzzleRating(progress).rating)),
  };
}
