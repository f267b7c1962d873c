import { midgamePuzzles } from '../../coach/midgame-puzzles.ts';
import { ratedEndgame, ratedPuzzles } from '../../coach/puzzle-choice.ts';
import { PUZZLES } from '../../coach/puzzle-source.ts';
import { parsePositionId } from '../../game/position-id.ts';
import { makeCountEntry } from '../../learning/counts.ts';
import { dayToDate } from '../../learning/daily.ts';
import { afterAttempt } from '../../learning/drill-schedule.ts';
import { dueDrills, newDrill, roomForDrills, type Drill } from '../../learning/drills.ts';
import { stepId, stepsDone, type LessonId } from '../../learning/lessons.ts';
import { isRuleLesson, planSession } from '../../learning/plan.ts';
import { NO_PROGRESS, withProgress, type Progress } from '../../learning/progress.ts';
import { afterPuzzle } from '../../learning/puzzle-rating.ts';
import { dailyPuzzle } from '../../learning/puzzles.ts';
import { rateStrength } from '../../learning/ratings.ts';
import type { Task } from '../../learning/session.ts';
import { chanceToWin } from '../../player/odds.ts';
import type { Result } from '../../player/result.ts';
import { knownStrength } from '../../player/strength.ts';
import { emptyCount } from '../../rules/position.ts';
import { shuffled } from '../../rules/random.ts';
import type { Pupil } from './pupil.ts';

/** 5 January 2026. Another day would bring other daily puzzles. */
const FIRST_DAY = 20_458;
/** In seconds: to take in a position, to choose each move, and to read why a move was wrong and try again. */
const PACE = { look: 10, move: 10, miss: 25, lessonStep: 20, ruleStep: 12, count: 40, skip: 5 };
/** The model knows nothing of counting, whose ladder is built to settle here. */
const COUNTS_RIGHT = 0.8;
/** A game sets the pupil this many problems, none rated further from them than the reach. */
const PROBLEMS = 6;
const REACH = 300;
const MISTAKES_A_GAME = 3;
/** How well one game's moves show a strength. */
const SPREAD = 12;

export interface Habits {
  readonly days: number;
  readonly gamesAWeek: number;
  /** The first of the seven days away, from 0. */
  readonly awayFrom: number;
}

export interface SessionLog {
  /** From 0. */
  readonly day: number;
  readonly seconds: number;
  /** First tries at puzzles and drills. */
  readonly tries: readonly { readonly kind: Task['kind']; readonly isSolved: boolean }[];
  /** For each drill that was due, how many sessions have passed it over. */
  readonly waits: readonly number[];
  readonly hasExtra: boolean;
}

/** Only a puzzle or a drill is solved or missed. */
type Work = { seconds: number; isSolved?: boolean };

/** One pupil's days, through the app's own planner, rating and schedule. */
export class Course {
  progress: Progress = NO_PROGRESS;
  readonly results: Result[] = [];
  private readonly mistakes = new Map<string, { drill: Drill; puzzleId: string; wait: number }>();

  constructor(private readonly pupil: Pupil) {}

  get drills(): Drill[] {
    return [...this.mistakes.values()].map(({ drill }) => drill);
  }

  /** The pupil comes new to the app, and plays after the day's session. */
  run({ days, gamesAWeek, awayFrom }: Habits): SessionLog[] {
    const gamesBefore = (day: number): number => Math.ceil((day * gamesAWeek) / 7);
    const logs: SessionLog[] = [];
    for (let day = 0; day < days; day++) {
      if (day >= awayFrom && day < awayFrom + 7) continue;
      logs.push(this.sit(FIRST_DAY + day));
      for (let game = gamesBefore(day); game < gamesBefore(day + 1); game++) this.play(FIRST_DAY + day);
    }
    return logs;
  }

  private add(more: Partial<Progress>): void {
    this.progress = withProgress(this.progress, more);
  }

  private sit(today: number): SessionLog {
    const { tasks } = planSession(this, today, PUZZLES);
    const due = dueDrills(this.drills, today).map(({ id }) => this.mistakes.get(id)!);
    const waits = due.map((mistake) => mistake.wait++);
    const done = tasks.map((task) => ({ kind: task.kind, ...this.work(task, today) }));
    return {
      day: today - FIRST_DAY,
      seconds: done.reduce((total, { seconds }) => total + seconds, 0),
      tries: done.flatMap(({ kind, isSolved }) => (isSolved === undefined ? [] : { kind, isSolved })),
      waits,
      hasExtra: tasks.some(({ isExtra }) => isExtra),
    };
  }

  private work({ kind, id, isExtra }: Task, day: number): Work {
    const { pupil } = this;
    const tried = (isSolved: boolean, moves = 1): Work => ({
      isSolved,
      seconds: PACE.look + moves * PACE.move + (isSolved ? 0 : PACE.miss),
    });
    if (isExtra) return { seconds: PACE.skip };
    if (kind === 'lesson') {
      const lessons = stepsDone(id as LessonId, []).map((_, step) => stepId(id as LessonId, step));
      this.add({ lessons });
      return { seconds: lessons.length * (isRuleLesson(id) ? PACE.ruleStep : PACE.lessonStep) };
    }
    if (kind === 'count') {
      this.add({ counts: [makeCountEntry(id, pupil.random() < COUNTS_RIGHT)] });
      return { seconds: PACE.count };
    }
    if (kind === 'drill') {
      const { drill, puzzleId } = this.mistakes.get(id)!;
      const isSolved = pupil.solvesDrill(puzzleId, day);
      this.mistakes.set(id, { drill: afterAttempt(drill, isSolved, day), puzzleId, wait: 0 });
      return tried(isSolved);
    }
    const puzzle = kind === 'daily' ? ratedEndgame(dailyPuzzle(day)) : ratedPuzzles().find((each) => each.id === id)!;
    const isSolved = pupil.solves(id);
    this.add(afterPuzzle(this.progress, puzzle, { isSolved, day, ownStrength: knownStrength(this.results) }));
    // The last move of an endgame is forced.
    return tried(isSolved, kind === 'midgame' ? 1 : Math.max(1, Math.ceil(emptyCount(parsePositionId(id)) / 2) - 1));
  }

  /** No moves are played. The result is drawn by the odds, and the mistakes from puzzles near the pupil's level. */
  private play(day: number): void {
    const { pupil, results } = this;
    const { strength, random } = pupil;
    const ben = Math.round(knownStrength(results) ?? 0);
    const at = dayToDate(day).getTime() + results.length;
    const [own, other] = random() < chanceToWin(strength, ben) ? [40, 24] : [24, 40];
    const shown = Math.max(0, Math.min(100, strength + 2 * SPREAD * (random() + random() + random() - 1.5)));
    const game = { id: `${results.length}`, at, level: 'custom', strength: ben, player: 'black' } as const;
    results.push({ ...game, own, other, assisted: false, playedLike: { strength: shown, spread: SPREAD } });

    const near = midgamePuzzles().filter(({ rating }) => Math.abs(rating - rateStrength(strength)) <= REACH);
    const missed = shuffled(near, random)
      .slice(0, PROBLEMS)
      .filter(({ id }) => !pupil.solves(id));
    for (const { id, position, rival, topic } of missed.slice(
      0,
      Math.min(MISTAKES_A_GAME, roomForDrills(this.drills, day)),
    )) {
      const drill = { ...newDrill(position, rival[0], 'blunder', day), topic, at };
      if (!this.mistakes.has(drill.id)) this.mistakes.set(drill.id, { drill, puzzleId: id, wait: 0 });
    }
  }
}
