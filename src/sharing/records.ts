import { isoDate } from '../formats/dates.ts';
import type { GameRecord } from '../game/record.ts';
import type { Game } from '../game/game.ts';
import { isRecordRow, parseRow, withoutBlanks } from '../game/kept-record.ts';
import { pickPlay } from '../game/play-details.ts';
import type { Side } from '../rules/position.ts';
import { opponentName } from '../ui/names.ts';
import { t } from '../i18n/messages/files.ts';

/** A stored game as other programs should see it, with names and a date. */
export function gameToRecord(game: Game & { readonly at?: number }): GameRecord & { readonly given: number } {
  const { start, moves, given, names, entry, player, at = Date.now() } = game;
  const nameOf = (side: Side): string | undefined =>
    entry || player === 'both'
      ? names?.[side]
      : side === player
        ? t('player')
        : t('ben', { level: opponentName(game) });
  const date = entry?.date ?? (entry && entry.kind !== 'link' ? undefined : isoDate(new Date(at)));
  const { sideLines, comments, note } = isRecordRow(game) ? parseRow(game) : ({} as GameRecord);
  const heading = {
    note,
    given,
    black: nameOf('black'),
    white: nameOf('white'),
    date,
    ...withoutBlanks(pickPlay(game)),
  };
  return { start, moves, sideLines, comments, ...heading };
}
