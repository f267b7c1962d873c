import { parsePlayTags } from '../../formats/play-details.ts';
import type { Game } from '../../game/game.ts';
import { idForRecord, newRecord, recordKey, type KeptRecord } from '../../game/kept-record.ts';
import { lineKey } from '../../game/line.ts';
import { isFinished } from '../../game/outcome.ts';
import { fitPlay, type PlayDetails } from '../../game/play-details.ts';
import { forfeitsAgree, mergeRecords } from '../../game/record-merge.ts';
import { hasHeading, type Heading, type MoveTree } from '../../game/record.ts';
import { START } from '../../rules/position.ts';
import { headingsAgree, type RecordIndex } from '../../storage/record-index.ts';
import { readRecord } from '../../storage/record-rows.ts';
import { Records } from '../../storage/records.ts';
import { gameToRecord } from '../../sharing/records.ts';
import type { Tags } from '../../views/game-links.ts';
import type { Ports } from '../../screen/ports.ts';
import { RecordEditor } from './editor.ts';
import type { Subject } from './subject.ts';

type SubjectPorts = Pick<Ports, 'sync' | 'store' | 'timer' | 'entropy'>;
type Kind = 'imported' | 'analysis';

export const makeEditor = ({ sync, timer }: SubjectPorts, record: KeptRecord, saved?: KeptRecord): RecordEditor =>
  new RecordEditor(new Records(sync), timer, record, saved);

const gamesWith = (index: RecordIndex, line: MoveTree): KeptRecord[] =>
  index.withLine(line).flatMap((row) => (row.entry?.kind === 'imported' && readRecord(row)) || []);

/** The stored record with any lines and details that only the address has. Undefined if the address is about other moves. */
function editorFor(
  ports: SubjectPorts,
  stored: KeptRecord | undefined,
  asked: MoveTree,
  play?: PlayDetails,
): RecordEditor | undefined {
  if (!stored || stored.kind === 'link') return undefined;
  const { start, moves, sideLines } = asked;
  const record = mergeRecords(stored, {
    ...stored,
    ...play,
    start,
    moves,
    sideLines,
    comments: undefined,
    replaced: undefined,
  });
  return record && makeEditor(ports, record, stored);
}

async function analysisOfPlayed(ports: SubjectPorts, played: Game, asked: MoveTree): Promise<RecordEditor> {
  const id = idForRecord({ start: asked.start, moves: asked.moves }, 'analysis');
  // The names in a game by link are private, and an analysis can be shared.
  const { black, white, date } = played.entry ? ({} as Heading) : gameToRecord(played);
  const record = { ...newRecord({ ...asked, black, white, date }, ports.timer.now().getTime(), 'analysis'), id };
  return editorFor(ports, await new Records(ports.sync).find(id), asked) ?? makeEditor(ports, record);
}

/** Finds the record that an address is about. `kind` is what a new one would be, if the moves and names do not say. */
export async function openSubject(ports: SubjectPorts, asked: MoveTree, tags: Tags, kind?: Kind): Promise<Subject> {
  const records = new Records(ports.sync);
  const named = editorFor(ports, await records.find(tags.game), asked);
  if (named?.record.kind === 'analysis' && kind === 'imported') {
    const namesake = gamesWith(await records.index(), asked).find((game) => headingsAgree(game, named.record));
    return { editor: named, namesake };
  }
  if (named) return { editor: named };
  const { black, white, date, given, you = 'both' } = tags;
  const play = fitPlay(parsePlayTags(tags), asked);
  const wanted = { ...asked, black, white, date, given, ...play };
  const fresh = (as: Kind): KeptRecord => newRecord(wanted, ports.timer.now().getTime(), as);
  const unrelated = (record: KeptRecord): KeptRecord => ({ ...record, id: `kept-${ports.entropy.id()}` });
  // Every empty board is the start of another analysis.
  if (lineKey(asked) === lineKey({ start: START, moves: [] }))
    return { editor: makeEditor(ports, unrelated(fresh('analysis'))) };

  const played =
    (hasHeading(tags) || play.forfeit) && !tags.game ? undefined : await ports.store.ownGame(tags.game, asked);
  if (played && (played.entry?.kind ?? 'link') === 'link')
    return { played, editor: await analysisOfPlayed(ports, played, asked) };

  const index = await records.index();
  const twins = gamesWith(index, asked).filter((twin) => forfeitsAgree(twin, play));
  const isSameGame = (twin: KeptRecord): boolean =>
    recordKey(twin) === recordKey(wanted) || (hasHeading(tags) && twin.id === idForRecord(wanted, 'imported'));
  const twin = kind === 'analysis' ? undefined : twins.find(isSameGame);
  const namesake = twin || hasHeading(tags) ? undefined : twins[0];
  const wasPlayed = Object.values(play).some(Boolean);
  const analysis = wasPlayed ? undefined : readRecord(index.row(idForRecord(wanted, 'analysis')));
  const editor = editorFor(ports, twin ?? analysis, asked, play);
  if (editor) return { editor, namesake };
  const isGame = asked.moves.length > 0 && (hasHeading(tags) || wasPlayed || isFinished(asked));
  const record = fresh(kind ?? (isGame ? 'imported' : 'analysis'));
  const free = index.row(record.id) ? unrelated(record) : record;
  return { editor: makeEditor(ports, free.kind === 'imported' ? { ...free, you } : free), namesake };
}
