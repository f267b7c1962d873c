import { html, nothing, type TemplateResult } from 'lit';
import { canUndo, firstSide, isHuman, type Game } from '../../game/game.ts';
import { endPosition, replay, type Turn } from '../../game/line.ts';
import { isFinished, outcome } from '../../game/outcome.ts';
import { recentTurns } from '../../game/recent.ts';
import { listSquares } from '../../i18n/intl.ts';
import { plain } from '../../i18n/phrase.ts';
import { sentences } from '../../i18n/sentences.ts';
import { discCounts, opposite, type Position, type Side } from '../../rules/position.ts';
import { isCorner } from '../../rules/square.ts';
import { link, type ScreenAction } from '../../screen/actions.ts';
import {
  presentBoard,
  presentPreview,
  presentSeats,
  troubleView,
  whyIllegal,
  type BoardScreen,
  type Shown,
} from '../../views/board-views.ts';
import type { Presentation } from '../../screen/feature.ts';
import { linkToReview } from '../../views/game-links.ts';
import { recentBoard, replayAction, sayTurns } from '../../views/recent-moves.ts';
import { makeHref } from '../../screen/routes.ts';
import { common, mention, sayOutcome, spoken } from '../../views/words.ts';
import { actionButton } from '../../ui/action-button.ts';
import { sends } from '../../ui/events.ts';
import type { Expression } from '../../ui/face.ts';
import { opponentName, sideName } from '../../ui/names.ts';
import type { Message, SeatView } from '../../ui/views.ts';
import { coach } from './advice/load-coach.ts';
import type { AdviceView } from './advice/view.ts';
import './ending/element.ts';
import { endingView } from './ending/view.ts';
import './moves/list.ts';
import './new-game/sheet.ts';
import { phrase, t } from '../../i18n/messages/play.ts';
import { t as sheetText } from '../../i18n/messages/play-new-game.ts';
import type { PlayFacts, PlayIntent } from './facts.ts';
import { describePlayer, sayForfeit } from './players.ts';

const BANNER_LINES = 3;
const CHOOSE: PlayIntent = { type: 'choose-game', isOpen: true };
const STAY: PlayIntent = { type: 'ask-resign', isOpen: false };

/** Whether the player's latest move took a corner. Ben reacts to that alone: anybody can see it. */
function hasLostCorner(game: Game): boolean {
  const last = replay(game).findLast(({ side }) => side === game.player);
  return last !== undefined && isCorner(last.square);
}

function turnMessage(game: Game, turns: readonly Turn[], { turn }: Position): Message {
  const mover = describePlayer(game, turn);
  if (turns.at(-1)?.side === turn)
    return { lead: t('passes', describePlayer(game, opposite(turn))), rest: t('movesAgain', mover) };
  if (mover.who === 'named') return { lead: t('toMove', mover) };
  const praise = hasLostCorner(game) && t('lostCorner');
  if (mover.who === 'ben') return { lead: t('thinking'), rest: sentences(praise) };
  const lead = t('yourMove');
  const bensRun = turns
    .slice(turns.findLastIndex(({ side }) => side === turn) + 1)
    .map(({ square }) => mention(square));
  if (bensRun.length > 1) return { lead, rest: phrase('afterPassing', { squares: listSquares(bensRun) }) };
  if (turns.length === 0) return { lead, rest: t('youPlay', { side: turn }) };
  if (turns.length === game.given) return { lead, rest: t('dealt') };
  return { lead, rest: sentences(praise, phrase('replied', { square: bensRun[0] })) };
}

function standingMessage({ game, wasPastWarning }: PlayFacts, position: Position): Message {
  if (game.forfeit) return { lead: sayForfeit(game)! };
  const ended = outcome(game);
  if (ended)
    return { lead: sayOutcome(ended, (winner, values) => t('won', { ...values, ...describePlayer(game, winner) })) };
  const { lead, rest } = turnMessage(game, replay(game), position);
  return { lead, rest: sentences(rest, wasPastWarning && t('pastWarning'), game.afterEnd && t('endedOnce')) };
}

/** A pass is news that must not be missed, so it stays in front. */
function costMessage(game: Game, asked: 'hint' | 'undo'): Message {
  const cost = t(`${asked}Costs`);
  const anyway = common('anyway', { button: asked === 'hint' ? common('hint') : t('undo') });
  const turns = replay(game);
  const { turn } = endPosition(game);
  const { lead, rest } = turnMessage(game, turns, endPosition(game));
  const last = turns.at(-1)?.side;
  const hasPassed = turn === game.player && turns.length > 1 && turns.at(-2)!.side === last;
  const pass = last === turn ? lead : hasPassed && rest;
  return pass ? { lead: pass, rest: sentences(cost, anyway) } : { lead: cost, rest: anyway };
}

function overlayView(facts: PlayFacts): (Shown & Partial<AdviceView>) | undefined {
  const { game, overlay } = facts;
  if (!overlay) return undefined;
  if (overlay.kind === 'seeking-hint') return { message: { lead: t('seekingHint') } };
  if (overlay.kind === 'help-costs') return { message: costMessage(game, overlay.asked) };
  if (overlay.kind === 'advice') return coach!.adviceView(facts, overlay.advice);
  const position = endPosition(game);
  const { square } = overlay;
  return overlay.kind === 'illegal' ? { message: whyIllegal(position, square) } : presentPreview(position, square);
}

