import assert from 'node:assert/strict';
import { cellsOf } from '../../src/rules/position.ts';
import { mapPosition, mapSquare, SYMMETRIES } from '../../src/rules/symmetry.ts';
import { nameOf } from './plain.ts';

/** The stored drill that is on the board, found by its discs, and the names that its squares have there. */
export function posedDrill(app) {
  for (const row of app.rows('drills'))
    for (const symmetry of SYMMETRIES) {
      if (String(cellsOf(mapPosition(row.position, symmetry))) !== String(app.cells)) continue;
      const name = (square) => nameOf(mapSquare(square, symmetry));
      return { row, symmetry, name, answer: name(row.answer), played: name(row.played) };
    }
  assert.fail('No drill is posed');
}
