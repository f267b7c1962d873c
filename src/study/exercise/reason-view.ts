import { plain } from '../../i18n/phrase.ts';
import type { ScreenAction } from '../../screen/actions.ts';
import type { Message } from '../../ui/views.ts';
import { common, mention } from '../../views/words.ts';
import type { StillBoard } from '../explanations/draw-figure.ts';
import type { PlayOut } from '../explanations/play-out.ts';
import { sayHarm, sayWhy, type Voice } from '../explanations/sentences.ts';
import { harmBoard, lessonLink, stillBoard } from '../explanations/views.ts';
import { t } from '../../i18n/messages/exercise.ts';
import type { Aspect, ReasonIntent, ShownReason } from './reason.ts';

export const reasonBoard = ({ explanation }: ShownReason, aspect: Aspect): StillBoard =>
  aspect === 'harm' ? harmBoard(explanation) : stillBoard(explanation, aspect);

/** The words that go with the still board, and the lesson that they come from. */
export const sayReason = ({ explanation, aspect }: ShownReason, voice: Voice): Pick<Message, 'rest' | 'link'> => ({
  rest: aspect === 'harm' ? sayHarm(explanation, voice) : sayWhy(explanation, voice, aspect),
  link: lessonLink(explanation),
});

export const showLine = (): ScreenAction<ReasonIntent> => ({
  label: common('showMe'),
  icon: 'play',
  intent: { type: 'show-line' },
});

export const lineActions = ({ step, length }: PlayOut): ScreenAction<ReasonIntent>[] => [
  { label: t('line.back'), icon: 'back', isSmall: true, intent: { type: 'step-line', by: -1 }, disabled: step === 1 },
  { label: t('line.close'), intent: { type: 'hide-line' }, primary: true },
  { label: t('line.on'), icon: 'next', isSmall: true, intent: { type: 'step-line', by: 1 }, disabled: step === length },
];

/** Once the better move of a fault is out, the player can flip between the two. */
export function reasonTabs(reason: ShownReason | undefined, voice: Voice): ScreenAction<ReasonIntent>[] {
  if (reason?.explanation.kind !== 'fault' || reason.aspect === 'harm') return [];
  const { explanation } = reason;
  return (['worse', 'better'] as const).map((aspect) => ({
    label: plain(t(`tab.${aspect}`, { ...voice, square: mention(explanation[aspect][0]) })),
    intent: { type: 'show-aspect', aspect },
    pressed: aspect === reason.aspect,
  }));
}
