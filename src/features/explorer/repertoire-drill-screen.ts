import { replay } from '../../game/line.ts';
import { listSquares } from '../../i18n/intl.ts';
import { phrase as explorerPhrase, t as explorerText } from '../../i18n/messages/explorer.ts';
import { phrase, t } from '../../i18n/messages/repertoire.ts';
import { sentences } from '../../i18n/sentences.ts';
import { link, type ScreenAction } from '../../screen/actions.ts';
import type { Presentation } from '../../screen/feature.ts';
import { makeHref } from '../../screen/routes.ts';
import { exerciseView, tryAgain, verdictOn } from '../../study/exercise/view.ts';
import { boardScreen, type Shown } from '../../views/board-views.ts';
import { mention } from '../../views/words.ts';
import type { RepertoireDrillFacts, RepertoireDrillIntent, Stage } from './repertoire-drill-mode.ts';

const BANNER_LINES = 5;

function sayStage({ stage, round: { line, from, side }, made, right, isOpen }: RepertoireDrillFacts): Shown {
  const last = replay(line).slice(from).at(-1);
  const reply = last && last.side !== side && explorerPhrase('benPlayed', { square: mention(last.square) });
  const ask = t('ask', { side });
  switch (stage.kind) {
    case 'playing':
      return { message: isOpen ? { lead: ask, rest: reply || undefined } : { lead: t('playingOn') } };
    case 'right': {
      const lead = phrase('right', { square: mention(stage.square) });
      return verdictOn(stage.square, { tone: 'right', lead, rest: sentences(reply, isOpen && ask) });
    }
    case 'slip':
      return verdictOn(stage.square, { tone: 'wrong', lead: phrase('wrong', { square: mention(stage.square) }) });
    case 'gap':
      return {
        message: {
          lead: phrase('gap', { square: mention(stage.square) }),
          rest: stage.games > 0 ? t('gapGames', { games: stage.games }) : undefined,
        },
      };
    case 'shown':
      return {
        message: { lead: phrase('answer', { squares: listSquares(stage.squares.map(mention)) }), rest: ask },
        marks: stage.squares.map((square) => ({ kind: 'ring', tone: 'good', square, spoken: explorerText('answer') })),
      };
    case 'done':
      return {
        message: {
          tone: made > 0 && right === made ? 'right' : undefined,
          lead: made > 0 ? explorerText('score', { right, total: made }) : t('ends'),
          rest: sentences(
            reply,
            made > 0 && t('ends'),
            right < made && explorerText('slipsReturn', { slips: made - right }),
          ),
        },
      };
  }
}

function presentWayOn({ kind }: Stage): ScreenAction<RepertoireDrillIntent> {
  if (kind === 'slip') return tryAgain({ icon: 'again', primary: true });
  if (kind === 'gap') return { label: t('otherReply'), icon: 'next', intent: { type: 'other-reply' }, primary: true };
  return { label: explorerText('restart'), icon: 'again', intent: { type: 'restart' }, primary: kind === 'done' };
}

function listActions({ stage, round, isOpen }: RepertoireDrillFacts): ScreenAction<RepertoireDrillIntent>[] {
  const canAsk = stage.kind === 'slip' || (isOpen && stage.kind !== 'shown');
  return [
    link(explorerText('explore'), makeHref('openings', { argument: round.line }), { icon: 'search' }),
    { label: explorerText('answer'), icon: 'eye', intent: { type: 'answer' }, disabled: !canAsk },
    presentWayOn(stage),
  ];
}

export function presentRepertoireDrill(facts: RepertoireDrillFacts): Presentation {
  const { line, side } = facts.round;
  const view = exerciseView<RepertoireDrillIntent>(
    { ...facts, last: facts.last ?? line.moves.at(-1) },
    { title: t('title'), you: side, shown: sayStage(facts), actions: listActions(facts) },
  );
  return boardScreen(view, BANNER_LINES);
}
