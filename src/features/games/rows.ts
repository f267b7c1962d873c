import { firstSide, type KeptGame } from '../../game/game.ts';
import { endPosition } from '../../game/line.ts';
import type { LinkState } from '../../game/link-game.ts';
import { gameScore, isFinished, outcome, scoreFor } from '../../game/outcome.ts';
import { formatList } from '../../i18n/intl.ts';
import { link, type NavigationIntent, type ScreenAction } from '../../screen/actions.ts';
import { linkToReview, tagsOfOwn } from '../../views/game-links.ts';
import { openingName } from '../../views/openings/names.ts';
import { makeHref } from '../../screen/routes.ts';
import type { Row } from '../../ui/list-screen.ts';
import { opponentName, sideName } from '../../ui/names.ts';
import { smallBoard } from '../../ui/small-board.ts';
import { shownDate } from './dates.ts';
import { t } from '../../i18n/messages/games.ts';
import { describeForfeit } from '../../views/forfeits.ts';
import type { GamesIntent } from './mode.ts';

type GameRow = Row<GamesIntent | NavigationIntent>;

const NOTE_SHOWN = 80;

function describeOutcome(game: KeptGame): string {
  if (game.entry?.kind === 'analysis') {
    const opening = openingName(game);
    return opening ? t('analysisOf', { opening }) : t('analysis');
  }
  if (game.forfeit) return describeForfeit(game.forfeit, game.player);
  const ended = outcome(game);
  if (!ended) return t('unfinished', scoreFor({ discs: gameScore(game) }, firstSide(game)));
  const { winner } = ended;
  const verdict = !winner ? 'drawn' : game.player === 'both' ? winner : winner === game.player ? 'won' : 'lost';
  return t('outcome', { outcome: verdict, ...scoreFor(ended) });
}

export function describeSeats({ player, level, strength, practice, afterEnd, names, entry }: KeptGame): string {
  if (entry?.kind === 'link') {
    const name = names?.[player === 'black' ? 'white' : 'black'];
    return name ? t('byLinkWith', { name }) : t('kind.link');
  }
  if (names) return t('named', { black: names.black ?? sideName('black'), white: names.white ?? sideName('white') });
  if (entry || player === 'both') return entry?.kind === 'analysis' ? '' : t(entry ? 'kind.imported' : 'kind.two');
  return t(`seats.${practice ? 'practice' : afterEnd ? 'after-end' : 'record'}`, {
    side: player,
    level: opponentName({ level, strength }),
  });
}

/** How far an analysis goes, which tells it from others of its opening. */
function describeSize({ moves, entry }: KeptGame): string {
  if (entry?.kind !== 'analysis') return '';
  const size = t('moves', { count: moves.length });
  return entry.also ? formatList([size, t('sideLines', { count: entry.also.split('.').length })]) : size;
}

/** What a game by link waits for. */
function describeTurn(game: KeptGame, { sent, copied }: LinkState): string | undefined {
  const isOpen = !isFinished(game);
  if (isOpen && endPosition(game).turn === game.player) return t('turn.yours');
  if (sent !== game.moves.length) return t('turn.unsent');
  if (copied) return t('turn.copied');
  return isOpen ? t('turn.theirs') : undefined;
}

/** What a tap on the row does, and the one other thing that it offers. */
function waysOf(game: KeptGame, named: { game: string }): Pick<GameRow, 'intent' | 'cue'> & { other: ScreenAction } {
  const { entry } = game;
  const isOpen = !isFinished(game);
  const place = { argument: game, ...tagsOfOwn(game) };
  if (!entry) {
    return isOpen
      ? {
          cue: t('continue'),
          intent: { type: 'continue', game },
          other: link(t('review', named), linkToReview(game), { icon: 'chart' }),
        }
      : {
          intent: { type: 'go', to: linkToReview(game) },
          other: link(t('open', named), makeHref('analysis', place), { icon: 'search' }),
        };
  }
  const other = link(t('edit', named), makeHref('keep', place), { icon: 'pencil' });
  if (entry.kind === 'analysis') return { other, intent: { type: 'go', to: makeHref('analysis', place) } };
  if (entry.kind !== 'link') return { other, intent: { type: 'go', to: linkToReview(game) } };
  const cue = describeTurn(game, entry);
  return { other, cue, intent: { type: 'go', to: makeHref('linked', { argument: game.id }) } };
}

export function presentRow(game: KeptGame, accuracy?: number): GameRow {
  const { kind, note, comments, also: sideLines } = game.entry ?? {};
  const date = shownDate(game);
  const [label, ...details] = [describeOutcome(game), describeSeats(game), describeSize(game)].filter(Boolean);
  const named = { game: formatList([label, ...details, date]) };
  const isAnnotated = comments !== undefined || (sideLines !== undefined && kind !== 'analysis');
  const { other, ...ways } = waysOf(game, named);
  const question = { title: t('question.title'), text: t('question.text', named), yes: t('question.yes') };
  const shortNote =
    note && (note.length > NOTE_SHOWN ? t('cut', { text: note.slice(0, NOTE_SHOWN) }) : note).replace(/\s+/g, ' ');
  return {
    ...ways,
    label,
    detail: [...details, isAnnotated ? t('annotated', { date }) : date, shortNote].filter(Boolean).join('\n'),
    aside: accuracy === undefined ? undefined : t('accuracy', { accuracy }),
    picture: smallBoard(endPosition(game)),
    extras: [other, { label: t('delete', named), icon: 'trash', intent: { type: 'delete', game }, question }],
  };
}
