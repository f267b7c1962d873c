import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import fc from 'fast-check';
import { dayToDate } from '../../src/learning/daily.ts';
import { afterAttempt, afterMiss, drillSymmetry } from '../../src/learning/drill-schedule.ts';
import { dueDrills, newDrill, stamped } from '../../src/learning/drills.ts';
import { play, START } from '../../src/rules/position.ts';
import { ROW_CHECKS } from '../../src/storage/checks.ts';
import { drillToAdd, mergeDrills } from '../../src/storage/drills.ts';
import { midgamePuzzles } from '../../src/coach/midgame-puzzles.ts';

const drill = newDrill(START, 19, 'blunder', 100);

test('the id depends on the position alone, and fits in a URL', () => {
  assert.equal(newDrill(START, 26, 'slipped-win', 7).id, drill.id);
  assert.notEqual(newDrill({ ...START, turn: 'white' }, 20, 'blunder', 100).id, drill.id);
  assert.notEqual(newDrill(play(START, 19), 18, 'blunder', 100).id, drill.id);
  assert.equal(encodeURIComponent(drill.id), drill.id);
});

test('a new drill is due at once, and stays due', () => {
  for (const today of [100, 101, 500]) assert.deepEqual(dueDrills([drill], today), [drill]);
});

const finish = (row, solved, day) => stamped(afterAttempt(row, solved, day), dayToDate(day));
const isDueOn = (row, day) => dueDrills([row], day).length === 1;

/** The waits of a drill that is tried whenever it is due: `+` is solved, and `-` missed. */
function waitsAfter(tries, row = drill) {
  return [...tries].map((sign) => {
    const day = row.due;
    row = finish(row, sign === '+', day);
    assert.ok(ROW_CHECKS.drills(row));
    assert.ok(!isDueOn(row, day) && !isDueOn(row, row.due - 1) && isDueOn(row, row.due) !== Boolean(row.learnt));
    return row.learnt ? 'learnt' : row.due - day;
  });
}

test('solves push a drill further off until it is learnt, and a miss brings it back soon', () => {
  assert.deepEqual(waitsAfter('+++'), [3, 18, 'learnt']);
  assert.deepEqual(waitsAfter('-+++'), [1, 2, 8, 'learnt']);
  assert.deepEqual(waitsAfter('++-+++'), [3, 18, 2, 7, 19, 'learnt']);
});

test('a miss counts once, even if the drill is left unfinished, and a solve after it is no first try', () => {
  const missed = afterMiss(afterMiss(drill, 100), 100);
  assert.ok(isDueOn(missed, 100));
  assert.deepEqual(afterAttempt(missed, true, 100), afterAttempt(drill, false, 100));
  assert.deepEqual(
    afterAttempt(missed, true, 101).tries.map(({ solved }) => solved),
    [false, true],
  );
});

test('a clock that is a year out neither hides a drill, nor retires it, nor costs its history', () => {
  const once = finish(drill, true, 100);
  for (const error of [365, -365]) {
    assert.ok(isDueOn(once, 103 + error));
    const twice = finish(once, true, 103 + error);
    assert.deepEqual([twice.learnt, twice.tries.length], [undefined, 2]);
    assert.deepEqual(mergeDrills(once, twice), twice);
    assert.deepEqual(dueDrills([drill, twice], 104), [twice, drill]);
    assert.equal(finish(twice, true, 121).learnt, true);
  }
});

test('a drill that was learnt by a clock that was ahead comes back when a later game has the same mistake', () => {
  const learnt = [465, 468, 484].reduce((row, day) => finish(row, true, day), { ...drill, games: ['first'] });
  const again = drillToAdd(learnt, { ...drill, due: 120, at: dayToDate(120).getTime(), games: ['later'] });
  assert.deepEqual([learnt.learnt, isDueOn(again, 120), again.tries.length], [true, true, 4]);
  assert.deepEqual(mergeDrills(learnt, again), again);
});

