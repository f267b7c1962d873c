import { listDecisions, type Decision } from '../../game/decisions.ts';
import { marginFor, outcome } from '../../game/outcome.ts';
import type { GameRecord } from '../../game/record.ts';
import { opposite, positionKey, START, type Side } from '../../rules/position.ts';
import type { Square } from '../../rules/square.ts';
import { readGames } from '../input.ts';
import { mean } from '../statistics.ts';
import { fitRatings, type Meeting } from './ratings.ts';

/** One person's side of one game. */
export interface Seat {
  readonly moves: readonly Square[];
  readonly side: Side;
  readonly year: number;
  /** The same for all of a player's seats in one year. */
  readonly season: string;
  readonly rating: number;
  readonly opponentRating: number;
  /** What the player averaged in that year, with empty squares going to the winner. */
  readonly discs: number;
}

/** WTHOR writes a program as "Name (author)", cut off at 19 letters, and an unknown player as "???". */
const isPerson = (name = ''): boolean => /^[^(?]+$/.test(name);

/** The finished, dated games between two named people. */
export const findMeetings = (games: readonly GameRecord[]): (Meeting & Pick<Seat, 'moves'>)[] =>
  games.flatMap((game) => {
    const { black, white, date = '', moves, start } = game;
    const year = Number(/\d{4}/.exec(date)?.[0]);
    const ended = outcome({ start, moves });
    if (!ended || !year || !isPerson(black) || !isPerson(white) || positionKey(start) !== positionKey(START)) return [];
    return [{ black: black!, white: white!, year, moves, margin: marginFor(ended, 'black') }];
  });

export function findSeats(games: readonly GameRecord[]): Seat[] {
  const meetings = findMeetings(games);
  const ratingOf = fitRatings(meetings);
  const counts = new Map<string, number[]>();
  const seats = meetings.flatMap(({ moves, year, margin, ...players }) =>
    (['black', 'white'] as const).map((side) => {
      const season = `${year} ${players[side]}`;
      if (!counts.has(season)) counts.set(season, []);
      counts.get(season)!.push(32 + (side === 'black' ? margin : -margin) / 2);
      return {
        moves,
        side,
        year,
        season,
        rating: ratingOf(players[side], year),
        opponentRating: ratingOf(players[opposite(side)], year),
      };
    }),
  );
  return seats.map((seat) => ({ ...seat, discs: mean(counts.get(seat.season)!) }));
}

/** The seats of the files' finished, dated games between two named people. */
export async function readSeats(files: readonly string[]): Promise<Seat[]> {
  const games: GameRecord[][] = [];
  for (const file of files) games.push(await readGames(file));
  const seats = findSeats(games.flat());
  if (seats.length === 0) throw new Error('there is no finished game with a date and the names of two people');
  return seats;
}

export const lastYear = (seats: readonly Seat[]): number => seats.reduce((last, { year }) => Math.max(last, year), 0);

/** The side's moves that were not forced. */
export const seatDecisions = ({ moves, side }: Pick<Seat, 'moves' | 'side'>): Decision[] =>
  listDecisions({ start: START, moves }, side);
