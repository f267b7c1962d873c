import { seededRandom } from '../../rules/random.ts';
import { lastYear, type Seat } from './seats.ts';

/** The data's last years count double, and one of their games in HELD_OUT is not learnt from. */
const RECENT_YEARS = 10;
const HELD_OUT = 5;
/** Weak players are few and matter most: each this many discs lower, a seat is e times as likely to be chosen. */
const FAVOUR = 14;
/** From this rating up all are equally likely, so that the strongest are not left out. */
const FAVOUR_UNTIL = 18;

/** Chooses seats at random. A larger `count` gives the same seats and more, so their searches need no repeating. */
export function selectSeats(seats: readonly Seat[], count: number): Record<'learnt' | 'heldOut', Seat[]> {
  const latest = lastYear(seats);
  const chosen = seats
    .map((seat) => {
      const isRecent = seat.year > latest - RECENT_YEARS;
      const weight = (isRecent ? 2 : 1) * Math.exp(-Math.min(seat.rating, FAVOUR_UNTIL) / FAVOUR);
      const random = seededRandom(...seat.moves);
      const [lot, black, white] = [random(), random(), random()];
      return { seat, isHeldOut: isRecent && lot < 1 / HELD_OUT, rank: { black, white }[seat.side] / weight };
    })
    .sort((a, b) => a.rank - b.rank)
    .slice(0, count);
  return {
    learnt: chosen.flatMap(({ seat, isHeldOut }) => (isHeldOut ? [] : [seat])),
    heldOut: chosen.flatMap(({ seat, isHeldOut }) => (isHeldOut ? [seat] : [])),
  };
}
