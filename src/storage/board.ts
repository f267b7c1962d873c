import { withTimeOf } from '../game/clock.ts';
import { canUndo, hasBegun, isHuman, isUnderWay, type Game } from '../game/game.ts';
import { endPosition, lineKey } from '../game/line.ts';
import { isFinished } from '../game/outcome.ts';
import { makeResult } from '../player/result.ts';
import { NO_GAME_ROWS, type Draft } from './draft.ts';
import { hasEnded, onBoard, prefixKey } from './merge.ts';
import { GAME_SLOTS, gameIdOf, type GameSlot } from './schema.ts';
import type { State } from './slots.ts';
import { asReached, countUndos } from './undone.ts';

/** A move, an undo or the like turned the game `from` into `game`. Without `from`, the board was empty. */
export interface Play {
  readonly kind: 'play';
  readonly slot: GameSlot;
  readonly from?: Game;
  readonly game: Game;
  readonly at: number;
  /** Set for an ending whose result was wiped by a reset before it could be saved. */
  readonly isReset?: boolean;
}

/** Puts a game on the board. The one that was there goes to My games, if it is under way. */
export async function putOnBoard(draft: Draft, slot: GameSlot, game: Game, at: number): Promise<void> {
  const displaced = draft.state[slot];
  const placed = onBoard(game);
  draft.update({ [slot]: placed });
  if (displaced && isUnderWay(asReached(displaced)))
    await draft.merge(gameIdOf(displaced.id), { kept: [{ ...displaced, at }] });
  await draft.merge(placed.id, NO_GAME_ROWS);
}

/** The time used counts only while the board is at the turn that it was used on. */
export function withClock(state: State, game: Game): State {
  const slot = GAME_SLOTS.find((slot) => state[slot]?.id === game.id && prefixKey(state[slot]) === prefixKey(game));
  return slot ? { ...state, [slot]: withTimeOf(state[slot]!, game) } : state;
}

/** A person's own move takes the board back from another tab's game. Ben's reply does not. */
const isByPerson = ({ from, game }: Play): boolean =>
  hasBegun(game) && !(from && game.moves.length > from.moves.length && !isHuman(from, endPosition(from).turn));

/** What a tab does now is later than every undo on the board, even one that it has not heard of. */
function madeLatest({ from, game }: Play, board: Game): Game {
  const missed = countUndos(board) - countUndos(from ?? game);
  return missed > 0 ? { ...game, undos: countUndos(game) + missed } : game;
}

const isReachNew = (board: Game, from: Game): boolean =>
  asReached(board) !== board && lineKey(asReached(board)) !== lineKey(asReached(from));

export async function applyPlay(draft: Draft, play: Play): Promise<void> {
  const { slot, from, at } = play;
  const board = draft.state[slot];
  const known = await draft.copiesOf(play.game.id);
  const isSameGame = board?.id === play.game.id;
  const follows = !board || (isSameGame && from !== undefined && prefixKey(board) === prefixKey(from));
  const game = isSameGame && (follows || isByPerson(play)) ? withTimeOf(madeLatest(play, board), board) : play.game;
  if (follows) draft.update({ [slot]: game });
  else if (!isSameGame && isByPerson(play)) await putOnBoard(draft, slot, game, at);
  const isKept = isFinished(game) || (draft.state[slot] !== game && canUndo(game));
  // A line that another tab has just put among the undone moves is not given up by this one.
  const undoneElsewhere = follows && board && from && isReachNew(board, from) ? [{ ...asReached(board), at }] : [];
  const wasOver = hasEnded(known);
  const copy = { ...game, at, assisted: game.assisted || Boolean(!wasOver && known.board?.assisted) };
  const result = !wasOver && !play.isReset ? makeResult(copy) : undefined;
  await draft.merge(game.id, { kept: [...(isKept ? [copy] : []), ...undoneElsewhere], result });
}
