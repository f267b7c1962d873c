import { makePlayTags, parsePlayTags } from '../../formats/play-details.ts';
import type { Game, KeptGame } from '../../game/game.ts';
import { makeRow, newRecord, type KeptRecord } from '../../game/kept-record.ts';
import { lineKey, type Line } from '../../game/line.ts';
import { fitPlay, pickPlay, type PlayDetails } from '../../game/play-details.ts';
import type { GameRecord } from '../../game/record.ts';
import { Records } from '../../storage/records.ts';
import type { Tags } from '../../views/game-links.ts';
import type { Ports } from '../../screen/ports.ts';
import type { RecordEditor } from './editor.ts';

/** What review, analysis and the names form work on. */
export interface Subject {
  /** The record that takes comments and lines. It may not be in My games yet. */
  readonly editor: RecordEditor;
  /** Set if the moves are those of a game that was played here. Its comments and lines are an analysis of their own. */
  readonly played?: Game;
  /** A kept game with the same moves, which the address does not contradict. It may or may not be the same game. */
  readonly namesake?: KeptRecord;
}

/** What an address says about a subject. Once its record is kept, the address names it, and follows its heading. */
export function tagsOfSubject({ editor, played }: Subject, line: Line, asked: Tags): Tags {
  const { id, kind, black, white, date, given, you, forfeit } = editor.record;
  if (played && lineKey(played) === lineKey(line))
    return {
      ...asked,
      ...(played.entry && { ...played.names, date: played.entry.date }),
      ...makePlayTags({ forfeit: played.forfeit }),
      game: played.id,
    };
  // An analysis may go on past the end of the game that it began from.
  const stated = kind === 'analysis' ? { ...asked, ...makePlayTags({}) } : asked;
  if (!editor.isKept) return stated;
  const play =
    kind === 'imported' ? { given, you: you === 'both' ? undefined : you, ...makePlayTags({ forfeit }) } : stated;
  return { ...play, black, white, date, game: id, strength: asked.strength };
}

/** The tags for a link that leaves the device. The names in a game by link are private. */
export function sharedTags({ played }: Subject, { given, black, white, date, lost, by, ...asked }: Tags): Tags {
  const strength = asked.strength ?? (played?.player === 'both' ? undefined : played?.ownStrength);
  return played?.entry ? { strength } : { given, black, white, date, strength, lost, by };
}

/** The ending, clock and times of the game with this line: the stored ones, or else the address's. */
export function playOfSubject({ editor: { record }, played }: Subject, line: Line, asked: Tags): PlayDetails {
  if (played) return pickPlay(played);
  return fitPlay(record.kind === 'imported' ? record : parsePlayTags(asked), line);
}

/** Its row in My games, if it is a kept game. */
export const keptRowOf = ({ editor: { isKept, record } }: Subject): KeptGame | undefined =>
  isKept && record.kind === 'imported' ? makeRow(record) : undefined;

/** Puts a game into My games. If it has been analysed, the analysis stays, and the game gets its comments and lines. */
export async function keepAsGame(
  { sync, timer, entropy }: Pick<Ports, 'sync' | 'timer' | 'entropy'>,
  { editor, namesake }: Subject,
  game: GameRecord,
): Promise<KeptRecord> {
  if (editor.record.kind === 'imported') {
    if (!editor.isKept) void editor.change({});
    return editor.record;
  }
  const records = new Records(sync);
  const record = newRecord({ ...game, note: editor.record.note }, timer.now().getTime());
  const isTaken = namesake !== undefined || (await records.find(record.id)) !== undefined;
  const kept = isTaken ? { ...record, id: `kept-${entropy.id()}` } : record;
  void records.edit(kept.id, (stored) => stored ?? kept);
  return kept;
}
