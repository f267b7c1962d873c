import type { Midgame } from '../../coach/midgame-puzzles.ts';
import { parseTopic, TOPICS, type Topic } from '../../coach/topics.ts';
import { dueDrills, type Drill } from '../../learning/drills.ts';
import type { Progress } from '../../learning/progress.ts';
import { puzzleRating } from '../../learning/puzzle-rating.ts';
import { DIFFICULTIES, type Puzzle } from '../../learning/puzzles.ts';
import { link, type NavigationIntent } from '../../screen/actions.ts';
import { puzzlesForMe } from '../../study/puzzles/links.ts';
import { t as lessonTitle } from '../../i18n/messages/lesson-titles.ts';
import type { Presentation } from '../../screen/feature.ts';
import { PAGE_SIZE, type PageIntent } from '../../views/lists/paging.ts';
import { listScreen, presentPager } from '../../views/lists/views.ts';
import { makeHref } from '../../screen/routes.ts';
import type { Row } from '../../ui/list-screen.ts';
import { smallBoard } from '../../ui/small-board.ts';
import type { PuzzleListFacts } from './list-mode.ts';
import { t } from '../../i18n/messages/puzzles.ts';
import { listPuzzles, nextPuzzle, puzzleNumber, parsePuzzleSet, type PuzzleList } from './order.ts';

type Link = Row<NavigationIntent>;

const nameOfSet = (set: PuzzleList): string =>
  parseTopic(set) ? lessonTitle(set as Topic) : t(`set.${set as Exclude<PuzzleList, Topic>}`);

const forMeRow = (topic?: Topic): Link => ({
  ...link(t('forMe'), puzzlesForMe(topic && [topic])),
  detail: t('forMeNote'),
  icon: 'puzzle',
});

const drillsRow = (due: number): Link => ({
  ...link(t('drills'), makeHref('drills')),
  detail: t('drillsDue', { count: due }),
  icon: 'target',
});

function progressIn(set: PuzzleList, progress: Progress): { label: string; share: number } {
  const puzzles = listPuzzles(set, progress);
  const done = new Set(progress.puzzles);
  const solved = puzzles.filter(({ id }) => done.has(id)).length;
  const total = puzzles.length;
  return { label: t('solvedOf', { solved, total }), share: solved / total };
}

export function presentPuzzleList({ today, progress }: PuzzleListFacts, drills: readonly Drill[]): Presentation {
  const rowOf = (set: PuzzleList): Link => {
    const { label: detail, share } = progressIn(set, progress);
    return {
      ...link(nameOfSet(set), makeHref('puzzles', { argument: set })),
      detail,
      done: share === 1,
    };
  };
  const due = dueDrills(drills, today).length;
  const daily: Link = {
    ...link(t('daily'), makeHref('puzzle', { argument: 'daily' })),
    detail: t('dailyNote'),
    icon: 'flag',
    done: progress.days.includes(today),
  };
  return listScreen({
    title: t('title'),
    groups: [
      { rows: [forMeRow(), daily, ...(due > 0 ? [drillsRow(due)] : [])] },
      {
        heading: t('midgames'),
        note: t('midgamesNote'),
        rows: [...TOPICS, 'earlier' as const].filter((set) => listPuzzles(set, progress).length > 0).map(rowOf),
      },
      { heading: t('endgames'), note: t('endgamesNote'), rows: DIFFICULTIES.map(rowOf) },
    ],
  });
}

export function presentPuzzleSet({ page, progress }: PuzzleListFacts, set: PuzzleList): Presentation {
  const puzzles = listPuzzles(set, progress);
  const done = new Set(progress.puzzles);
  const rowOf = (puzzle: Puzzle | Midgame): Link => ({
    ...('rival' in puzzle
      ? link(t('numbered', { number: puzzles.indexOf(puzzle) + 1 }), makeHref('midgame', { argument: puzzle.id }))
      : link(
          t('short', { difficulty: puzzle.difficulty, number: puzzleNumber(puzzle) }),
          makeHref('puzzle', { argument: puzzle.id, set: parsePuzzleSet(set) }),
        )),
    detail: t('rating', puzzle),
    picture: smallBoard(puzzle.position),
    done: done.has(puzzle.id),
  });
  const next = rowOf(nextPuzzle(puzzles, progress));
  const { rating, history } = puzzleRating(progress);
  const note = t('setNote', { isRated: history.length > 0, rating });
  const topic = parseTopic(set);
  const pager = presentPager(page, puzzles.length);
  return listScreen<PageIntent>({
    title: nameOfSet(set),
    progress: progressIn(set, progress),
    groups: [
      { rows: [{ ...next, label: t('nextUp'), detail: next.label }, ...(topic ? [forMeRow(topic)] : [])] },
      { note, isGallery: true, rows: puzzles.slice(page * PAGE_SIZE, (page + 1) * PAGE_SIZE).map(rowOf) },
    ],
    pager,
    announcement: pager?.place,
  });
}