test('travelling back a day does not cut the rest short', () => {
  assert.deepEqual(dueDrills([afterAttempt(drill, false, 100)], 99), []);
});

test('repeats go before new drills, but not for ever', () => {
  const repeat = (day) => afterAttempt(newDrill(play(START, 19), 18, 'slipped-win', 90), false, day);
  assert.deepEqual(dueDrills([drill, repeat(102)], 110), [repeat(102), drill]);
  assert.deepEqual(dueDrills([repeat(109), drill], 110), [drill, repeat(109)]);
});

test('each repetition shows the board another way, which holds all that day', () => {
  let row = drill;
  const ways = Array.from({ length: 7 }, () => {
    const day = row.due;
    const way = drillSymmetry(row, day);
    assert.equal(drillSymmetry(afterMiss(row, day), day), way);
    row = afterAttempt(row, false, day);
    assert.equal(drillSymmetry(row, day), way);
    return way;
  });
  assert.deepEqual(ways.sort(), [1, 2, 3, 4, 5, 6, 7]);
});

test('copies that went their own ways merge alike in any order, and keep every try', () => {
  const tries = fc.array(fc.tuple(fc.boolean(), fc.constantFrom(-265, 100, 101, 103, 120, 465)), { maxLength: 3 });
  const after = (row, steps) => steps.reduce((last, [solved, day]) => finish(last, solved, day), row);
  const check = (shared, ...own) => {
    const [a, b, c] = own.map((steps) => after(after(drill, shared), steps));
    const merged = mergeDrills(mergeDrills(a, b), c);
    assert.deepEqual(mergeDrills(mergeDrills(c, a), b), merged);
    assert.deepEqual(mergeDrills(b, mergeDrills(a, c)), merged);
    for (const copy of [a, b, c]) {
      assert.equal(mergeDrills(merged, copy), merged);
      for (const one of copy.tries ?? []) assert.ok(JSON.stringify(merged.tries).includes(JSON.stringify(one)));
    }
  };
  fc.assert(fc.property(tries, tries, tries, tries, check), { seed: 1, numRuns: 300 });
});

const sample = (name) => JSON.parse(readFileSync(`test/fixtures/stored/${name}.json`, 'utf8'));
const RELEASED = [
  ...['backup-1', 'backup-1-library', 'backup-1-3bc6fdf'].flatMap((name) => sample(name).drills),
  ...['database-2', 'database-2-3bc6fdf'].flatMap((name) => Object.values(sample(name).stores.drills.rows)),
];

test('the drills of earlier releases stay due, join the schedule and keep all that they held', () => {
  assert.ok(RELEASED.length >= 5);
  for (const row of RELEASED) {
    assert.ok(ROW_CHECKS.drills(row) && isDueOn(row, row.due) && isDueOn(row, row.due + 200));
    assert.deepEqual(waitsAfter('+++', row), waitsAfter('+++'));
    const tries = [{ number: 1, day: row.due, solved: true }];
    assert.deepEqual(afterAttempt(row, true, row.due), { ...row, due: row.due + 3, tries });
  }
});

test('those that they put away come back a few at a time, last, and with that solve counted', () => {
  const rows = midgamePuzzles('corners')
    .slice(0, 60)
    .map(({ position }) => ({ ...RELEASED[0], position, due: 90, solved: true }));
  const days = Array.from({ length: 60 }, (_, index) => dueDrills([...rows, drill], 100 + index));
  assert.ok(days.every((due) => due[0] === drill && due.length <= 6));
  assert.equal(days.flat().length - days.length, rows.length);
  assert.equal(afterAttempt(rows[0], true, 120).learnt, true);
  const missed = afterAttempt(rows[0], false, 120);
  assert.ok(isDueOn(missed, missed.due) && missed.due < 125);
  const left = afterMiss(rows[0], 120);
  assert.ok([120, 121, 122].every((day) => isDueOn(left, day)));
  assert.deepEqual(afterAttempt(left, true, 120), missed);
});
