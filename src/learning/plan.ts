import { parsePositionId } from '../game/position-id.ts';
import type { Result } from '../player/result.ts';
import { knownStrength } from '../player/strength.ts';
import { emptyCount } from '../rules/position.ts';
import { mixSeeds, pickWeighted, seededRandom } from '../rules/random.ts';
import { CHAPTERS, chapterStates, stepsLeft, type Chapter, type Step } from './chapters.ts';
import { nextCount } from './counts.ts';
import { drillTime, dueDrills, type Drill } from './drills.ts';
import type { Progress } from './progress.ts';
import { chanceToSolve, puzzleRating, type PuzzleRating } from './puzzle-rating.ts';
import { rateStrength } from './ratings.ts';
import { MOST_DRILLS, type Session, type Task } from './session.ts';
import { isSetAside } from './skips.ts';
import { firstTries, isFresh } from './tries.ts';

const SESSION_SECONDS = 300;
/** What a task is expected to take, with the reading of its explanation. */
const SECONDS = { move: 25, lesson: 60, ruleLesson: 40, count: 40, endgame: 18, emptySquare: 4 };
/** With a smaller chance than this, the daily puzzle is an extra, and the chapter's puzzle waits. */
const FAIR_CHANCE = 1 / 3;
/** A topic with no puzzle within these chances gives way to others. The chapter may have one such puzzle in a session. */
const FITTING = { least: 0.66, most: 0.84 };
/** Where no topic has a puzzle that is easy enough, one on a topic taught so far is taken if it is rated at most this much higher. */
const NEARLY_AS_EASY = 60;
const COUNTS = 2;
/** What costs the player most is judged by this many of their latest mistakes. */
const RECENT_MISTAKES = 20;

/** After this many solves in a row, puzzles are chosen as if the rating were higher by the lift. */
const EASY_RUN = 8;
const LIFT = 200;

export interface Learner {
  readonly progress: Progress;
  readonly results: readonly Result[];
  readonly drills: readonly Drill[];
}

interface Offered {
  readonly kind: 'endgame' | 'midgame';
  readonly id: string;
  readonly rating: number;
}

/** The puzzles are handed in, since they are large and the midgames need the coach. */
export interface PuzzleSource {
  daily(day: number): Omit<Offered, 'kind'>;
  choose(wish: {
    progress: Progress;
    rating: number;
    topics: readonly string[];
    count: number;
    seed: number;
    today: number;
    except: readonly string[];
  }): readonly Offered[];
}

export const isRuleLesson = (id: string): boolean => CHAPTERS[0].lessons.some((rule) => rule === id);

function secondsFor({ kind, id, isExtra }: Task): number {
  if (isExtra) return 0;
  if (kind === 'lesson') return isRuleLesson(id) ? SECONDS.ruleLesson : SECONDS.lesson;
  if (kind === 'endgame' || kind === 'daily')
    return SECONDS.endgame + SECONDS.emptySquare * emptyCount(parsePositionId(id));
  return kind === 'count' ? SECONDS.count : SECONDS.move;
}

/** A task fits if at least half of it does, so that sessions are not short on average. */
const fits = (tasks: readonly Task[], task: Task): boolean =>
  tasks.reduce((total, each) => total + secondsFor(each), secondsFor(task) / 2) <= SESSION_SECONDS;

/** What is left of the current chapter and of the next. A game is no task, and one that is hard to win holds nothing up. */
const stepsAhead = ({ progress, results }: Learner): Step[] =>
  chapterStates(progress, results)
    .filter(({ status }) => status === 'current' || status === 'ahead')
    .map((state) => stepsLeft(state).filter((step) => !isSetAside(step, progress)))
    .filter((steps) => steps.length > 0)
    .slice(0, 2)
    .flat()
    .filter(({ kind }) => kind !== 'game');

/** The tasks of the next step, and the topics to practise after them. The lessons on the rules come together. */
function planStep(learner: Learner, isNew: boolean): { tasks: Task[]; topics: readonly string[]; chapter?: Chapter } {
  const steps = stepsAhead(learner);
  const lessons = steps.flatMap((step) => (step.kind === 'lesson' ? step.lesson : []));
  const rules = lessons.filter(isRuleLesson);
  const step = rules.length > 0 && !isNew ? undefined : steps[rules.length];
  const tasks = rules.map((id): Task => ({ kind: 'lesson', id }));
  if (step?.kind === 'lesson') {
    const { lesson: id, chapter } = step;
    const own = chapter.topics.filter((topic) => topic === id);
    return { tasks: [...tasks, { kind: 'lesson', id }], topics: own.length > 0 ? own : chapter.topics, chapter };
  }
  if (step?.kind === 'counting')
    for (let count = 0; count < COUNTS; count++)
      tasks.push({ kind: 'count', id: nextCount(learner.progress.counts, tasks.at(-1)?.id) });
  return { tasks, topics: step?.chapter.topics ?? [], chapter: step?.chapter };
}

