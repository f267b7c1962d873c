import { gameScore, marginFor, outcome, type Outcome } from '../../game/outcome.ts';
import { alongLine, type GameRecord } from '../../game/record.ts';
import { plain } from '../../i18n/phrase.ts';
import { sentences } from '../../i18n/sentences.ts';
import type { Position, Side } from '../../rules/position.ts';
import { sideName } from '../../ui/names.ts';
import type { Action } from '../../ui/views.ts';
import { link, type Looks, type ScreenAction } from '../../screen/actions.ts';
import { t as fileText } from '../../i18n/messages/files.ts';
import { makeHref, type Href } from '../../screen/routes.ts';
import { common } from '../../views/words.ts';
import type { Details } from './details.ts';
import type { StudyIntent } from './intents.ts';
import { t } from '../../i18n/messages/study.ts';
import { describeForfeit } from '../../views/forfeits.ts';
import type { Sent } from './send.ts';

// Pieces that the screens for looking at a game share.

export { t as studyText };

export const stepActions = (canGoBack: boolean, canGoOn: boolean): Action<StudyIntent>[] => [
  { label: t('previous'), icon: 'back', intent: { type: 'step', by: -1 }, disabled: !canGoBack },
  { label: t('next'), icon: 'next', intent: { type: 'step', by: 1 }, disabled: !canGoOn },
];

/** Starts a practice game against Ben from a position. */
export const playOn = (start: Position, side: Side = start.turn, looks?: Looks): ScreenAction =>
  link(t('playOn'), makeHref('practice', { argument: { start, moves: [] }, side }), looks);

/** `address` is what a shared link leads to, and `moves` the line on the board. */
export function sendingGroup(record: GameRecord, address: Href, moves = record.moves): Details['groups'][number] {
  const { black = sideName('black'), white = sideName('white'), date } = record;
  const line = alongLine(record, moves);
  const discs = gameScore(line);
  const [versus, result] = line.forfeit
    ? [`${black} – ${white}`, describeForfeit(line.forfeit)]
    : [
        t('versus', { black, white, blackDiscs: discs.black, whiteDiscs: discs.white }),
        tournamentScore(outcome(line), 'black'),
      ];
  const heading = [versus, [date, result, common('appName')].filter(Boolean).join(' · ')];
  const actions = (['copy', 'share', 'picture', 'pgn', 'ggf'] as const).map((way): Action<StudyIntent> => ({
    label: t(way),
    intent: { type: 'send', way, record, moves, address, heading },
  }));
  return { heading: t('sharing'), stays: true, isFolded: true, actions };
}

/** Tournaments give the empty squares to the winner, and share them in a draw. Undefined if that changes nothing. */
export function tournamentScore(ended?: Outcome, side = ended?.winner ?? 'black'): string | undefined {
  if (!ended || ended.discs.black + ended.discs.white === 64) return undefined;
  const first = 32 + marginFor(ended, side) / 2;
  return t('tournament', { first, second: 64 - first });
}

function describeDelivery(sent: Sent): string | undefined {
  if (sent.kind === 'link-shared') return undefined;
  if (sent.kind === 'file') return fileText(sent.outcome, { name: sent.name });
  return sent.kind === 'failed' ? t('sent.failed', sent) : t(`sent.${sent.kind}`);
}

export const describeSent = (sent: Sent): string | undefined =>
  plain(sentences(sent.leftOut && t(`leftOut.${sent.leftOut}`), describeDelivery(sent))) || undefined;
