import { isUnderWay, type Game } from '../../game/game.ts';
import { t } from '../../i18n/messages/learn.ts';
import { t as lessonTitle } from '../../i18n/messages/lesson-titles.ts';
import { t as lessonText } from '../../i18n/messages/lessons.ts';
import { isAtLeast, type Ben, type Step } from '../../learning/chapters.ts';
import { stepsDone, type LessonId } from '../../learning/lessons.ts';
import { link, type NavigationIntent } from '../../screen/actions.ts';
import { makeHref, type Href } from '../../screen/routes.ts';
import type { Row } from '../../ui/list-screen.ts';
import { levelName } from '../../ui/names.ts';
import { playBen } from '../../views/ben-link.ts';
import { puzzlesForMe } from '../puzzles/links.ts';

/** Whether the game on the board is under way, and winning it would beat that Ben. */
export const isPlaying = (ben: Ben, game?: Game): boolean =>
  game !== undefined && isUnderWay(game) && game.player !== 'both' && !game.afterEnd && isAtLeast(game, ben);

/** Whether playing that Ben would send the game on the board to My games. */
export const shelvesGame = (ben: Ben, game?: Game): boolean =>
  game !== undefined && isUnderWay(game) && !isPlaying(ben, game);

export const gameHref = (ben: Ben, game?: Game): Href => (isPlaying(ben, game) ? makeHref('play') : playBen(ben));

export const sayBeat = (ben: Ben): string =>
  typeof ben === 'number' ? t('beatStrength', { strength: ben }) : t('beatLevel', { level: levelName(ben) });

export function stepHref(step: Step, game?: Game): Href {
  switch (step.kind) {
    case 'lesson':
      return makeHref('lesson', { argument: step.lesson });
    case 'practice':
      return puzzlesForMe(step.topics, step.chapter.id);
    case 'counting':
      return makeHref('counting');
    case 'game':
      return gameHref(step.ben, game);
  }
}

/** A lesson as a stop on a path. `finished` are the player's finished steps. */
export function lessonRow(
  id: LessonId,
  number: number,
  finished: readonly string[],
  isNext: boolean,
): Row<NavigationIntent> {
  const steps = stepsDone(id, finished);
  const done = steps.filter(Boolean).length;
  const total = steps.length;
  return {
    ...link(lessonTitle(id), makeHref('lesson', { argument: id })),
    detail: lessonText(`${id}.summary`),
    stop: { number, share: done / total, isNext },
    done: done === total,
    cue: done > 0 && done < total ? lessonText('steps', { done, total }) : isNext ? lessonText('upNext') : undefined,
  };
}
