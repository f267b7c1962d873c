import type { Explanation, MeritExplanation } from '../../../coach/explanation.ts';
import { phrase, t } from '../../../i18n/messages/play-advice.ts';
import { t as previewWords } from '../../../i18n/messages/preview.ts';
import { plain, type Phrase } from '../../../i18n/phrase.ts';
import { sentences } from '../../../i18n/sentences.ts';
import { emptyCount } from '../../../rules/position.ts';
import { squareName } from '../../../rules/square.ts';
import type { ScreenAction } from '../../../screen/actions.ts';
import type { PlayOut } from '../../../study/explanations/play-out.ts';
import { previewBoard, previewMessage, sayPreview } from '../../../study/explanations/preview.ts';
import { chooseVoice, sayWhy, type Voice } from '../../../study/explanations/sentences.ts';
import { hintBoard, lessonLink, stillBoard } from '../../../study/explanations/views.ts';
import type { BoardView, Message } from '../../../ui/views.ts';
import { common, commonPhrase, mention } from '../../../views/words.ts';
import type { PlayFacts, PlayIntent } from '../facts.ts';
import type { Advice } from './advice.ts';

export interface AdviceView {
  readonly message: Message;
  readonly board: BoardView;
  /** Each takes the place of the screen's own action, so that the banner keeps its room for the words. */
  readonly actions: readonly (ScreenAction<PlayIntent> | undefined)[];
  /** For a screen reader, in the message's place. */
  readonly spoken?: string;
}

const showLine = (line?: PlayOut): ScreenAction<PlayIntent> => ({
  label: line ? t('back') : common('showMe'),
  icon: line ? 'board' : 'eye',
  intent: { type: 'show-line' },
});

/** Where the board shows no reason, the book may have one. */
function sayHint(explanation: MeritExplanation, { suggested, isBook }: Advice, voice: Voice): Phrase {
  if (suggested.length > 1) return t('allEqual', { count: suggested.length });
  return isBook && explanation.reason.kind === 'calculation' ? t('book') : sayWhy(explanation, voice);
}

function hintView(explanation: MeritExplanation, advice: Advice, voice: Voice): Omit<AdviceView, 'actions'> {
  const lead = commonPhrase('try', { square: mention(explanation.reason.square) });
  const rest = sayHint(explanation, advice, voice);
  // A word about a corner takes the link's room.
  const link = (explanation.reason.risk ?? explanation.reason.declined) ? undefined : lessonLink(explanation);
  return { message: { lead, rest, link }, board: hintBoard(explanation) };
}

function warningView(explanation: Explanation, voice: Voice): Omit<AdviceView, 'actions'> {
  const [square] = explanation.better;
  const { position, board } = stillBoard(explanation, 'worse');
  // A reason may need the reply on the board, which has not been played.
  const preview = emptyCount(explanation.position) - emptyCount(position) > 1 ? t('ifKept') : undefined;
  const why = sayWhy(explanation, voice, 'worse');
  const namesBetter = plain(why).includes(squareName(square));
  const rest = sentences(why, !namesBetter && phrase('better', { square: mention(square) }));
  return {
    message: { lead: t('careful'), rest },
    board: { ...board, preview },
  };
}

export function adviceView({ game, line, progress }: PlayFacts, advice: Advice): AdviceView {
  const { explanation } = advice;
  const voice = chooseVoice(explanation.position.turn, game.player, progress.lessons);
  const preview = line && {
    // The line stops at its point here, so its length would mislead.
    message: { ...previewMessage(line, voice), lead: previewWords('notTheGame') },
    board: previewBoard(line, voice).board,
    spoken: sayPreview(line, voice),
  };
  if (explanation.kind === 'merit')
    return { ...(preview ?? hintView(explanation, advice, voice)), actions: [undefined, showLine(line)] };
  return {
    ...(preview ?? warningView(explanation, voice)),
    actions: [
      { label: t('takeBack'), icon: 'undo', intent: { type: 'undo' }, primary: true },
      showLine(line),
      { label: t('keep'), icon: 'check', intent: { type: 'keep-move' } },
    ],
  };
}
