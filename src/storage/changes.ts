import type { Drill } from '../learning/drills.ts';
import type { Game } from '../game/game.ts';
import { lineKey } from '../game/line.ts';
import { withProgress, type Progress } from '../learning/progress.ts';
import { earnsDay, sessionAfter, type SessionChange } from '../learning/session.ts';
import type { Result } from '../player/result.ts';
import type { Settings } from '../player/settings.ts';
import { applyPlay, putOnBoard, withClock, type Play } from './board.ts';
import type { Draft } from './draft.ts';
import { drillToAdd, drillToUpdate } from './drills.ts';
import { contains } from './merge.ts';
import { applyRecordChange, type RecordChange } from './record-rows.ts';
import { gameIdOf, type GameSlot, type ReviewRow } from './schema.ts';
import { withChoice } from './settings.ts';
import type { State } from './slots.ts';

/** Something that the player did. It is kept until it is saved, and applied to whatever the database holds by then. */
export type Change =
  | Play
  | { kind: 'start'; slot: GameSlot; game: Game; at: number }
  | { kind: 'delete'; games: readonly Game[] }
  | { kind: 'clock'; game: Game }
  | RecordChange
  | { kind: 'settings'; change: Partial<Settings>; at: number }
  | { kind: 'progress'; more: Partial<Progress> }
  | ({ kind: 'session' } & SessionChange)
  | { kind: 'weigh'; result: Result }
  | { kind: 'drill'; row: Drill; isNew: boolean }
  | { kind: 'review'; row: ReviewRow };

/** The day is earned in the same step as the last task, whichever tab settled the others. */
function withSession(state: State, change: SessionChange): State {
  const session = sessionAfter(state.session, change);
  const more = session && earnsDay(session) && { sessions: [session.day] };
  return { ...state, session, progress: more ? withProgress(state.progress, more) : state.progress };
}

/** The state as it looks at once, before the database has had its say. */
export function stateAfter(state: State, change: Change): State {
  if ('slot' in change) return { ...state, [change.slot]: change.game };
  if (change.kind === 'clock') return withClock(state, change.game);
  if (change.kind === 'settings') return { ...state, ...withChoice(state, change.change, change.at) };
  if (change.kind === 'session') return withSession(state, change);
  return change.kind === 'progress' ? { ...state, progress: withProgress(state.progress, change.more) } : state;
}

async function applyDeletion(draft: Draft, games: readonly Game[]): Promise<void> {
  // Asked for together, since thousands of reads in turn take many seconds.
  await Promise.all(games.filter(({ entry }) => !entry).map(({ id }) => draft.copiesOf(gameIdOf(id))));
  for (const game of games) {
    draft.add({ store: 'reviews', key: lineKey(game) });
    if (game.entry) draft.setRecordRow(game.id, undefined);
    else await draft.keepOnly(gameIdOf(game.id), (kept) => !contains(game, kept));
  }
}

export async function applyChange(draft: Draft, change: Change): Promise<void> {
  switch (change.kind) {
    case 'play':
      return applyPlay(draft, change);
    case 'start':
      return putOnBoard(draft, change.slot, change.game, change.at);
    case 'delete':
      return applyDeletion(draft, change.games);
    case 'record':
      return applyRecordChange(draft, change);
    case 'weigh': {
      // A result that a reset has wiped meanwhile stays gone.
      const { result } = await draft.copiesOf(change.result.id);
      return result && draft.merge(result.id, { kept: [], result: change.result });
    }
    case 'drill': {
      const key = change.row.id;
      const row = (change.isNew ? drillToAdd : drillToUpdate)(await draft.transaction.get('drills', key), change.row);
      return row && draft.add({ store: 'drills', key, row });
    }
    case 'review':
      return draft.add({ store: 'reviews', key: change.row.id, row: change.row });
    default:
      draft.state = stateAfter(draft.state, change);
  }
}
