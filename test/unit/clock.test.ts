import assert from 'node:assert/strict';
import { test } from 'node:test';
import { timeForMove } from '../../src/engine/time.ts';
import { LONGEST_GAP_MS, timeLeft } from '../../src/game/clock.ts';
import { endPosition, replay } from '../../src/game/line.ts';
import { isFinished, outcome } from '../../src/game/outcome.ts';
import { emptyCount } from '../../src/rules/position.ts';
import { pick, seededRandom } from '../../src/rules/random.ts';
import { isGame } from '../../src/storage/checks.ts';
import { mergeCopies } from '../../src/storage/merge.ts';
import { ControlledSearcher, EngineSearcher, FakeTimer, settle } from '../support/fakes.ts';
import { WIPE_OUT } from '../support/games.ts';
import { FULL, WORKING } from '../support/memory-database.ts';
import { nameOf, squareOf } from '../support/plain.ts';
import { Player } from '../support/player.ts';
import { storedGame } from '../support/stored.ts';

const MINUTE = { baseMs: 60_000, incrementMs: 0 };
const TWO = { player: 'both', timeControl: MINUTE };
/** One move short of a pass by Black. */
const BEFORE_PASS = 'd3c3b3b2f5a3a1';

/** Time passes only when the test says so. */
class SteppedTimer extends FakeTimer {
  ms = 0;
  waiting = new Set();
  timestamp = () => this.ms;
  pause = (ms, signal) =>
    new Promise((resolve, reject) => {
      const wait = { until: this.ms + Math.ceil(ms), resolve };
      this.waiting.add(wait);
      signal.addEventListener('abort', () => this.waiting.delete(wait) && reject(signal.reason));
    });

  /** Each pause ends `late`, as on a busy machine. */
  async pass(ms, late = 0) {
    const end = this.ms + ms;
    for (;;) {
      const [next] = [...this.waiting].sort((a, b) => a.until - b.until);
      if (!next || next.until + late > end) return void (this.ms = end);
      this.ms = Math.max(this.ms, next.until + late);
      this.waiting.delete(next);
      next.resolve();
      await settle();
    }
  }
}

const open = (moves, more, parts) => new Player({ timer: new SteppedTimer(), ...parts }).resume(moves, more);
const cover = (app, isOpen) => app.emit('sheets-change', { isOpen });

function hide(app, isHidden) {
  app.isHidden = isHidden;
  app.controller.onVisibilityChange();
  return settle();
}

/** Black's and White's, once the tab has heard of any other. */
async function clocks(app) {
  await hide(app, app.isHidden);
  return ['black', 'white'].map((side) => app.screen.seats.find((seat) => seat.side === side).timeLeft);
}

test('there is no clock unless one is chosen; it starts with the first move, and Play again keeps it', async () => {
  await import('../../src/game/balanced-openings.ts');
  const app = await open('');
  assert.deepEqual(await clocks(app), [undefined, undefined]);
  await app.send({ type: 'new-game', seat: 'both', varied: true, timeControl: { ...MINUTE, incrementMs: 2000 } });
  await app.timer.pass(5000);
  assert.deepEqual(await clocks(app), [60_000, 60_000]);
  await app.move();
  await app.timer.pass(1234);
  await app.move();
  assert.deepEqual(await clocks(app), [62_000, 60_766]);
  assert.deepEqual(app.game.times, [0, 0, 0, 0, 0, 0, 0, 0, 0, 1234]);
  await app.send({ type: 'again' });
  assert.deepEqual(await clocks(app), [60_000, 60_000]);
});

