import { replay } from '../../game/line.ts';
import { listSquares } from '../../i18n/intl.ts';
import { sentences } from '../../i18n/sentences.ts';
import { isOver } from '../../rules/position.ts';
import { link, type ScreenAction } from '../../screen/actions.ts';
import { boardScreen, type Shown } from '../../views/board-views.ts';
import { sayFault, sayReason, sayWrong, showLine } from '../../study/exercise/reason-view.ts';
import { exerciseText, exerciseView, faultTag, tryAgain, verdictOn, voiceOf } from '../../study/exercise/view.ts';
import type { Presentation } from '../../screen/feature.ts';
import { openingName } from '../../views/openings/names.ts';
import { makeHref } from '../../screen/routes.ts';
import type { Message } from '../../ui/views.ts';
import { mention } from '../../views/words.ts';
import { ROUND_MOVES, type DrillFacts, type DrillIntent, type Stage } from './drill-mode.ts';
import { phrase, t } from '../../i18n/messages/explorer.ts';

/** A longer name takes up to three lines of a phone's header. */
const LONGEST_TITLE = 14;
const BANNER_LINES = 7;

function saySlip(facts: DrillFacts, stage: Extract<Stage, { scores: unknown }>): Message {
  const [reason, voice] = [facts.reason!, voiceOf(facts, facts.round.side)];
  const tag = faultTag(reason.explanation.position, stage.scores);
  if (stage.kind === 'slip') return sayWrong(reason, voice, tag);
  if (reason.aspect === 'worse') return sayFault(reason, voice, tag);
  const lead = phrase('soundAre', { count: stage.squares.length, squares: listSquares(stage.squares.map(mention)) });
  return { lead, ...sayReason(reason, voice) };
}

function shownOf(facts: DrillFacts): Shown {
  const { stage, round, made, position } = facts;
  const { line, from, side, slips } = round;
  const last = replay(line).slice(from).at(-1);
  const reply = last && last.side !== side && phrase('benPlayed', { square: mention(last.square) });
  const isYours = position.turn === side;
  switch (stage.kind) {
    case 'playing':
      return {
        message: isYours ? { lead: t('findSound', { side }), rest: reply || t('anySound') } : { lead: t('bensMove') },
      };
    case 'accepted':
      return verdictOn(stage.square, {
        tone: 'right',
        lead: phrase(stage.isBest ? 'isBest' : 'isSound', { square: mention(stage.square) }),
        rest: sentences(reply, isYours && t('yourMove')),
      });
    case 'checking':
      return { message: { lead: exerciseText('checking') } };
    case 'slip':
    case 'shown':
      return { message: saySlip(facts, stage) };
    case 'done':
      return {
        message: {
          tone: slips.length === 0 ? 'right' : undefined,
          lead: t('score', { right: made - slips.length, total: made }),
          rest: t('slipsReturn', { slips: slips.length }),
        },
      };
  }
}

function offersOf({ stage, round: { line, side }, position }: DrillFacts): ScreenAction<DrillIntent>[] {
  const canPlayOn = stage.kind === 'done' && !isOver(position);
  return canPlayOn ? [link(t('playOn'), makeHref('practice', { argument: line, side }))] : [];
}

function actionsOf({ stage, round: { line, side } }: DrillFacts): ScreenAction<DrillIntent>[] {
  if (stage.kind === 'slip' || stage.kind === 'shown')
    return [
      { label: t('answer'), icon: 'eye', intent: { type: 'show' }, disabled: stage.kind === 'shown' },
      showLine(),
      tryAgain({ icon: 'again', primary: true }),
    ];
  return [
    link(t('explore'), makeHref('openings', { argument: line }), { icon: 'search' }),
    { label: t('swap'), icon: 'swap', intent: { type: 'swap' }, meaning: side },
    { label: t('restart'), icon: 'again', intent: { type: 'restart' }, primary: stage.kind === 'done' },
  ];
}

export function presentDrill(facts: DrillFacts): Presentation {
  const { line, from, side } = facts.round;
  const name = openingName({ start: line.start, moves: line.moves.slice(0, from) });
  const view = exerciseView<DrillIntent>(
    { ...facts, last: facts.last ?? line.moves.at(-1) },
    {
      title: exerciseText('count', {
        title: name && name.length <= LONGEST_TITLE ? name : t('drill'),
        number: Math.min(facts.made + 1, ROUND_MOVES),
        total: ROUND_MOVES,
      }),
      you: side,
      against: 'played',
      shown: shownOf(facts),
      offers: offersOf(facts),
      actions: actionsOf(facts),
    },
  );
  return boardScreen(view, BANNER_LINES);
}
