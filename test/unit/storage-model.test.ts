import assert from 'node:assert/strict';
import { test } from 'node:test';
import { deleteGames } from '../../src/storage/deletion.ts';
import { canUndo, newGame, redo, undo, withMove } from '../../src/game/game.ts';
import { endPosition } from '../../src/game/line.ts';
import { isFinished } from '../../src/game/outcome.ts';
import { discCount, legalMoves, START } from '../../src/rules/position.ts';
import { pick, pickWeighted, seededRandom, shuffled } from '../../src/rules/random.ts';
import { WHOLE_GAME } from '../support/games.ts';
import { BROKEN, FULL, MemoryDisk, Tab, WORKING } from '../support/memory-database.ts';
import { squaresOf } from '../support/plain.ts';

/** `.ci/run --all` asks for 2,000. */
const SEQUENCES = Number(process.env.SEQUENCES ?? 250);
const STEPS = 30;
/** Games start eight squares from the end, so that many of them finish, and in several ways. */
const LATE = endPosition({ start: START, moves: squaresOf(WHOLE_GAME).slice(0, 52) });

const lineOf = ({ id, moves }) => `${id.split('~')[0]}:${moves.map((square) => `${square},`).join('')}`;
/** A game that stands in for a longer copy holds that copy's line, among its undone moves. */
const reachOf = (game) => ({
  ...game,
  moves: [...game.moves, ...game.undone].slice(0, Math.max(game.moves.length, game.reached ?? 0)),
});
const scoreOf = ({ id, at, own, other, assisted }) => [id, at, own, other, assisted].join();
/** A finished game on the board is in My games too, unless the player has deleted it. */
const gamesOn = (disk) => [
  ...[disk.slot('game'), disk.slot('practice')].filter((game) => game && !isFinished(game)),
  ...disk.rows('games'),
];

/** The lines on a disk, less those that others continue. */
function linesOn(disk) {
  const lines = [...new Set(gamesOn(disk).map(reachOf).filter(canUndo).map(lineOf))];
  return lines.filter((line) => !lines.some((other) => other !== line && other.startsWith(line))).sort();
}

function copyOf(disk) {
  const copy = new MemoryDisk();
  for (const [name, rows] of Object.entries(disk.stores)) copy.stores[name] = new Map(rows);
  return copy;
}

/** A device with two tabs, and what its player has a right to find there. */
class Device {
  disk = new MemoryDisk();
  owed = new Set();
  /** The results seen in the database since the last reset. */
  results = new Map();
  /** The games that have ended in a tab here, and have not been reset or deleted since. */
  ended = new Set();
  /** Undos and deletions that wait in a tab which cannot save. They also excuse a line that turns up meanwhile. */
  waiting = [];

  constructor(now) {
    this.tabs = [new Tab(this.disk, now), new Tab(this.disk, now)];
  }

  /** The player gave up this line, and its beginnings that are longer than `keeping`. */
  giveUp(tab, line, keeping = '') {
    this.waiting.push({ tab, line, keeping });
  }

  check(isRestoring) {
    for (const { line, keeping } of this.waiting)
      for (const owed of this.owed) if (line.startsWith(owed) && owed.length > keeping.length) this.owed.delete(owed);
    this.waiting = this.waiting.filter(({ tab }) => tab.sync.unsaved.length > 0);

    const results = new Map(this.disk.rows('results').map((row) => [row.id, row]));
    for (const [id, before] of this.results) {
      const now = results.get(id);
      const isFirstEnding = isRestoring && before.restored && now?.at < before.at;
      if (!isFirstEnding) assert.deepEqual(now, before, 'a result has changed');
    }
    assert.ok(
      [...results.keys()].every((id) => !id.includes('~')),
      'a game has a second result',
    );
    this.results = results;

    if (this.tabs.some((tab) => tab.sync.unsaved.length > 0)) return;
    const lines = linesOn(this.disk);
    for (const owed of this.owed)
      assert.ok(
        lines.some((line) => line.startsWith(owed)),
        `${owed} is lost`,
      );
    for (const id of this.ended) assert.ok(results.has(id), `${id} has ended with no result`);
    const kept = this.disk.rows('games').map(lineOf);
    assert.ok(!kept.some((a, i) => kept.some((b, j) => i !== j && b.startsWith(a))), 'My games has a line twice');
    for (const game of this.disk.rows('games')) {
      assert.ok(canUndo(game), 'My games has an empty game');
      const result = results.get(game.id.split('~')[0]);
      if (!result || game.afterEnd) continue;
      assert.ok(isFinished(game), 'a game that has its result looks as if it could get one');
      assert.equal(discCount(endPosition(game), game.player), result.own, 'a second ending looks as if it counted');
    }
  }
}