test('whatever two people do in two tabs, each clock shows the time that its side had the board in sight', async () => {
  const done = new Set();
  for (let seed = 1; seed <= 6; seed++) {
    const random = seededRandom(seed);
    const timeControl = { baseMs: 600_000, incrementMs: pick([0, 3000], random) };
    const first = await open(BEFORE_PASS, { player: 'both', given: 6, timeControl });
    const { timer, disk } = first;
    const tabs = [first, await new Player({ timer, disk }).open()];
    const covered = new Set();
    const used = { black: 0, white: 0 };
    const mostMoves = { black: 1, white: 0 };
    await first.tap('c1');
    assert.equal(endPosition(first.game).turn, 'white');
    for (let step = 0; step < 60; step++) {
      const turns = replay(first.game).slice(6);
      for (const side of ['black', 'white'])
        mostMoves[side] = Math.max(mostMoves[side], turns.filter((turn) => turn.side === side).length);
      const expected = ['black', 'white'].map(
        (side) => timeControl.baseMs + mostMoves[side] * timeControl.incrementMs - used[side],
      );
      const inSight = tabs.filter((tab) => !tab.isHidden && !covered.has(tab));
      for (const tab of tabs) await clocks(tab);
      for (const tab of inSight.length > 0 ? inSight : tabs)
        assert.deepEqual(await clocks(tab), expected, `seed ${seed}, step ${step}`);

      const app = pick(tabs, random);
      const canPlay = inSight.includes(app) && !isFinished(app.game);
      const actions = ['wait', 'wait', 'move', 'move', 'move', 'Undo', 'hide', 'cover', 'leave', 'date'];
      const action = canPlay && app.button('Redo') && random() < 0.4 ? 'Redo' : pick(actions, random);
      // A tab that comes into sight beside another is up to a second behind, until that one next saves.
      if (action === 'hide' || action === 'cover')
        for (const other of inSight) if (other !== app) await other.send({ type: 'replay' });
      if (action === 'wait') {
        const ms = Math.floor(random() * 4000);
        if (inSight.length > 0 && turns.length > 0 && !isFinished(app.game)) used[endPosition(app.game).turn] += ms;
        await timer.pass(ms, Math.floor(random() * 300));
      } else if (action === 'hide') await hide(app, !app.isHidden);
      else if (action === 'cover') await cover(app, !covered.delete(app) && !!covered.add(app));
      else if (action === 'date') timer.date = new Date(random() * 4e12);
      else if (!canPlay) continue;
      else if (action === 'leave') await app.go('#/help').then(app.back);
      else if (action === 'move') await app.move();
      else if (app.button(action) && !app.button(action).disabled) await app.press(action);
      else continue;
      done.add(action);
      assert.ok(isGame(app.game));
    }
  }
  assert.equal(done.size, 8);
});

test('a sleeping device and another screen cost nothing, and a killed browser shows the same second', async () => {
  const app = await open('f5', TWO);
  await app.timer.pass(2000);
  app.timer.ms += LONGEST_GAP_MS + 3_600_000;
  await app.timer.pass(0);
  await app.go('#/help');
  await app.timer.pass(100_000);
  await app.back();
  assert.deepEqual(await clocks(app), [60_000, 58_000]);
  await app.timer.pass(5900);
  app.timer = new SteppedTimer();
  await app.reload();
  assert.deepEqual(await clocks(app), [60_000, 53_000]);
});

test('the clock runs on while storage is full, and is saved afterwards', async () => {
  const app = await open('f5', TWO);
  app.refuses = FULL;
  await app.timer.pass(30_000);
  app.refuses = WORKING;
  await hide(app, true);
  assert.equal(timeLeft(app.game, 'white'), 30_000);
});

test('a loss on time comes at the very millisecond, is kept, and is final', async () => {
  const app = await open('f5d6', { timeControl: MINUTE });
  await app.timer.pass(59_999);
  assert.equal(outcome(app.game), undefined);
  // The tap comes before the timer does.
  app.timer.ms++;
  await app.move();
  assert.deepEqual([app.game.moves.length, app.game.forfeit], [2, { loser: 'black', reason: 'time' }]);
  const { headline, remark, counts } = app.screen.ending;
  assert.deepEqual([headline, remark, counts], ['Ben wins', 'You ran out of time.', undefined]);
  assert.deepEqual(
    [app.rows('results').map(({ own, other }) => [own, other]), app.rows('games').map(({ forfeit }) => forfeit)],
    [[[0, 64]], [app.game.forfeit]],
  );
  await app.send({ type: 'undo' });
  await app.reload();
  assert.deepEqual([app.banner, app.button('Undo').disabled], ['You ran out of time.', true]);
  assert.deepEqual(await clocks(app), [0, 60_000]);
});