function actionsFor({ game, overlay }: PlayFacts, canPlay: boolean): ScreenAction<PlayIntent>[] {
  const meaningOf = (asked: string): string | undefined =>
    overlay?.kind === 'help-costs' && overlay.asked === asked ? 'anyway' : undefined;
  const undo = {
    label: t('undo'),
    icon: 'undo',
    intent: { type: 'undo' },
    disabled: !canUndo(game) || !!game.forfeit,
  } as const;
  const newGame = { label: t('newGame'), icon: 'plus', intent: CHOOSE } as const;
  if (isFinished(game)) {
    return [
      ...(game.practice ? [undo] : [undo, newGame]).map((action) => ({ ...action, icon: undefined })),
      link(common('review'), linkToReview(game)),
      { label: t('again'), intent: { type: 'again' }, primary: true },
    ];
  }
  return [
    { ...undo, meaning: meaningOf('undo') },
    { label: common('hint'), icon: 'hint', intent: { type: 'hint' }, meaning: meaningOf('hint'), disabled: !canPlay },
    game.practice ? { label: t('startOver'), icon: 'again', intent: { type: 'again' } } : newGame,
  ];
}

function seatOf(game: Game, position: Position, side: Side): Omit<SeatView, 'side' | 'discs'> {
  const { who, name } = describePlayer(game, side);
  const active = !isFinished(game) && side === position.turn;
  if (who !== 'ben') return { name, active, detail: name === sideName(side) ? '' : sideName(side) };
  const expression: Expression = hasLostCorner(game) ? 'surprised' : active ? 'thinking' : 'waiting';
  const action = isFinished(game) && !game.practice ? undefined : { label: t('chooseOpponent'), intent: CHOOSE };
  return { name, active, detail: opponentName(game), face: { level: game.level, expression }, action };
}

/** The last move and the score, and then the banner, without saying Ben's move twice. */
function announceMove({ game, wasPastWarning }: PlayFacts, position: Position, message: Message): string {
  const turns = replay(game);
  const { side, square, flips } = turns.at(-1)!;
  const isPlainReply =
    !isFinished(game) && !game.afterEnd && !wasPastWarning && turns.at(-2)?.side !== side && side !== position.turn;
  return plain(
    sentences(
      t('moved', { ...describePlayer(game, side), square: mention(square), flips: flips.length }),
      t('score', discCounts(position)),
      isPlainReply ? message.lead : spoken(message),
    ),
  );
}

function playView(facts: PlayFacts): BoardScreen<PlayIntent> {
  const { game, trouble, overlay, replays } = facts;
  const position = endPosition(game);
  const last = game.moves.at(-1);
  const canPlay = !isFinished(game) && isHuman(game, position.turn);
  const shown = overlayView(facts);
  const down = troubleView(isFinished(game) ? undefined : trouble);
  const message = down?.message ?? shown?.message ?? standingMessage(facts, position);
  const recent = recentTurns(game, game.player, game.given);
  const canReplay = canPlay && !down && (!overlay || overlay.kind === 'illegal');
  const redo = game.undone.length > 0 && ({ label: t('redo'), icon: 'redo', intent: { type: 'redo' } } as const);
  const news = (): string =>
    replays > 0 ? plain(sentences(sayTurns(recent), message.lead)) : announceMove(facts, position, message);
  return {
    title: game.practice ? t('practice') : common('appName'),
    board: shown?.board ?? presentBoard(position, canPlay, { last, ...recentBoard(recent, replays, shown?.marks) }),
    message,
    seats: presentSeats(
      position,
      (side) => ({ ...seatOf(game, position, side), timeLeft: facts.clocks?.[side] }),
      firstSide(game),
    ),
    offers:
      down?.offers ??
      (facts.isNewHere && !shown ? [link(t('newToReversi'), makeHref('learn', { argument: 'first-moves' }))] : []),
    aside: redo || (canReplay ? replayAction(recent) : undefined),
    actions: actionsFor(facts, canPlay).map((action, place) => shown?.actions?.[place] ?? action),
    announcement: shown?.spoken ?? (shown || down || game.forfeit || last === undefined ? spoken(message) : news()),
  };
}

/** Between two people, either may resign. */
function drawResigning(game: Game): TemplateResult {
  const losers = (['black', 'white'] as const).filter((side) => isHuman(game, side));
  const resign = (loser: Side): ScreenAction<PlayIntent> => ({
    label: game.player === 'both' ? t('resigns', describePlayer(game, loser)) : sheetText('resign'),
    intent: { type: 'resign', loser },
  });
  return html`<p>${t('resign.about')}</p>
    ${losers.map((loser) => actionButton(resign(loser)))}
    ${actionButton({ label: sheetText('keepPlaying'), intent: STAY, primary: true })}`;
}

export function presentPlay(facts: PlayFacts): Presentation {
  const { game, isChoosing, leaving, results } = facts;
  const view = playView(facts);
  const ending = facts.ending && endingView(facts, facts.ending);
  const screen = { ...view, ending, announcement: plain(sentences(view.announcement, ending?.spoken)) };
  return {
    ...screen,
    draw: (header, settings) =>
      html`<reversi-board-screen
          .view=${view}
          .settings=${settings}
          .lines=${BANNER_LINES}
          ends
          roomy
          ?ended=${!!ending}
        >
          ${header} ${ending ? html`<reversi-ending slot="ending" .view=${ending}></reversi-ending>` : nothing}
          <reversi-move-list slot="more" .line=${game}></reversi-move-list>
        </reversi-board-screen>
        <reversi-new-game-sheet
          .open=${isChoosing}
          .settings=${settings}
          .leaving=${leaving}
          .results=${results}
          .names=${game.names}
          .timeControl=${game.timeControl}
          .practice=${game.practice}
          @sheet-close=${sends<PlayIntent>({ type: 'choose-game', isOpen: false })}
        ></reversi-new-game-sheet>
        <reversi-sheet
          .open=${facts.isResigning}
          .heading=${sheetText('resign')}
          .content=${drawResigning(game)}
          @sheet-close=${sends(STAY)}
        ></reversi-sheet>`,
  };
}
