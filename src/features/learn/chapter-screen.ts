import { t as endgameText } from '../../i18n/messages/endgame.ts';
import { t } from '../../i18n/messages/learn.ts';
import { chapterStates, stepsLeft, type Chapter, type ChapterState, type Step } from '../../learning/chapters.ts';
import { link, onward, type NavigationIntent, type ScreenAction } from '../../screen/actions.ts';
import type { Presentation } from '../../screen/feature.ts';
import { makeHref } from '../../screen/routes.ts';
import type { PathFacts } from '../../study/path/read.ts';
import { shareDone } from '../../study/path/share.ts';
import { isPlaying, lessonRow, sayBeat, shelvesGame, stepHref } from '../../study/path/steps.ts';
import { puzzlesForMe } from '../../study/puzzles/links.ts';
import type { Row } from '../../ui/list-screen.ts';
import { chapterTitle } from '../../views/chapter-names.ts';
import { listScreen } from '../../views/lists/views.ts';

/** A part of the chapter that is no lesson. */
interface Part {
  readonly step: Step;
  readonly label: string;
  readonly detail: string;
  readonly cue?: string;
  readonly footnote?: string;
  readonly share: number;
}

function listParts({ chapter, puzzles, counts, isWon }: ChapterState, { game }: PathFacts): Part[] {
  const { topics, ben } = chapter;
  const drill = (step: Step & { kind: 'counting' | 'practice' }, solved: number, needed: number): Part[] => {
    const label = t(`${step.kind}.name`);
    const cue = solved > 0 && solved < needed ? t('soFar', { solved, needed }) : undefined;
    return needed > 0 ? [{ step, label, detail: t(`${step.kind}.rule`, { needed }), cue, share: solved / needed }] : [];
  };
  return [
    ...drill({ chapter, kind: 'counting' }, counts, chapter.counts),
    ...drill({ chapter, kind: 'practice', topics }, puzzles, chapter.puzzles),
    {
      step: { chapter, kind: 'game', ben },
      label: sayBeat(ben),
      detail: t(isWon ? 'game.won' : isPlaying(ben, game) ? 'game.underWay' : 'game.rule'),
      footnote: shelvesGame(ben, game) ? t('game.shelves') : undefined,
      share: Number(isWon),
    },
  ];
}

function wayOn(state: ChapterState, states: readonly ChapterState[], { game }: PathFacts): ScreenAction {
  const step = stepsLeft(state).at(0);
  if (step) return link(t('continue'), stepHref(step, game), { primary: true });
  const current = states.find(({ status }) => status === 'current')?.chapter.id;
  const label = current ? t('goOnTo', { title: chapterTitle(current) }) : t('whatNext');
  return onward(label, makeHref('learn', { argument: current }), { primary: true });
}

export function presentChapter(facts: PathFacts, chapter: Chapter): Presentation {
  const states = chapterStates(facts.progress, facts.results);
  const state = states.find((each) => each.chapter === chapter)!;
  const { number, status } = state;
  const next = stepsLeft(state).at(0);
  const lessons = chapter.lessons.map((id, index) =>
    lessonRow(id, index + 1, facts.progress.lessons, next?.kind === 'lesson' && next.lesson === id),
  );
  const parts = listParts(state, facts).map(({ step, label, share, ...words }, index): Row<NavigationIntent> => ({
    // Practice beyond the chapter's need has no end.
    ...link(label, step.kind === 'practice' && share === 1 ? puzzlesForMe(step.topics) : stepHref(step, facts.game)),
    ...words,
    stop: { number: lessons.length + index + 1, share, isNext: step.kind === next?.kind },
    done: share === 1,
  }));
  const finish = { ...link(endgameText('finish'), makeHref('finish'), { icon: 'flag' }), detail: t('finish.note') };
  return listScreen({
    title: chapterTitle(chapter.id),
    status: status === 'skipped' ? { text: t('skipped.why') } : undefined,
    progress: {
      label: t(status === 'done' ? 'placeDone' : 'place', { number, total: states.length }),
      share: shareDone(state),
    },
    groups: [{ rows: [...lessons, ...parts] }, ...(chapter.counts > 0 ? [{ rows: [finish] }] : [])],
    actions: [wayOn(state, states, facts)],
  });
}
