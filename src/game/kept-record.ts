import { longDigestOf } from './digest.ts';
import type { RecordFields } from './record-fields.ts';
import type { Game, KeptGame, Seat } from './game.ts';
import { lineKey, type Line } from './line.ts';
import { commentsWhere, makeSideLines, parseSideLines, placesOf, buildTree } from './move-tree.ts';
import { fitPlay } from './play-details.ts';
import { placeKey, type GameRecord, type Heading } from './record.ts';

/** An imported game, an analysis or a game by link in My games. */
export interface KeptRecord extends GameRecord, Omit<RecordFields, 'also'> {
  readonly id: string;
  /** The player's side, or `both` if they had none. */
  readonly you: Seat;
  /** Its place in My games. */
  readonly at: number;
}

/** Release 3bc6fdf kept its last analysis under this id, so on two devices it names two analyses. */
export const SHARED_ANALYSIS_ID = 'analysis';

/** Equal for two spellings of a date that differ only in punctuation. */
export const dateKey = (date?: string): string | undefined => date?.match(/[\p{L}\d]+/gu)?.join();

/** Equal for two records of one game. */
export const recordKey = (record: Line & Heading): string =>
  JSON.stringify([lineKey(record), record.black, record.white, dateKey(record.date)]);

/** The same on every device, so that backups merge without doubles. It stays when the record is changed. */
export const idForRecord = (record: Line & Heading, kind: KeptRecord['kind']): string =>
  `kept-${longDigestOf(recordKey(record) + (kind === 'analysis' ? '+' : ''))}`;

export const withoutBlanks = <Fields extends object>(fields: Fields): Fields =>
  Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined && value !== '')) as Fields;

/** A position without moves is an analysis. An analysis was not played, so it has no clock and no forfeit. */
export function newRecord(
  record: GameRecord,
  now: number,
  kind: KeptRecord['kind'] = record.moves.length > 0 ? 'imported' : 'analysis',
): KeptRecord {
  const { start, moves, sideLines, comments, black, white, date, note, given } = record;
  const play = kind === 'imported' && fitPlay(record, record);
  const fields = withoutBlanks({ start, moves, sideLines, comments, black, white, date, note, given, ...play });
  return { ...fields, id: idForRecord(fields, kind), kind, you: 'both', at: now, edited: now };
}

/** As a practice game, the row stays out of the player's results in any release. */
export function makeRow(record: KeptRecord): KeptGame {
  const {
    id,
    start,
    moves,
    sideLines,
    given = 0,
    at,
    you,
    black,
    white,
    forfeit,
    timeControl,
    times,
    ...entry
  } = record;
  const names = withoutBlanks({ black, white });
  return {
    ...{ id, start, moves, given, at, player: you },
    ...withoutBlanks({ forfeit, timeControl, times }),
    entry: withoutBlanks({ ...entry, also: makeSideLines({ start, moves, sideLines }) }),
    ...(Object.keys(names).length > 0 && { names }),
    ...{ seed: 0, level: 'easy', strength: 0, undone: [], assisted: false, practice: true },
  };
}

export const isRecordRow = <Row extends Game>(row: Row): row is Row & { readonly entry: RecordFields } =>
  row.entry !== undefined;

/** For a row that has passed its check. */
export function parseRow(row: Game & { readonly entry: RecordFields; readonly at?: number }): KeptRecord {
  const { id, start, moves, given, player, names, at = row.entry.edited } = row;
  const { also: sideLines, comments, ...entry } = row.entry;
  const heading = { ...entry, black: names?.black, white: names?.white, given: given || undefined };
  const record = { ...heading, ...fitPlay(row, row), id, start, moves, at, you: player };
  if (!sideLines && !comments) return withoutBlanks(record);
  const main = placeKey(moves);
  const lines = parseSideLines(start, sideLines);
  const places = placesOf(buildTree(start, main, lines));
  const placed = commentsWhere(comments, (place) => places.has(place));
  return withoutBlanks({ ...record, ...buildTree(start, main, lines, placed) });
}
