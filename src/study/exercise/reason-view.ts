import { explainedLine } from '../../coach/explanation.ts';
import { harmAlone } from '../../coach/faults/figures.ts';
import { plain } from '../../i18n/phrase.ts';
import { play, type Position } from '../../rules/position.ts';
import type { ScreenAction } from '../../screen/actions.ts';
import type { BoardView, Message } from '../../ui/views.ts';
import { common, mention, spoken } from '../../views/words.ts';
import type { PlayOut } from '../explanations/play-out.ts';
import { labelReply } from '../explanations/preview.ts';
import { sayHarm, sayTitle, sayWhy, type Voice } from '../explanations/sentences.ts';
import { lessonLink, stillBoard } from '../explanations/views.ts';
import { phrase, t } from '../../i18n/messages/exercise.ts';
import type { ReasonIntent, ShownReason } from './reason.ts';

/** The position that the score counts: no reply, other move or line changes it. */
export const scoredPosition = ({ explanation, firstAspect }: ShownReason): Position =>
  play(explanation.position, explainedLine(explanation, firstAspect === 'better' ? 'better' : 'worse')[0]);

/** The words that go with the still board, and the lesson that they come from. */
export const sayReason = ({ explanation, aspect }: ShownReason, voice: Voice): Pick<Message, 'rest' | 'link'> => ({
  rest: aspect === 'harm' ? sayHarm(explanation, voice) : sayWhy(explanation, voice, aspect),
  link: lessonLink(explanation),
});

/** The board as it stands now. It says so if it has a move on it that the score does not count. */
export function presentReason(reason: ShownReason, voice: Voice): BoardView {
  const { explanation, aspect, firstAspect } = reason;
  const { board } = stillBoard(explanation, aspect);
  if (aspect === firstAspect) return { ...board, preview: labelReply(explanation, aspect, voice) };
  return { ...board, preview: t('instead', { square: mention(explainedLine(explanation, 'worse')[0]) }) };
}

/** With no grade beside it, a title runs into the words, and so ends as a sentence. */
const head = (title: string, tag: Message['tag']): Message => ({ tag, lead: tag ? title : t('titled', { title }) });

/** For a screen reader, a title always does. */
export const sayAloud = (message: Message): string =>
  spoken(message.tag ? { ...message, lead: t('titled', { title: plain(message.lead) }) } : message);

/** A fault as a review heads it. */
export const sayFault = (reason: ShownReason, voice: Voice, tag: Message['tag']): Message => ({
  ...head(sayTitle(reason.explanation, voice), tag),
  ...sayReason(reason, voice),
});

/** The title of a missed chance would tell too much. */
export function sayWrong(reason: ShownReason, voice: Voice, tag: Message['tag']): Message {
  const { explanation } = reason;
  const title = explanation.kind === 'fault' && harmAlone(explanation) ? sayTitle(explanation, voice) : t('notIt');
  return { tone: 'wrong', ...head(title, tag), ...sayReason(reason, voice) };
}

/** Why not the rival of a puzzle's answer. */
export const sayRival = (reason: ShownReason, voice: Voice): Message => ({
  lead: phrase('rival', { square: mention(explainedLine(reason.explanation, 'worse')[0]) }),
  ...sayReason(reason, voice),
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

/** What the better move is set against: a move that was played in a game, or a puzzle's rival to its answer. */
export type Against = 'played' | 'rival';

const TAB_LABELS = {
  played: { worse: 'tab.worse', better: 'tab.better' },
  rival: { worse: 'tab.rival', better: 'tab.answer' },
} as const;

/** Once the better move of a fault is out, the player can flip between the two. */
export function reasonTabs(
  reason: ShownReason | undefined,
  against: Against,
  voice: Voice,
): ScreenAction<ReasonIntent>[] {
  if (reason?.explanation.kind !== 'fault' || reason.aspect === 'harm') return [];
  const { explanation } = reason;
  return (['worse', 'better'] as const).map((aspect) => ({
    label: plain(t(TAB_LABELS[against][aspect], { ...voice, square: mention(explanation[aspect][0]) })),
    intent: { type: 'show-aspect', aspect },
    pressed: aspect === reason.aspect,
  }));
}
