import { t } from '../../i18n/messages/exercise.ts';
import { t as todayText } from '../../i18n/messages/today.ts';
import { onward, type NavigationIntent, type ScreenAction } from '../../screen/actions.ts';
import type { AnyIntent, Message, StepsView } from '../../ui/views.ts';
import type { Sitting } from '../sitting.ts';

export const presentSteps = ({ index, total, outcomes }: Sitting): StepsView => ({
  states: outcomes.map((outcome, each) => {
    if (outcome && outcome !== 'skipped') return 'done';
    return each === index ? 'current' : (outcome ?? 'open');
  }),
  spoken: todayText('place', { number: index + 1, total }),
});

/** An extra task says that it is one, until it is tried. */
export const withExtraNote = (message: Message, sitting?: Sitting): Message =>
  sitting?.isExtra && !sitting.isSettled ? { ...message, rest: todayText('extra') } : message;

/** The way from a task to the rest of the session. */
export function sittingWayOn(
  { index, outcomes, isSettled, isExtra, next }: Sitting,
  primary = isSettled,
): ScreenAction {
  if (!isSettled && !primary && !isExtra) return onward(t('skip'), next);
  const isLast = outcomes.every((outcome, each) => outcome !== undefined || each === index);
  return isLast ? onward(t('finish'), next, { primary, icon: 'check' }) : onward(t('next'), next, { primary });
}

/** An action that would end the exercise, or replace it with another, leads on in the session instead. */
export function leadOn<Intent extends AnyIntent>(action: ScreenAction<Intent>, sitting: Sitting): ScreenAction<Intent> {
  const intent = action.intent as NavigationIntent;
  const isWayOn = intent.type === 'back' || (intent.type === 'go' && intent.replace);
  return isWayOn ? sittingWayOn(sitting, action.primary ?? false) : action;
}
