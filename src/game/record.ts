import { squareName, type Square } from '../rules/square.ts';
import type { Line } from './line.ts';
import type { PlayDetails } from './play-details.ts';

/** In UTF-16 units, for a note and for each comment. Longer text is refused, and never cut. */
export const LONGEST_TEXT = 65_536;

/** Text by the `placeKey` of the moves that lead to it. None is blank. */
export type Comments = Readonly<Record<string, string>>;

/** A main line with its variations and comments. Every line is legal, and every comment stands on one of them. */
export interface MoveTree extends Line {
  /** Each is whole from the start, and has a move that no line before it has. One may continue the main line. */
  readonly sideLines?: readonly (readonly Square[])[];
  readonly comments?: Comments;
}

/** What is said about a game as a whole. */
export interface Heading extends PlayDetails {
  readonly black?: string;
  readonly white?: string;
  /** As the record or the player spells it. */
  readonly date?: string;
  readonly note?: string;
  /** How many of the first moves were dealt, and not chosen. */
  readonly given?: number;
}

/** An imported game, a kept game or an analysis. A lone position is a record with no moves. */
export interface GameRecord extends MoveTree, Heading {}

/** Names the place after these moves, as `f5d6`. The place before the first move is the empty string. */
export const placeKey = (moves: readonly Square[]): string => moves.map(squareName).join('').toLowerCase();

/** Whether it holds more than moves, names and a date. */
export const isAnnotated = ({ sideLines = [], comments = {}, note }: GameRecord): boolean =>
  sideLines.length > 0 || Object.keys(comments).length > 0 || Boolean(note);

/** The record with one of its lines in the place of the main one. A side line was not played, so it has no times. */
export const alongLine = (record: GameRecord, moves: readonly Square[]): GameRecord =>
  placeKey(moves) === placeKey(record.moves) ? record : { ...record, moves, forfeit: undefined, times: undefined };

export const hasHeading = ({ black, white, date }: Heading): boolean => Boolean(black || white || date);
