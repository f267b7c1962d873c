// How games give drills without anybody opening a review.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { chooseDrills, drillKind } from '../../src/coach/drill-choice.ts';
import { findHabit, isShowable } from '../../src/coach/habits.ts';
import { parseTopic } from '../../src/coach/topics.ts';
import { localDay } from '../../src/learning/daily.ts';
import { newDrill } from '../../src/learning/drills.ts';
import { pick, seededRandom } from '../../src/rules/random.ts';
import { catchUpOnDrills, reviewInBackground } from '../../src/study/reviews/catch-up.ts';
import { GameReview } from '../../src/study/reviews/game-review.ts';
import { ControlledSearcher, EngineSearcher, settle } from '../support/fakes.ts';
import { WHOLE_GAME } from '../support/games.ts';
import * as plain from '../support/plain.ts';
import { Player } from '../support/player.ts';
import { storedGame } from '../support/stored.ts';

const GAME = storedGame(WHOLE_GAME, { id: 'played', ownStrength: 90, at: new Date(2027, 2, 1, 11).getTime() });
const REVIEW = `#/review/${WHOLE_GAME}?you=black&game=played`;
const ids = (app) => app.rows('drills').map(({ id }) => id);
const reviewed = await new Player().put('games', [GAME]).open(REVIEW);

test('a drill keeps its topic', () => {
  assert.ok(ids(reviewed).length > 1 && reviewed.rows('drills').every(({ topic }) => parseTopic(topic)));
});

const [random, moves] = [seededRandom(1), []];
for (let state = plain.START; state.turn; state = plain.play(state, moves.at(-1)))
  moves.push(pick(plain.moves(state.cells, state.turn), random));
const careless = new GameReview(reviewed.controller.ports, { ...GAME, moves }, undefined, { strength: 90 });
await careless.complete(new AbortController().signal);
const { known } = careless;

test('a game full of blunders gives three drills on three ideas, and keeps to those that it has given', () => {
  const chosen = chooseDrills(known, 'black');
  const answers = chosen.map(({ finding }) => finding.line[0]);
  assert.deepEqual([chosen.length, new Set(answers).size, new Set(chosen.map(findHabit)).size], [3, 3, 3]);
  assert.ok(isShowable(chosen[0]) && isShowable(chosen[1]));
  const other = known.find((move) => move.side === 'black' && drillKind(move) && !chosen.includes(move));
  const again = chooseDrills(known, 'black', (move) => move === other);
  assert.deepEqual([again[0], again.length], [other, 3]);
});

test('a game whose drills an earlier release kept gives no second set, and they gain their topics', async () => {
  const chosen = chooseDrills(known, 'black');
  const old = known
    .filter((move) => move.side === 'black' && drillKind(move) && !chosen.includes(move))
    .slice(0, 3)
    .map((move) => newDrill(move.turn.before, move.turn.square, drillKind(move), localDay(reviewed.timer.date)));
  const app = await new Player()
    .put('games', [{ ...GAME, moves }])
    .put('reviews', reviewed.rows('reviews'))
    .put('drills', old)
    .open('#/help');
  reviewInBackground(app.controller.ports);
  await settle();
  assert.deepEqual([old.length, ids(app).sort()], [3, old.map(({ id }) => id).sort()]);
  assert.ok(app.rows('drills').some(({ topic }) => topic));
});

const LEAVINGS = {
  'Play again': (app) => app.send({ type: 'again' }),
  'another screen': (app) => app.go('#/help'),
};

for (const [name, leave] of Object.entries(LEAVINGS))
  test(`a game gives its drills when ${name} follows its last move at once`, async () => {
    const searcher = new EngineSearcher();
    const { predict } = searcher;
    searcher.move = async () => GAME.moves.at(-1);
    let weigh;
    const held = new Promise((resolve) => (weigh = resolve));
    searcher.predict = (...asked) => held.then(() => predict(...asked));
    const app = await new Player({ searcher }).resume(WHOLE_GAME.slice(0, -2), { ownStrength: 90 });
    if (app.game.moves.length < GAME.moves.length) await app.move();
    await leave(app);
    assert.deepEqual(ids(app), []);
    weigh();
    await settle();
    assert.deepEqual(ids(app), ids(reviewed));
  });

test('a game whose app was closed gives them when its ending is next shown, or before Today is planned', async () => {
  const ending = await new Player().put('games', [GAME]).resume(WHOLE_GAME, { id: 'played', ownStrength: 90 });
  assert.deepEqual(ids(ending), ids(reviewed));

  const app = await new Player().put('games', [GAME]).open();
  assert.deepEqual(app.rows('reviews'), []);
  app.timer.pause = () => new Promise(() => {});
  await catchUpOnDrills(app.controller.ports);
  assert.equal((await app.controller.ports.store.all('drills')).rows.length, ids(reviewed).length);
});

test('a slow review keeps nobody waiting, goes on a part at a time, and gives way to one that is opened', async () => {
  const app = await new Player({ searcher: new ControlledSearcher() }).put('games', [GAME]).open();
  await catchUpOnDrills(app.controller.ports);
  await settle();
  for (const { signal, fail } of app.searcher.asked) if (signal.aborted) await fail(signal.reason);
  const [gentle, ...others] = app.searcher.wanted;
  assert.deepEqual([gentle.moves.length > 0, others], [true, []]);
  await app.go(REVIEW);
  const { length } = app.searcher.wanted;
  reviewInBackground(app.controller.ports);
  await settle();
  assert.ok(gentle.signal.aborted && length > 1 && app.searcher.wanted.length === length);
});

test('a player with many drills waiting gets a game’s drills once there is room', async () => {
  const [drill] = reviewed.rows('drills');
  const waiting = (due) => Array.from({ length: 20 }, (_, index) => ({ ...drill, id: `other${index}`, due }));
  const today = localDay(reviewed.timer.date);
  const app = await new Player().put('games', [GAME]).put('drills', waiting(today)).open(REVIEW);
  assert.equal(ids(app).length, 20);
  app.put('drills', waiting(today + 3));
  reviewInBackground(app.controller.ports);
  await settle();
  assert.deepEqual(
    ids(app).filter((id) => !id.startsWith('other')),
    ids(reviewed),
  );
});
