import { gradeMove, isFaultless, type Scores } from '../../coach/grades.ts';
import { sentences } from '../../i18n/sentences.ts';
import { emptyCount, isOver, type Position, type Side } from '../../rules/position.ts';
import type { Square } from '../../rules/square.ts';
import { sideName } from '../../ui/names.ts';
import type { AnyIntent, BoardView, Mark, Message } from '../../ui/views.ts';
import type { Looks, ScreenAction } from '../../screen/actions.ts';
import {
  presentBoard,
  presentPreview,
  presentSeats,
  troubleView,
  whyIllegal,
  type BoardScreen,
  type Shown,
} from '../../views/board-views.ts';
import { common, playerName, whoPlays } from '../../views/words.ts';
import { previewBoard, previewMessage, sayPreview } from '../explanations/preview.ts';
import { chooseVoice, type Voice } from '../explanations/sentences.ts';
import { leadOn, presentSteps, withExtraNote } from './sitting-view.ts';
import { gradeTag } from '../reviews/cost.ts';
import { lineActions, presentReason, reasonTabs, sayAloud, scoredPosition, type Against } from './reason-view.ts';
import type { ExerciseFacts, ExerciseIntent } from './mode.ts';
import { t } from '../../i18n/messages/exercise.ts';

export { t as exerciseText };

interface Parts<Intent extends AnyIntent> {
  readonly title: string;
  readonly you: Side;
  readonly shown: Shown;
  /** In place of the position with the marks of `shown`. */
  readonly board?: BoardView;
  /** How a reason speaks of the sides, if not as you and Ben. */
  readonly voice?: Voice;
  /** Keeps room for the control that flips between two moves. */
  readonly against?: Against;
  /** Stays in view while a tap is refused. */
  readonly task?: string;
  readonly actions: readonly ScreenAction<Intent | ExerciseIntent>[];
  readonly offers?: readonly ScreenAction<Intent | ExerciseIntent>[];
}

export const voiceOf = ({ finishedSteps }: ExerciseFacts<unknown>, you: Side): Voice =>
  chooseVoice(you, you, finishedSteps);

const withTask = (why: Message, task?: string): Message =>
  task ? { lead: task, rest: sentences(why.lead, why.rest) } : why;

export const verdictMark = (square: Square, verdict: 'right' | 'wrong'): Mark => ({
  kind: 'badge',
  square,
  ...(verdict === 'right' ? { text: '✓', tone: 'good' } : { text: '✕', tone: 'bad' }),
  spoken: t(`answer.${verdict}`),
});

/** An answer's verdict, on its square as well as in the banner. */
export const verdictOn = (square: Square, message: Message & Required<Pick<Message, 'tone'>>): Shown => ({
  message,
  marks: [verdictMark(square, message.tone)],
});

/** The grade and cost that a review gives a move, if it finds fault with it. */
export function faultTag(position: Position, scores?: Scores): Message['tag'] {
  const empties = emptyCount(position);
  return scores && !isFaultless(gradeMove(scores, empties)) ? gradeTag(scores, empties) : undefined;
}

export const tryAgain = (looks?: Looks): ScreenAction<ExerciseIntent> => ({
  label: t('tryAgain'),
  intent: { type: 'again' },
  ...looks,
});

/** The way on from the task at `index` of a series. */
export const nextOrFinish = (index: number, total: number, isDone: boolean): ScreenAction<{ type: 'next' }> =>
  index === total - 1
    ? { label: t('finish'), icon: 'check', intent: { type: 'back' }, primary: isDone }
    : { label: t(isDone ? 'next' : 'skip'), icon: 'next', intent: { type: 'next' }, primary: isDone };

/** A link to a screen that gives the answer away. Before the first try, it is a request for help. */
export const asHelp = (action: ScreenAction, { isFirstTry }: ExerciseFacts<unknown>): ScreenAction<ExerciseIntent> =>
  isFirstTry && action.intent.type === 'go' ? { ...action, intent: { type: 'explore', to: action.intent.to } } : action;

function withOverlay<Intent extends AnyIntent>(
  { overlay, position, last, sitting }: ExerciseFacts<unknown>,
  { shown, task, actions }: Parts<Intent>,
): Shown {
  if (!overlay) return last === undefined ? { ...shown, message: withExtraNote(shown.message, sitting) } : shown;
  if (overlay.kind === 'help-costs') {
    const button = actions.find(({ intent }) => intent.type === overlay.asked)!.label;
    return { ...shown, message: { lead: t('helpCosts'), rest: common('anyway', { button }) } };
  }
  if (overlay.kind === 'preview') return presentPreview(position, overlay.square);
  return { ...shown, message: withTask(whyIllegal(position, overlay.square), task) };
}

export function exerciseView<Intent extends AnyIntent>(
  facts: ExerciseFacts<unknown>,
  parts: Parts<Intent>,
): BoardScreen<Intent | ExerciseIntent> {
  const { last, isOpen, overlay, trouble, reason, sitting } = facts;
  const { title, you, offers, against, voice = voiceOf(facts, you) } = parts;
  const actions = sitting ? parts.actions.map((action) => leadOn(action, sitting)) : parts.actions;
  const { message, marks } = withOverlay(facts, parts);
  const asked = overlay?.kind === 'help-costs' && overlay.asked;
  const down = troubleView(trouble);
  const position = reason ? scoredPosition(reason) : facts.position;
  const view: BoardScreen<Intent | ExerciseIntent> = {
    title,
    steps: sitting && presentSteps(sitting),
    board: reason
      ? presentReason(reason, voice)
      : // The words name squares.
        (!overlay && parts.board) || presentBoard(position, isOpen, { last, marks, coordinates: true }),
    message: down?.message ?? message,
    seats: presentSeats(
      position,
      (side) => ({
        name: playerName(whoPlays(side, you)),
        detail: sideName(side),
        active: !reason && !isOver(position) && side === position.turn,
      }),
      you,
    ),
    tabs: against && reasonTabs(reason, against, voice),
    offers: down?.offers ?? offers,
    actions: actions.map((action) => (action.intent.type === asked ? { ...action, meaning: 'anyway' } : action)),
    announcement: sayAloud(down?.message ?? message),
  };
  const line = reason?.line;
  if (!line) return view;
  return {
    ...view,
    board: previewBoard(line, voice).board,
    message: previewMessage(line, voice),
    offers: [],
    actions: lineActions(line),
    announcement: sayPreview(line, voice),
  };
}
