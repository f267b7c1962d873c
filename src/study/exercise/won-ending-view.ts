import { replay, type Line } from '../../game/line.ts';
import { outcome, scoreFor } from '../../game/outcome.ts';
import { listSquares } from '../../i18n/intl.ts';
import { phrase, t } from '../../i18n/messages/puzzles.ts';
import type { Side } from '../../rules/position.ts';
import type { Mark, Message } from '../../ui/views.ts';
import { markTraces } from '../../views/recent-moves.ts';
import { commonPhrase, mention } from '../../views/words.ts';
import { sayWhy } from '../explanations/sentences.ts';
import type { ExerciseFacts } from './mode.ts';
import { sayReason } from './reason-view.ts';
import { exerciseText, verdictMark, voiceOf } from './view.ts';
import type { EndingStage } from './won-ending.ts';

/** For an ending that is under way. Each screen has its own words for the start and for the win. */
export function sayEnding(stage: EndingStage, facts: ExerciseFacts<unknown>, you: Side): Message {
  const voice = voiceOf(facts, you);
  switch (stage.kind) {
    case 'checking':
      return { lead: exerciseText('checking') };
    case 'keeps':
      return { tone: 'right', lead: phrase('keeps', { square: mention(stage.square) }) };
    case 'hint':
      return {
        lead: commonPhrase('try', { square: mention(stage.explanation.better[0]) }),
        rest: sayWhy(stage.explanation, voice, 'better'),
      };
    case 'replied':
      return {
        tone: 'right',
        lead: t('yourMove'),
        rest:
          stage.replies.length > 0
            ? phrase('replied', { squares: listSquares(stage.replies.map(mention)) })
            : t('passed'),
      };
    case 'failed': {
      // By the discs that will be on the board, and not with the empty squares added.
      const ended = outcome({ start: stage.before, moves: stage.line });
      const score = ended && scoreFor(ended, you);
      const margin = score ? score.other - score.own : -stage.margin;
      return {
        tone: 'wrong',
        lead: phrase(margin === 0 ? 'draws' : 'loses', { square: mention(stage.line[0]), margin }),
        ...sayReason(facts.reason!, voice),
      };
    }
    default:
      return { lead: t('yourMove'), rest: t('stillThere') };
  }
}

export function markEnding(stage: EndingStage, played: Line): Mark[] | undefined {
  if (stage.kind === 'replied') return markTraces(replay(played).slice(played.moves.length - stage.replies.length));
  return stage.kind === 'keeps' ? [verdictMark(stage.square, 'right')] : undefined;
}
