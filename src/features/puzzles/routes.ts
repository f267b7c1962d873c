import { findMidgame } from '../../coach/midgame-puzzles.ts';
import { choosePuzzles, ratedEndgame } from '../../coach/puzzle-choice.ts';
import { parseTopic } from '../../coach/topics.ts';
import { localDay, WIDEST_ZONE_GAP } from '../../learning/daily.ts';
import { puzzleRating } from '../../learning/puzzle-rating.ts';
import { allPuzzles, dailyPuzzle } from '../../learning/puzzles.ts';
import { BAD_LINK, makeScreen, type Openers } from '../../screen/feature.ts';
import { sharing } from '../../sharing/sharing.ts';
import { lastPageOf } from '../../views/lists/paging.ts';
import type { Ports } from '../../screen/ports.ts';
import { parseCount, type Href } from '../../screen/routes.ts';
import { parseEndingPlace } from '../../study/exercise/won-ending.ts';
import { puzzleHref, type Onward } from '../../study/puzzles/links.ts';
import { joinSitting } from '../../study/sitting.ts';
import { readDrills } from '../../storage/read-drills.ts';
import { parseOnward } from './course.ts';
import { PuzzleListMode } from './list-mode.ts';
import { presentPuzzleList, presentPuzzleSet } from './list-screen.ts';
import { MidgameMode } from './midgame-mode.ts';
import { presentMidgame } from './midgame-screen.ts';
import { listPuzzles, parsePuzzleList, parsePuzzleSet, type PuzzleList, type PuzzleSet } from './order.ts';
import { PuzzleMode } from './puzzle-mode.ts';
import { presentPuzzle } from './puzzle-screen.ts';
import { PuzzleTally, strengthToStartFrom } from './tally.ts';

declare module '../../screen/routes.ts' {
  interface Routes {
    /** With an argument, it shows that set. Pages count from 1. */
    puzzles: { argument?: PuzzleList; page?: number };
    /**
     * The argument is an endgame's id, `daily`, or `next` for one that fits the player and is not `after`.
     * `moves` is the play so far, `tried` the move after it, and `day` says of which daily puzzle.
     */
    puzzle: Onward & {
      argument: string;
      moves?: string;
      tried?: string;
      day?: number;
      set?: PuzzleSet;
      after?: string;
    };
    /** The argument is a midgame puzzle's id. */
    midgame: Onward & { argument: string };
  }
}

/** A daily puzzle that is under way keeps its date across midnight or a change of time zone. */
function dayIn(text: string | undefined, { timer, store }: Ports, isTask: boolean): number {
  const today = localDay(timer.now());
  const day = Number(text);
  const isNear = Number.isInteger(day) && Math.abs(day - today) <= WIDEST_ZONE_GAP;
  return isNear && (isTask || !store.state.progress.days.includes(day)) ? day : today;
}

/** If the topics have no puzzle, any other will do. */
async function chooseNext({ topic = '', chapter }: Onward, after: string | undefined, ports: Ports): Promise<Href> {
  const { store, timer, entropy } = ports;
  const strength = await strengthToStartFrom(ports);
  const { progress } = store.state;
  const { rating } = puzzleRating(progress, strength);
  const topics = topic.split('.').flatMap((each) => parseTopic(each) ?? []);
  const wish = {
    progress,
    rating,
    count: 1,
    seed: entropy.seed(),
    today: localDay(timer.now()),
    except: after ? [after] : [],
  };
  const chosen = choosePuzzles({ ...wish, topics }).at(0) ?? choosePuzzles(wish)[0];
  return puzzleHref(chosen, { topic: topics.join('.') || 'any', chapter });
}

export const routes: Openers<'puzzles' | 'puzzle' | 'midgame'> = {
  async puzzles({ argument, query }, ports) {
    const set = parsePuzzleList(argument);
    const size = set ? listPuzzles(set, ports.store.state.progress).length : 0;
    // The coach has topics that no puzzle is about.
    if (!set || size === 0) {
      const rows = await readDrills(ports.store);
      return makeScreen(new PuzzleListMode(ports), (facts) => presentPuzzleList(facts, rows));
    }
    const page = Math.max(0, parseCount(query.page, lastPageOf(size) + 1, 1) - 1);
    return makeScreen(new PuzzleListMode(ports, set, page), (facts) => presentPuzzleSet(facts, set));
  },

  async puzzle({ argument, query }, ports) {
    if (argument === 'next') return chooseNext(parseOnward(query), query.after, ports);
    const sitting = joinSitting(query, ports);
    const day = argument === 'daily' ? dayIn(query.day, ports, sitting !== undefined) : undefined;
    const puzzle = day === undefined ? allPuzzles().find(({ id }) => id === argument) : dailyPuzzle(day);
    if (!puzzle) return BAD_LINK;
    const place = parseEndingPlace(puzzle.position, query.day === day?.toString() ? query : {});
    const choice = { puzzle, day, set: parsePuzzleSet(query.set), onward: parseOnward(query, sitting), sitting };
    const tally = new PuzzleTally(ports, ratedEndgame(puzzle), await strengthToStartFrom(ports), sitting);
    return makeScreen(new PuzzleMode(ports, sharing, choice, tally, place), presentPuzzle);
  },

  async midgame({ argument, query }, ports) {
    const puzzle = findMidgame(argument);
    if (!puzzle) return BAD_LINK;
    const sitting = joinSitting(query, ports);
    const tally = new PuzzleTally(ports, puzzle, await strengthToStartFrom(ports), sitting);
    return makeScreen(new MidgameMode(ports, puzzle, tally, parseOnward(query, sitting), sitting), presentMidgame);
  },
};