/** A topic of the latest mistakes, drawn by how often it came up. A win that slipped away counts double. */
function costlyTopics(drills: readonly Drill[], seed: number): string[] {
  const recent = drills
    .filter(({ topic }) => topic)
    .sort((a, b) => drillTime(b) - drillTime(a))
    .slice(0, RECENT_MISTAKES);
  const weigh = ({ kind }: Drill): number => (kind === 'slipped-win' ? 2 : 1);
  return recent.length > 0 ? [pickWeighted(recent, weigh, seededRandom(seed)).topic!] : [];
}

/** Easy puzzles raise a rating only slowly. So somebody who misses none gets harder ones, and sooner if they play well. */
function findLevel({ rating, history }: PuzzleRating, strength?: number): number {
  if (history.slice(-EASY_RUN).some(({ isSolved }) => !isSolved)) return rating;
  const lifted = history.length >= EASY_RUN ? rating + LIFT : rating;
  return strength === undefined ? lifted : Math.max(lifted, rateStrength(strength) - LIFT);
}

/** For when the wanted topic does not fit. The easiest puzzles of all are endgames, which a beginner has yet to be taught. */
function chooseOther(
  choose: (topics: readonly string[]) => Offered | undefined,
  rating: number,
  chapter?: Chapter,
): Offered | undefined {
  const any = choose([]);
  if (!any || !chapter || chanceToSolve(rating, any.rating) >= FITTING.least) return any;
  const taught = choose(CHAPTERS.slice(0, CHAPTERS.indexOf(chapter) + 1).flatMap(({ topics }) => topics));
  return taught && taught.rating <= any.rating + NEARLY_AS_EASY ? taught : any;
}

/** Mistakes, then the chapter's step, then as many puzzles as there is time for, and the daily one. */
export function planSession(learner: Learner, today: number, puzzles: PuzzleSource): Omit<Session, 'at'> {
  const { progress, results, drills } = learner;
  const own = puzzleRating(progress, knownStrength(results));
  const rating = findLevel(own, knownStrength(results));
  const isNew = results.length + drills.length + progress.puzzles.length + firstTries(progress).length === 0;
  const step = planStep(learner, isNew);
  const tasks: Task[] = dueDrills(drills, today)
    .slice(0, MOST_DRILLS)
    .map(({ id }) => ({ kind: 'drill', id }));
  const isLearningRules = isNew && step.tasks.some(({ id }) => isRuleLesson(id));
  const daily = puzzles.daily(today);
  const isExtra = chanceToSolve(rating, daily.rating) < FAIR_CHANCE;
  const last: Task[] =
    isLearningRules || progress.days.includes(today)
      ? []
      : [{ kind: 'daily', id: daily.id, ...(isExtra && { isExtra }) }];
  // However many mistakes are due, the chapter goes on.
  for (const [index, task] of step.tasks.entries())
    if (index === 0 || fits([...tasks, ...last], task)) tasks.push(task);

  let canStretch = true;
  for (let turn = 0; ; turn++) {
    const seed = mixSeeds(today, turn);
    const wish = { progress, rating, count: 1, seed, today, except: [...tasks, daily].map(({ id }) => id) };
    const choose = (topics: readonly string[]): Offered | undefined => puzzles.choose({ ...wish, topics }).at(0);
    const isChapters = step.topics.length > 0 && (turn % 2 === 0 || isLearningRules);
    const wanted = choose(isChapters ? step.topics : costlyTopics(drills, seed));
    const chance = wanted ? chanceToSolve(rating, wanted.rating) : 0;
    const isFitting = chance >= FITTING.least && chance <= FITTING.most;
    const isStretch: boolean = !isFitting && isChapters && canStretch && chance >= FAIR_CHANCE;
    if (isStretch) canStretch = false;
    const puzzle = isFitting || isStretch || isLearningRules ? wanted : chooseOther(choose, rating, step.chapter);
    if (!puzzle || !fits([...tasks, ...last], puzzle))
      return { day: today, rating: own.rating, tasks: [...tasks, ...last] };
    tasks.push({ kind: puzzle.kind, id: puzzle.id, ...(!isFresh(progress, puzzle.id) && { isRepeat: true }) });
  }
}
