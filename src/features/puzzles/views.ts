import { t } from '../../i18n/messages/puzzles.ts';
import { onward, type ScreenAction } from '../../screen/actions.ts';
import type { Href } from '../../screen/routes.ts';
import { exerciseText } from '../../study/exercise/view.ts';
import type { Course } from './course.ts';
import type { Standing } from './tally.ts';

/** From which chance of solving it a puzzle is called what. */
const FITS = [
  [0.9, 'easy'],
  [0.6, 'fits'],
  [0.3, 'hard'],
  [0, 'far'],
] as const;
/** A player's rating can sink below every puzzle's. One that is rated below this is still not called hard. */
const BASIC_BELOW = 500;

/** The puzzle's rating, as it compares with the player's. */
export function sayFit({ chance, isOld, rating }: Standing): string | undefined {
  if (chance === undefined) return isOld ? t('metBefore') : undefined;
  const [, fit] = FITS.find(([least]) => chance >= least)!;
  const isHard = fit === 'hard' || fit === 'far';
  return t(`fit.${isHard && rating < BASIC_BELOW ? 'basic' : fit}`);
}

function sayChange({ before, rating, order }: NonNullable<Standing['step']>): string | undefined {
  // The player has never seen the guess that it starts from.
  if (order === 0) return t('firstRating', { rating });
  if (rating === before) return undefined;
  return t('change', { rating, isUp: rating > before, change: Math.abs(rating - before) });
}

export const sayMissed = ({ step }: Standing): string | undefined =>
  step && !step.isSolved ? sayChange(step) : undefined;

export const saySolved = ({ step, wasMissed }: Standing): string | undefined =>
  wasMissed ? t('firstTryOnly') : step && sayChange(step);

export const courseTitle = ({ practice }: Course): string => (practice ? t('practice', practice) : t('forMe'));

/** To the course's next puzzle, or without a course, to the `next` of a set. */
export const wayOn = (course: Course | undefined, next: Href, primary: boolean): ScreenAction =>
  course?.isOver
    ? onward(exerciseText('finish'), course.next, { primary, icon: 'check' })
    : onward(exerciseText(primary ? 'next' : 'skip'), course?.next ?? next, { primary });