test('Ben’s clock waits with him while the board is covered, gives back an undone move, and can run out', async () => {
  const searcher = new ControlledSearcher();
  const app = await open('f5', { timeControl: MINUTE }, { searcher });
  await app.timer.pass(2000);
  await cover(app, true);
  await app.timer.pass(9000);
  assert.deepEqual([searcher.wanted, await clocks(app)], [[], [60_000, 58_000]]);
  await cover(app, false);
  await app.timer.pass(1000);
  await searcher.wanted[0].answer(squareOf('d6'));
  await app.timer.pass(500);
  assert.deepEqual(await clocks(app), [59_500, 57_000]);
  await app.press('Undo');
  assert.deepEqual(await clocks(app), [59_500, 60_000]);
  await app.press('Redo');
  assert.deepEqual(await clocks(app), [59_500, 57_000]);
  await app.move();
  searcher.isDownloading = true;
  await clocks(app);
  await app.timer.pass(70_000);
  searcher.isDownloading = false;
  assert.deepEqual(await clocks(app), [59_500, 57_000]);
  await app.timer.pass(57_000);
  await app.reload();
  assert.deepEqual([app.banner, await clocks(app)], ['I ran out of time.', [59_500, 0]]);
});

test('Ben ends a one-minute game in time, at the slowest pace and with every search at its limit', async () => {
  const timer = new SteppedTimer();
  const searcher = new EngineSearcher();
  const { move } = searcher;
  const DRAWING_MS = 100;
  searcher.move = async (question, signal) => {
    await timer.pause(timeForMove(emptyCount(question.position), question.leftMs) + DRAWING_MS, signal);
    return move(question, signal);
  };
  const app = await open('', { timeControl: MINUTE }, { timer, searcher });
  await app.set({ pace: 'slowest' });
  while (!isFinished(app.game)) {
    const { legal } = app.screen.board;
    await (legal.length > 0 ? app.tap(nameOf(legal[0])) : timer.pass(200));
  }
  assert.deepEqual([outcome(app.game).reason, app.game.moves.length > 50], ['noMoves', true]);
});

test('a resignation ends only a game under way, and another tab’s late move does not lift it', async () => {
  const app = await open('');
  await app.send({ type: 'resign', loser: 'black' });
  assert.equal(app.game.forfeit, undefined);
  await app.resume('f5d6');
  const stale = await new Player({ timer: app.timer, disk: app.disk }).open();
  await app.send({ type: 'ask-resign', isOpen: true });
  assert.equal(app.game.forfeit, undefined);
  await app.send({ type: 'resign', loser: 'black' });
  assert.equal(app.screen.ending.remark, 'You resigned.');
  await stale.move();
  assert.equal(outcome(app.game).reason, 'resignation');
  assert.deepEqual(
    [app.rows('results').length, app.rows('games').map(({ forfeit, afterEnd }) => [forfeit?.reason, afterEnd])],
    [
      1,
      [
        ['resignation', undefined],
        [undefined, true],
      ],
    ],
  );
});

test('a backup brings its forfeit and the time that it used, and gives none back', () => {
  const board = storedGame('f5d6', { timeControl: MINUTE, used: { black: 9000 } });
  const restore = (more) => mergeCopies({ board, kept: [] }, { kept: [{ ...board, at: 1, ...more }] }).board;
  assert.equal(timeLeft(restore({ used: { black: 1000 } }), 'black'), 51_000);
  assert.equal(timeLeft(restore({ used: { black: 20_000 } }), 'black'), 40_000);
  assert.equal(outcome(restore({ forfeit: { loser: 'black', reason: 'time' } })).winner, 'white');
  for (const wrong of [{ used: { black: NaN } }, { times: [-1] }, { timeControl: {} }, { forfeit: { loser: 'black' } }])
    assert.equal(isGame({ ...board, ...wrong }), false);
});

test('a clock and a colour that are chosen together with another level are not lost', async () => {
  const app = await open('');
  await app.send({ type: 'new-game', seat: 'white', varied: false, level: 'medium', timeControl: MINUTE });
  assert.deepEqual([app.game.player, app.game.level, app.game.timeControl], ['white', 'medium', MINUTE]);
});

test('the last move ends the game with a millisecond left, and comes too late without one', async () => {
  for (const [ms, reason] of [
    [59_999, 'noMoves'],
    [60_000, 'time'],
  ]) {
    const app = await open(WIPE_OUT.slice(0, -2), TWO);
    await app.timer.pass(59_000);
    app.timer.ms = ms;
    await app.tap(WIPE_OUT.slice(-2));
    await app.timer.pass(5000);
    assert.equal(outcome(app.game).reason, reason);
  }
});
