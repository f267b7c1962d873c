import { withTimeOf } from '../game/clock.ts';
import { isForRecord, type Game, type KeptGame } from '../game/game.ts';
import { lineKey } from '../game/line.ts';
import { isFinished, type Played } from '../game/outcome.ts';
import { makeResult, type Result } from '../player/result.ts';
import { compareBy } from './compare.ts';
import { gameIdOf, rowIdOf } from './schema.ts';
import { asReached, isLastWord, rowFor, standingInFor, takesBack, countUndos } from './undone.ts';

/** All that a device knows of one game. */
export interface Copies {
  /** The copy on the board, if it is this game that is there. */
  readonly board?: Game;
  /** Its lines in My games. None continues another. */
  readonly kept: readonly KeptGame[];
  readonly result?: Result;
}

/** One key starts with another exactly if its line is the other line, or continues it. A forfeit counts as a last move. */
export const prefixKey = (line: Played): string =>
  lineKey(line) + (line.moves.length > 0 ? ',' : '') + (line.forfeit ? line.forfeit.loser + line.forfeit.reason : '');
export const contains = (line: Played, beginning: Played): boolean => prefixKey(line).startsWith(prefixKey(beginning));

export function onBoard(game: Game & { at?: number }): Game {
  const copy = { ...game, id: gameIdOf(game.id) };
  delete copy.at;
  return copy;
}

export const hasEnded = ({ board, kept, result }: Copies): boolean =>
  result !== undefined || [board, ...kept].some((game) => game && (game.afterEnd || isFinished(game)));

/** Endings first, the earliest leading; then unfinished lines, the latest leading. Of a kept game, the last edit leads. The rest only breaks ties. */
const byRank = compareBy<KeptGame>(
  (game) => !isFinished(game),
  (game) => -(game.entry?.edited ?? 0),
  (game) => (isFinished(game) ? 0 : -countUndos(game)),
  (game) => (isFinished(game) ? game.at : -game.at),
  prefixKey,
  (game) => game.undone.join(),
  (game) => game.assisted,
  (game) => Boolean(game.afterEnd),
);

/** Drops each line that another one repeats or continues. Sorted by key, that other one comes next. */
function longestLines(games: readonly KeptGame[]): KeptGame[] {
  if (games.length < 2) return [...games];
  return games
    .map((game) => ({ game, key: prefixKey(game) }))
    .sort((a, b) => (a.key === b.key ? byRank(b.game, a.game) : a.key < b.key ? -1 : 1))
    .flatMap(({ game, key }, index, all) => (all[index + 1]?.key.startsWith(key) ? [] : [game]));
}

const byChoice = compareBy<KeptGame>(
  (game) => -countUndos(game),
  (game) => -game.moves.length,
  (game) => -game.at,
);

/** One row for each line that was played. A line whose last moves were undone since is shown as the player left it. */
function rowsFor(copies: readonly KeptGame[], board?: Game): KeptGame[] {
  const behindBoard = board && asReached(board) !== board ? [asReached(board)] : [];
  const at = Math.max(0, ...copies.map((game) => game.at));
  const lines = longestLines([...copies.map(asReached), ...behindBoard.map((game) => ({ ...game, at }))]);
  const others = board ? [...lines, board] : lines;
  return lines.map((line) => rowFor(line, copies, others)).sort(byRank);
}

/** The board moves on to news that is no older than its last undo, and back to a later undo. */
function boardAfter(board: Game, news: readonly KeptGame[], undos: readonly KeptGame[]): Game {
  const isCurrent = (game: Game): boolean =>
    countUndos(game) >= countUndos(board) || (isFinished(game) && !board.afterEnd);
  const further = news.find((game) => contains(game, board) && !contains(board, game) && isCurrent(game));
  const line = further ?? board;
  const rewound = undos.find((game) => takesBack(game, line));
  return rewound ? onBoard(standingInFor(rewound, line)) : further ? onBoard(further) : board;
}

const byTime = compareBy<Result>(
  (result) => result.at,
  (result) => [result.own, result.other, result.assisted, result.level, result.player].join(),
);

export const isSameEnding = (a: Result, b: Result): boolean => byTime(a, b) === 0;

/**
 * A result earned on this device never changes, but it gains `playedLike` from a copy that has been weighed.
 * Backups that disagree are settled by the earlier ending.
 */
function firstResult(known?: Result, arriving?: Result): Result | undefined {
  if (!known || !arriving) return known ?? arriving;
  if (arriving.restored && known.restored && byTime(arriving, known) < 0) return arriving;
  const { playedLike } = arriving;
  return playedLike && !known.playedLike && isSameEnding(known, arriving) ? { ...known, playedLike } : known;
}

/** Notes on a game against Ben whether it was played on after its ending, and whether the player had help. */
function withRecordFlags<T extends Game>(game: T, afterEnd: boolean, assisted = game.assisted): T {
  if (!isForRecord(game) || (afterEnd === Boolean(game.afterEnd) && assisted === game.assisted)) return game;
  const copy = { ...game, assisted, afterEnd: true as true | undefined };
  if (!afterEnd) delete copy.afterEnd;
  return copy;
}

/** The ending that a result stands for, if it is still kept. */
function findEnding(result: Result, lines: readonly KeptGame[]): KeptGame | undefined {
  const alike = lines.filter((game) => {
    const score = isFinished(game) && makeResult(withRecordFlags(game, false));
    return score && score.own === result.own && score.other === result.other;
  });
  return alike.find(({ at }) => at === result.at) ?? alike[0];
}

/**
 * The one place where copies of a game meet, whether they come from the board, another tab or a backup.
 * If one line continues another, the longer stands, unless its moves were undone since. If they part,
 * both are kept. Only the first ending is in the record.
 */
export function mergeCopies(known: Copies, arriving: Omit<Copies, 'board'>): Copies {
  const result = firstResult(known.result, arriving.result);
  const copies = [...known.kept, ...arriving.kept].sort(byChoice);
  const lines = rowsFor(copies, known.board);
  const isOver = hasEnded({ board: known.board, kept: copies, result });
  const isAssisted = isOver || [known.board, ...copies].some((game) => game?.assisted);
  const counted = result && findEnding(result, lines);
  const kept = lines.map((game, index) => {
    const row = { ...game, id: rowIdOf(gameIdOf(game.id), index) };
    if (!isFinished(game)) return withRecordFlags(row, isOver, isAssisted);
    return result ? withRecordFlags(row, game !== counted) : row;
  });
  if (!known.board) return { kept, result };

  // Only news moves the board on. A player who goes back and follows an old line again is left where they are.
  const old = new Set(known.kept.flatMap((game) => [game, asReached(game)]).map(prefixKey));
  const news = kept.filter((game) => !old.has(prefixKey(game)));
  const undos = copies.filter((game) => isLastWord(game, kept.map(asReached)));
  const board = boardAfter(known.board, news, undos);
  if (isFinished(board)) {
    const twin = kept.find((game) => contains(game, board));
    return { board: twin ? withRecordFlags(board, Boolean(twin.afterEnd)) : board, kept, result };
  }
  const undone = kept.find((game) => takesBack(board, asReached(game)));
  const timed = [known.board, ...copies].filter((game) => !isFinished(game)).reduce(withTimeOf, board);
  return {
    board: withRecordFlags(undone ? standingInFor(timed, asReached(undone)) : timed, isOver, isAssisted),
    kept: kept
      .filter((game) => game !== undone && !contains(board, asReached(game)))
      .map((game, index) => ({ ...game, id: rowIdOf(board.id, index) })),
    result,
  };
}
