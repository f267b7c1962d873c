import { explainedCause, type Explanation } from '../../../coach/explanation.ts';
import { GRADE_SIGNS } from '../../../coach/grades.ts';
import type { Game } from '../../../game/game.ts';
import { listSquares } from '../../../i18n/intl.ts';
import type { Phrase } from '../../../i18n/phrase.ts';
import { sentences } from '../../../i18n/sentences.ts';
import { legalMoves, type Position } from '../../../rules/position.ts';
import type { ScreenAction } from '../../../screen/actions.ts';
import { hintMarks, ringsOn, type Shown } from '../../../views/board-views.ts';
import type { PlayOut } from '../../../study/explanations/play-out.ts';
import { sayWhy, chooseVoice, type Voice } from '../../../study/explanations/sentences.ts';
import { lessonLink, lineBoard } from '../../../study/explanations/views.ts';
import { openingName } from '../../../views/openings/names.ts';
import { common, commonPhrase, mention } from '../../../views/words.ts';
import type { BoardView } from '../../../ui/views.ts';
import type { Advice } from './advice.ts';
import type { PlayIntent } from '../facts.ts';
import { phrase, t } from '../../../i18n/messages/play-advice.ts';

export interface AdviceView extends Shown {
  /** Each takes the place of the screen's own action, so that the banner keeps its room for the words. */
  readonly actions: readonly (ScreenAction<PlayIntent> | undefined)[];
  /** Set while a line takes the game's place on the board. */
  readonly played?: { readonly position: Position; readonly board: BoardView };
}

const MOST_EQUALS = 3;

function hintText(game: Game, { explanation, equals = [], isBook }: Advice, voice: Voice): Phrase {
  const { position, better } = explanation;
  if (equals.length > 0 && equals.length === legalMoves(position).length - 1)
    return t('allEqual', { count: equals.length + 1 });
  const name = isBook ? openingName({ start: game.start, moves: [...game.moves, better[0]] }) : undefined;
  const isLineOnly = explanation.kind === 'merit' && explanation.reason.kind === 'calculation';
  const named = equals.slice(0, MOST_EQUALS);
  return sentences(
    name && name !== openingName(game) ? t('opening', { name }) : isBook && isLineOnly && t('book'),
    sayWhy(explanation, voice, true),
    named.length > 0 && phrase('equals', { squares: listSquares(named.map(mention)), count: named.length }),
  );
}

/** The review's own first sentence about the move, and the better move if that does not name it. */
function warningText(explanation: Explanation, voice: Voice): Phrase {
  const why = sayWhy(explanation, voice, true);
  const better = phrase('better', { square: mention(explanation.better[0]) });
  const { idea } = explainedCause(explanation) ?? {};
  if (!idea) return why;
  return idea.line === 'better' ? sentences(better, why) : sentences(why, better);
}

export function adviceView(game: Game, advice: Advice, line?: PlayOut): AdviceView {
  const { explanation } = advice;
  const { position } = explanation;
  // The banner is Ben's voice.
  const voice: Voice = { ...chooseVoice(position.turn, game.player), ...(game.player !== 'both' && { other: 'me' }) };
  const played = line && lineBoard(explanation, line.name, line.step);
  const show: ScreenAction<PlayIntent> = {
    label: line ? t('back') : common('showMe'),
    icon: line ? 'board' : 'eye',
    intent: { type: 'show-line' },
  };
  if (explanation.kind === 'fault') {
    const [square] = explanation.worse;
    return {
      played,
      message: { lead: t('careful'), rest: warningText(explanation, voice) },
      marks: [
        { kind: 'badge', square, text: GRADE_SIGNS.blunder, tone: 'bad', spoken: t('blunder') },
        ...ringsOn([explanation.better[0]], t('betterMark')),
      ],
      actions: [
        { label: t('takeBack'), icon: 'undo', intent: { type: 'undo' }, primary: true },
        show,
        { label: t('keep'), icon: 'check', intent: { type: 'keep-move' } },
      ],
    };
  }
  const [square] = explanation.better;
  const lead = commonPhrase('try', { square: mention(square) });
  return {
    played,
    message: { lead, rest: hintText(game, advice, voice), link: lessonLink(explanation) },
    marks: hintMarks(position, square),
    actions: [undefined, show],
  };
}
