import { positionKey, type Position, type Side } from '../rules/position.ts';
import type { Square } from '../rules/square.ts';
import { isFinished, type Forfeit, type Played } from './outcome.ts';
import type { TimeControl } from './play-details.ts';
import type { RecordFields } from './record-fields.ts';
import type { Judgement } from './judgement.ts';
import type { Level } from './level.ts';
import { replay } from './line.ts';

/** The side that the person plays, or `both` for two people on one device. */
export type Seat = Side | 'both';

export type Names = { readonly [Player in Side]?: string };
export const LONGEST_NAME = 20;

export type Durations = { readonly [Player in Side]?: number };

export interface Game extends Played {
  readonly id: string;
  /** Decides between Ben's equal moves. */
  readonly seed: number;
  readonly player: Seat;
  /** What two people call themselves. */
  readonly names?: Names;
  readonly level: Level;
  /** Ben's strength if the level is `match` or `custom`, and otherwise 0. */
  readonly strength: number;
  /** The player's own strength when the game was dealt, if anything was known of it. */
  readonly ownStrength?: number;
  /** How many of the first moves were dealt as an opening, and chosen by nobody. */
  readonly given: number;
  /** The moves that Redo would restore, in order of play. */
  readonly undone: readonly Square[];
  /** How often Undo has been used. Of two copies, it tells the later choice. */
  readonly undos?: number;
  /** How many of `moves` and `undone` another copy had on its board, if this one has taken its place. */
  readonly reached?: number;
  /** Whether Undo or Hint was ever used. */
  readonly assisted: boolean;
  /** The moves that a hint has suggested, each as its `hintKey`. */
  readonly hints?: readonly string[];
  /** What each warning of a blunder found, by the move's `hintKey`. The review repeats it. */
  readonly warnings?: readonly { readonly move: string; readonly found: Judgement }[];
  /** A game played on from some position. It stays out of the record. */
  readonly practice: boolean;
  /** Set for a line played on after the game's first ending. It stays out of the record too. */
  readonly afterEnd?: true;
  readonly timeControl?: TimeControl;
  /** The milliseconds that each of `moves`, and then of `undone`, took. A dealt move took 0. */
  readonly times?: readonly number[];
  /** All the time that each person has used, and that the increment has added. Undo lowers neither. */
  readonly used?: Durations;
  readonly added?: Durations;
  readonly entry?: RecordFields;
}

/** A game in My games, with the time at which it ended or left the board. */
export interface KeptGame extends Game {
  readonly at: number;
}

export type Strengths = Pick<Game, 'strength' | 'ownStrength'>;

export type GameSetup = Omit<Game, 'given' | 'undone' | 'undos' | 'reached' | 'assisted' | 'afterEnd'>;

/** The setup's moves are the given opening. */
export const newGame = (setup: GameSetup): Game => ({
  ...setup,
  given: setup.moves.length,
  undone: [],
  assisted: false,
});

export const hintKey = (position: Position, square: Square): string => `${positionKey(position)} ${square}`;

export const isHuman = ({ player }: Pick<Game, 'player'>, side: Side): boolean => player === 'both' || player === side;

/** The side whose count is given first: the player's, or Black between two people. */
export const firstSide = ({ player }: Game): Side => (player === 'both' ? 'black' : player);

/** The indexes of the moves that a person chose. */
const humanMoves = (game: Game): number[] =>
  replay(game).flatMap(({ side }, index) => (index >= game.given && isHuman(game, side) ? [index] : []));

export const canUndo = (game: Game): boolean => humanMoves(game).length > 0;

/** Whether this is the kind of game whose first ending goes into the record. */
export const isForRecord = (game: Game): game is Game & { player: Side } => game.player !== 'both' && !game.practice;
/** Whether its result sets the strength of the next Match me game. */
export const movesStrength = (game: Game): boolean => game.level === 'match' && isForRecord(game) && !game.afterEnd;
export const hasBegun = (game: Game): boolean => game.undone.length > 0 || canUndo(game);
/** Whether it is worth continuing. A game whose every move was undone is not. */
export const isUnderWay = (game: Game): boolean => canUndo(game) && !isFinished(game);

/** Whether it shows how the player plays: a finished game with a side of theirs, against Ben or anybody else. */
export const isOwnFinished = (game: Game): game is Game & { player: Side } =>
  game.player !== 'both' &&
  !game.afterEnd &&
  (game.entry ? game.entry.kind !== 'analysis' : !game.practice) &&
  isFinished(game);

/** Whatever is played gives up the moves that Redo would have restored. */
function playedOn(game: Game, change: Partial<Played>): Game {
  const next = { ...game, ...change, undone: [] };
  delete next.reached;
  return next;
}

export const withMove = (game: Game, square: Square): Game => playedOn(game, { moves: [...game.moves, square] });

export const withForfeit = (game: Game, forfeit: Forfeit): Game => playedOn(game, { forfeit });

/** Takes back a person's last placement and everything played after it. A forfeit is final. */
export function undo(game: Game): Game {
  const last = humanMoves(game).at(-1);
  if (last === undefined || game.forfeit) return game;
  const undone = [...game.moves.slice(last), ...game.undone];
  const ended = isForRecord(game) && isFinished(game) && ({ afterEnd: true } as const);
  return { ...game, ...ended, moves: game.moves.slice(0, last), undone, undos: (game.undos ?? 0) + 1, assisted: true };
}

/** Restores what one `undo` took. */
export function redo(game: Game): Game {
  const whole = { ...game, moves: [...game.moves, ...game.undone] };
  const end = humanMoves(whole).find((index) => index > game.moves.length) ?? whole.moves.length;
  return { ...game, moves: whole.moves.slice(0, end), undone: whole.moves.slice(end) };
}

/**
 * For a game that has not begun. If Ben has already answered a given opening, he chooses again at his new level;
 * from the usual start all first moves are alike.
 */
export function withLevel(game: Game, level: Level, strengths: Strengths): Game {
  const next = { ...game, level, moves: game.given > 0 ? game.moves.slice(0, game.given) : game.moves };
  delete next.ownStrength;
  return { ...next, ...strengths };
}