async function runSequence(seed, seen) {
  const random = seededRandom(seed);
  let [time, count] = [1000, 0];
  const now = () => ++time;
  const devices = [new Device(now), new Device(now)];
  const [backups, played, erased] = [[], new Set(), new Set()];
  /** The lines at which an undo has left a game. */
  const takenBack = new Set();
  const fresh = (slot) =>
    newGame({
      id: `g${++count}`,
      seed: 1,
      start: LATE,
      moves: [],
      player: 'black',
      level: 'easy',
      strength: 0,
      practice: slot === 'practice',
    });

  const owe = (device, game) => canUndo(game) && device.owed.add(lineOf(game));
  const actions = {
    async play({ device, tab, store, slot }) {
      let game = store.state[slot];
      played.add(game.id);
      for (let moves = 1 + Math.floor(5 * random()); moves > 0 && !isFinished(game); moves--) {
        device.giveUp(tab, lineOf(reachOf(game)), lineOf(game));
        game = withMove(game, pick(legalMoves(endPosition(game)), random));
        void store.saveGame(slot, game);
        owe(device, game);
        if (isFinished(game) && slot === 'game' && !game.afterEnd && !erased.has(game.id)) device.ended.add(game.id);
      }
    },
    async undo({ device, tab, store, slot }) {
      const [before, after] = [store.state[slot], undo(store.state[slot])];
      if (after === before) return;
      device.giveUp(tab, lineOf(before), lineOf(after));
      takenBack.add(lineOf(after));
      void store.saveGame(slot, after);
    },
    async redo({ device, store, slot }) {
      if (store.state[slot].undone.length === 0) return;
      played.add(store.state[slot].id);
      void store.saveGame(slot, redo(store.state[slot]));
      owe(device, store.state[slot]);
    },
    newGame: ({ store, slot }) => store.startGame(slot, fresh(slot)),
    async continue({ store }) {
      const game = pick(
        (await store.games(0, 99)).rows.filter((row) => !isFinished(row)),
        random,
      );
      if (game) await store.startGame(game.practice ? 'practice' : 'game', game);
    },
    async delete({ device, tab, store }) {
      const game = pick((await store.games(0, 99)).rows, random);
      if (!game || !(await deleteGames(store.sync, [game]))) return;
      seen.deletions++;
      device.giveUp(tab, lineOf(reachOf(game)));
      assert.ok(!(await store.games(0, 99)).rows.map(lineOf).includes(lineOf(game)), 'a deleted game is still there');
    },
    async reset({ device, store }) {
      if (!(await store.resetRecord())) return;
      assert.deepEqual((await store.all('results')).rows, []);
      device.results.clear();
      device.ended.clear();
      for (const id of played) erased.add(id);
    },
    async backUp({ tab }) {
      const { file, isWhole } = await tab.backUp();
      const content = JSON.parse(await file.text());
      backups.push({ file, content });
      const lines = [content.game, content.practice, ...content.games].filter(Boolean).map(reachOf).map(lineOf);
      if (!isWhole || tab.sync.unsaved.length > 0) return;
      for (const line of linesOn(tab.disk)) assert.ok(lines.includes(line), `the backup lacks ${line}`);
    },
    async restore({ device, tab }, chosen?) {
      if (backups.length === 0) return;
      const { file, content } = chosen ?? pick(backups, random);
      const before = copyOf(device.disk);
      const wasSaved = tab.sync.unsaved.length === 0;
      const { problem } = await tab.restore(file);
      if (problem) return assert.deepEqual([problem, device.disk.stores], [{ kind: 'storage' }, before.stores]);
      seen.restores++;
      const [was, is] = [before.slot('game'), device.disk.slot('game')];
      if (wasSaved && was?.id === is?.id && was && !isFinished(was)) {
        const isAhead = is.moves.length > was.moves.length;
        if (isAhead && !isFinished(is))
          assert.ok((is.undos ?? 0) >= (was.undos ?? 0), 'an older copy has moved the board on');
        if (is.moves.length < was.moves.length) {
          assert.ok(is.undos > (was.undos ?? 0), 'an older copy has moved the board back');
          assert.ok(
            [...takenBack].some((line) => lineOf(is).startsWith(line)),
            'nobody took these moves back',
          );
        }
        if (is.reached > (was.reached ?? 0)) seen.laterChoices++;
      }
      for (const game of content.games) owe(device, game);
      for (const game of [content.game, content.practice]) if (game && !isFinished(game)) owe(device, game);
      for (const { id } of content.results) assert.ok(device.disk.stores.results.has(id));
      const once = copyOf(device.disk);
      await tab.restore(file);
      assert.deepEqual(device.disk.stores, once.stores, 'restoring twice has changed something');
    },
    async backUpAndUndo(context) {
      await actions.backUp(context);
      await actions.undo(context);
      await context.tab.sync.sync();
      context.device.check(false);
      if (random() < 0.5) await actions.restore(context, backups.at(-1));
    },
    setting: async ({ store }) => store.changeSettings({ theme: pick(['system', 'light', 'dark'], random) }),
    async fail({ tab }) {
      tab.refuses = pick([FULL, BROKEN, () => random() < 0.1, (name) => name === 'getAll'], random);
    },
    mend: async ({ tab }) => void (tab.refuses = WORKING),
    sync: async () => {},
  };
  const weights = {
    play: 30,
    undo: 8,
    redo: 2,
    newGame: 5,
    continue: 4,
    delete: 3,
    reset: 1,
    backUp: 7,
    backUpAndUndo: 4,
    restore: 9,
    setting: 2,
    fail: 4,
    mend: 8,
    sync: 6,
  };

  const log = [];
  try {
    for (let step = 0; step < STEPS; step++) {
      const device = pick(devices, random);
      const tab = pick(device.tabs, random);
      const { store, sync } = tab;
      const slot = random() < 0.85 ? 'game' : 'practice';
      const name = pickWeighted(Object.keys(weights), (name) => weights[name], random);
      log.push(`${devices.indexOf(device)}.${device.tabs.indexOf(tab)} ${name} ${slot}`);
      if (!store.state[slot]) await store.saveGame(slot, fresh(slot));
      await actions[name]({ device, tab, store, slot });
      await sync.sync();
      assert.notEqual(sync.failure, 'fault');
      device.check(name === 'restore');
      for (const id of device.results.keys()) assert.ok(played.has(id), `${id} has a result, and was never played`);
    }
    for (const device of devices) {
      for (const tab of [...device.tabs, ...device.tabs]) await ((tab.refuses = WORKING), tab.sync.sync());
      device.check(false);
      assert.deepEqual(device.tabs[0].store.state, device.tabs[1].store.state);
      seen.results += device.results.size;
      seen.partings += device.disk.rows('games').filter(({ id }) => id.includes('~')).length;
      seen.secondEndings += device.disk.rows('games').filter((game) => game.afterEnd && isFinished(game)).length;
    }

    const start = pick([new MemoryDisk(), ...devices.map(({ disk }) => disk)], random);
    const chosen = shuffled(backups, random).slice(0, 3);
    const outcomes = [];
    for (const order of [chosen, chosen.toReversed()]) {
      const tab = new Tab(copyOf(start), now);
      await tab.sync.sync();
      for (const { file } of order) await tab.restore(file);
      const lines = linesOn(tab.disk);
      const counted = tab.disk.rows('games').filter((game) => isFinished(game) && !game.afterEnd);
      const results = tab.disk.rows('results');
      const recorded = counted.filter((game) => results.some(({ id }) => id === game.id.split('~')[0]));
      outcomes.push([lines, results.map(scoreOf), recorded.map(lineOf).sort(), tab.store.state.settings]);
    }
    assert.deepEqual(outcomes[0], outcomes[1], 'the order of restores matters');
  } catch (error) {
    throw new Error(`Seed ${seed}: ${error.message}\nAfter:\n${log.join('\n')}`, { cause: error });
  }
}

// Inside `test`, Node traces every promise, and the sequences take three times as long.
const seen = { deletions: 0, restores: 0, results: 0, partings: 0, secondEndings: 0, laterChoices: 0 };
console.warn = () => {};
let failure;
for (let seed = 0; seed < SEQUENCES && !failure; seed++)
  await runSequence(seed, seen).catch((error) => (failure = error));

test('over two devices and two tabs, no line is lost and no result changes, whatever fails', () => {
  if (failure) throw failure;
  for (const [what, count] of Object.entries(seen)) assert.ok(count > SEQUENCES / 10, `only ${count} ${what}`);
});
