import { appendFileSync, existsSync, readFileSync } from 'node:fs';
import { searchValues } from '../../engine/people/values.ts';
import { placeKey } from '../../game/record.ts';
import { canonicalForm } from '../../rules/symmetry.ts';
import { seatDecisions, type Seat } from './seats.ts';

/** Keeps the search values of each seat's choices in a file, a line to a seat, since they are slow to come by. */
export class ValueStore {
  private readonly known = new Map<string, string>();

  constructor(private readonly file: string) {
    // A line that was cut short has no full stop.
    for (const [, key, values] of (existsSync(file) ? readFileSync(file, 'latin1') : '').matchAll(/^(\w+) (\S*)\.$/gm))
      this.known.set(key, values);
  }

  /** The `searchValues` of each choice's canonical form, one after another. */
  read(seat: Seat): Int16Array {
    const key = seat.side + placeKey(seat.moves);
    if (!this.known.has(key)) {
      const values = seatDecisions(seat).flatMap(({ position }) => [...searchValues(canonicalForm(position).position)]);
      this.known.set(key, Buffer.from(Int16Array.from(values).buffer).toString('base64'));
      appendFileSync(this.file, `\n${key} ${this.known.get(key)}.`);
    }
    return new Int16Array(Uint8Array.from(Buffer.from(this.known.get(key)!, 'base64')).buffer);
  }
}
