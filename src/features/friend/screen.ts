import { html } from 'lit';
import { makeRow } from '../../game/kept-record.ts';
import { endPosition } from '../../game/line.ts';
import { isFinished } from '../../game/outcome.ts';
import { recentTurns } from '../../game/recent.ts';
import { sentences } from '../../i18n/sentences.ts';
import { opposite, type Side } from '../../rules/position.ts';
import { link, type ScreenAction } from '../../screen/actions.ts';
import {
  presentBoard,
  boardScreen,
  presentPreview,
  presentSeats,
  whyIllegal,
  type Shown,
} from '../../views/board-views.ts';
import type { Presentation } from '../../screen/feature.ts';
import { linkToReview } from '../../views/game-links.ts';
import { listScreen } from '../../views/lists/views.ts';
import { recentBoard, replayAction, sayTurns } from '../../views/recent-moves.ts';
import { makeHref } from '../../screen/routes.ts';
import { common, spoken } from '../../views/words.ts';
import { sideName } from '../../ui/names.ts';
import { isMyTurn, isUnsent, lastLetter, type LinkGame } from './game.ts';
import { t } from '../../i18n/messages/friend.ts';
import type { FriendFacts, FriendIntent, News } from './mode.ts';
import './sheet.ts';
import { describeDifference, describeGame } from './words.ts';

const BANNER_LINES = 4;

type FriendAction = ScreenAction<FriendIntent>;
type Banner = Shown & { readonly offers?: readonly FriendAction[] };

function arrivalBanner(game: LinkGame, { arrival, letter }: News & { kind: 'arrived' }): Banner {
  const message = describeGame(game);
  const side = letter.to;
  switch (arrival) {
    case 'latest':
      return { message };
    case 'new': {
      const intent = { type: 'set-side', side: opposite(side) } as const;
      return { message, offers: [{ label: t('ownLink'), intent }] };
    }
    case 'other-side':
      return {
        message: { lead: t('arrival.other-side', { side }), rest: message.lead },
        offers: [{ label: t('mySide', { side }), intent: { type: 'set-side', side } }],
      };
    case 'caught-up':
      return { message: { lead: t('arrival.caught-up'), rest: message.lead } };
    case 'old':
      return {
        message: { lead: t('arrival.old'), rest: message.lead },
        offers: [{ label: t('useOld'), intent: { type: 'choose-line', line: 'link' } }],
      };
    case 'differs':
      return { message: describeDifference(game, letter) };
  }
}

function bannerFor({ game, news }: FriendFacts): Banner {
  const message = describeGame(game);
  switch (news?.kind) {
    case 'illegal':
      return { message: whyIllegal(endPosition(game), news.square) };
    case 'preview':
      return presentPreview(endPosition(game), news.square);
    case 'copied': {
      const isForFriend = !isMyTurn(game) && lastLetter(game).to !== game.you;
      return { message: { lead: t('copied'), rest: t(isForFriend ? 'pasteIt' : 'pasteElsewhere') } };
    }
    case 'cancelled':
      return { message: isUnsent(game) ? { lead: t('cancelled'), rest: t('tryAgain') } : message };
    case 'arrived':
      return arrivalBanner(game, news);
    default:
      return { message };
  }
}

function actionsFor({ game, rival, canTakeBack }: FriendFacts): FriendAction[] {
  if (rival) {
    return [
      { label: t('keepOwn'), intent: { type: 'choose-line', line: 'own' } },
      { label: t('useLink'), intent: { type: 'choose-line', line: 'link' }, primary: true },
    ];
  }
  const hasEnded = isFinished(game);
  const isMine = isMyTurn(game);
  const send: FriendAction = {
    label: t(isMine ? 'send' : !isUnsent(game) ? 'sendAgain' : game.moves.length > 0 ? 'send' : 'sendInvitation'),
    icon: 'share',
    intent: { type: 'send', text: t(hasEnded ? 'text.over' : 'text.move') },
    primary: isUnsent(game) && !isMine,
    disabled: isMine,
  };
  const details: FriendAction = {
    label: t('details'),
    icon: 'pencil',
    intent: { type: 'show-details' },
    isSmall: true,
  };
  const copy: FriendAction = { label: t('copy'), icon: 'link', intent: { type: 'copy' } };
  if (hasEnded && !isUnsent(game))
    return [details, copy, send, link(common('review'), linkToReview(makeRow(game)), { icon: 'chart', primary: true })];
  return [
    { label: t('takeBack'), icon: 'undo', intent: { type: 'take-back' }, disabled: !canTakeBack, isSmall: true },
    details,
    copy,
    send,
  ];
}

export function presentFriend(facts: FriendFacts): Presentation & Pick<FriendFacts, 'sheet'> {
  const { game, rival, sheet, replays, isSaved } = facts;
  const line = rival?.line ?? game;
  const position = endPosition(line);
  const { message: said, marks, offers } = bannerFor(facts);
  const message = isSaved ? said : { ...said, rest: sentences(t('unsaved'), said.rest) };
  const recent = rival ? [] : recentTurns(game, game.you);
  const seatOf = (side: Side): { name: string; detail: string; active: boolean } => ({
    name: side === game.you ? common('you') : (game[side] ?? t('seat')),
    detail: sideName(side),
    active: !isFinished(line) && side === position.turn,
  });
  const screen = boardScreen<FriendIntent>(
    {
      title: t('title'),
      board: presentBoard(position, !rival && isMyTurn(game), {
        last: line.moves.at(-1),
        ...recentBoard(recent, replays, marks),
      }),
      message,
      offers,
      aside: marks ? undefined : replayAction(recent),
      seats: presentSeats(position, seatOf, game.you),
      actions: actionsFor(facts),
      announcement: replays > 0 ? sayTurns(recent) : spoken(message),
    },
    BANNER_LINES,
  );
  return {
    ...screen,
    sheet,
    draw: (header, settings) =>
      html`${screen.draw(header, settings)}
        <reversi-friend-sheet .open=${sheet !== undefined} .sheet=${sheet} .game=${game}></reversi-friend-sheet>`,
  };
}

export const presentCutLink = (): Presentation =>
  listScreen({
    title: t('title'),
    status: { text: t('cut'), isProblem: true },
    groups: [{ rows: [{ ...link(t('myGames'), makeHref('games')), icon: 'list' }] }],
    announcement: t('cut'),
  });
