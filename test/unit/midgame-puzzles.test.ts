import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { holdsUnpruned, soleBest } from '../../src/cli/mining/midgame-search.ts';
import { MidgameSet } from '../../src/cli/mining/midgame.ts';
import { explainFault, isVisible, topicOf } from '../../src/coach/explanation.ts';
import {
  allMidgames,
  findMidgame,
  findTopic,
  midgamePuzzles,
  parseMidgameRecord,
} from '../../src/coach/midgame-puzzles.ts';
import { isPlain } from '../../src/coach/reasons.ts';
import { explainSolution } from '../../src/coach/solutions.ts';
import { deepen, finish } from '../../src/engine/search/deepen.ts';
import { t as lessonTitle } from '../../src/i18n/messages/lesson-titles.ts';
import { emptyCount, legalMoves } from '../../src/rules/position.ts';
import { symmetricKey } from '../../src/rules/symmetry.ts';
import { reversi, scratchFolder } from '../support/command.ts';
import { nameOf } from '../support/plain.ts';
import { Player } from '../support/player.ts';
import { useWeights } from '../support/positions.ts';

useWeights();

const TOPICS = [...new Set(midgamePuzzles().map(({ topic }) => topic))];
const AFRESH = 'Give the puzzles their themes afresh: see docs/puzzles.md';

test('there are at least 420 different midgame puzzles, of many themes, and plenty with few moves to choose from', () => {
  const puzzles = midgamePuzzles();
  assert.ok(puzzles.length >= 420);
  assert.equal(new Set(puzzles.map(({ position }) => symmetricKey(position))).size, puzzles.length);
  assert.ok(puzzles.every(({ position }) => emptyCount(position) >= 20));
  // The easiest are mostly about corners.
  const harder = puzzles.filter(({ rating }) => rating >= 950);
  const sizes = TOPICS.map((topic) => harder.filter((puzzle) => puzzle.topic === topic).length);
  assert.ok(sizes.filter((size) => size >= 30).length >= 6 && Math.max(...sizes) <= harder.length / 4, String(sizes));
  assert.ok(puzzles.filter(({ position }) => legalMoves(position).length <= 7).length >= 100);
});

test('every midgame puzzle has a visible reason, whose topic is its theme', () => {
  for (const puzzle of midgamePuzzles()) {
    const { id, position, line, rival, topic } = puzzle;
    const [fault, shown] = [explainFault(position, rival, line), explainSolution(puzzle)];
    assert.deepEqual(
      [isVisible(fault), topicOf(fault), shown.kind === 'fault' || isPlain(shown.reason), topicOf(shown)],
      [true, topic, true, topic],
      `${id}. ${AFRESH}`,
    );
  }
  for (const midgame of allMidgames()) assert.equal(findTopic(midgame), midgame.topic, `${midgame.id}. ${AFRESH}`);
});

test('a search that did not choose the midgame puzzles agrees with their solutions', () => {
  for (const { position, line } of midgamePuzzles().filter((_, index) => index % 20 === 0))
    assert.equal(finish(deepen(position, { depth: 9, solveFrom: 0, selectivity: 20 })).moves[0].square, line[0]);
});

test('mining refuses a corner that can wait, though a search that prunes sees no rival', () => {
  const { position, line } = parseMidgameRecord(
    'b8a0a0003cbc7a3c4040404000000040 H1C4E3C6F1H6H5G7 H6C6C4C3B4B8H1H5 corners 330',
  );
  assert.equal(soleBest(position, { depth: 8, solveFrom: 0, selectivity: 15 }, 64).square, line[0]);
  assert.equal(holdsUnpruned(position, line[0]), false);
  const [sound] = midgamePuzzles();
  assert.equal(holdsUnpruned(sound.position, sound.line[0]), true);
});

test('every released midgame still opens, and one with no theme can be solved and stays solved', async () => {
  const released = readFileSync('test/fixtures/released-midgames.txt', 'utf8').trim().split('\n');
  assert.deepEqual(
    released.filter((id) => !findMidgame(id)),
    [],
  );
  const { id, line } = released.map(findMidgame).find(({ topic }) => !topic);
  const app = await new Player().open(`#/midgame/${id}`);
  assert.equal(app.screen.title, 'Find the move');
  await app.tap(nameOf(line[0]));
  assert.match(app.banner, /^Yes/);
  await app.go('#/puzzles');
  await app.reload();
  assert.deepEqual(app.disk.progress().puzzles, [id]);
});

test('the list counts every released midgame that a player has solved', async () => {
  const puzzles = readFileSync('test/fixtures/released-midgames.txt', 'utf8').trim().split('\n');
  const app = await new Player().open('#/puzzles');
  assert.equal(app.button('Others that you solved'), undefined);
  app.controller.ports.store.addProgress({ puzzles });
  await app.go('#/help');
  await app.go('#/puzzles');
  const counts = app.screen.groups.flatMap(({ rows }) => rows).map(({ detail }) => parseInt(detail) || 0);
  assert.equal(
    counts.reduce((sum, count) => sum + count),
    puzzles.length,
  );
  await app.press('Others that you solved');
  await app.press('Puzzle 2');
  assert.equal(app.screen.title, 'Find the move');
});

test('a theme has its lesson’s name in the list, the title, the hint and the link, and a solved puzzle is remembered', async () => {
  for (const topic of TOPICS) {
    const [name, [{ id, line, rival }]] = [lessonTitle(topic), midgamePuzzles(topic)];
    const app = await new Player().open('#/puzzles');
    await app.press(name);
    await app.press('Puzzle 1');
    assert.ok(app.screen.title.endsWith(name));
    await app.tap(nameOf(rival[0]));
    assert.deepEqual([app.screen.message.tone, app.screen.message.link.label], ['wrong', `Lesson: ${name}`]);
    await app.press('Try again');
    await app.tap(nameOf(line[0]));
    assert.deepEqual(app.disk.progress().puzzles, [id]);
    await app.press('Try again');
    await app.press('Hint');
    assert.ok(app.banner.endsWith(`The theme: ${name}.`));
    await app.press('Answer');
    await app.press(`Lesson: ${name}`);
    assert.ok(app.screen.title.endsWith(name));
  }
});

test('a midgame puzzle has a hint after a wrong try, and copying its answer leaves it a miss', async () => {
  const [{ id, line, rival }] = midgamePuzzles('wedges');
  const app = await new Player().open(`#/midgame/${id}`);
  await app.tap(nameOf(rival[0]));
  await app.press('Hint');
  assert.ok(app.marked('ringed').includes(nameOf(line[0])));
  await app.press('Answer');
  await app.press('Try again');
  await app.tap(nameOf(line[0]));
  assert.match(app.banner, /^Yes.* Only a first try moves your rating\./);
});

test('mining keeps a position that has lost its theme, and fills the smallest themes first with no position twice', () => {
  const lost = { ...allMidgames().find(({ topic }) => !topic), topic: 'corners' };
  const kept = midgamePuzzles('corners').slice(0, 3);
  const set = new MidgameSet(7, [lost, ...kept]);
  set.fill([...midgamePuzzles('corners'), ...midgamePuzzles('wedges').slice(0, 3), midgamePuzzles('wedges')[0]]);
  assert.deepEqual([set.sizeOf('corners'), set.sizeOf('wedges'), set.midgames.length], [4, 3, 8]);
  assert.equal(set.midgames.find(({ id }) => id === lost.id).topic, undefined);
});

test('puzzles mine --from chooses among an earlier output, and names a file that is none', (t) => {
  const mine = (file) => reversi(['puzzles', 'mine', '--from', file, '--count', String(TOPICS.length)]);
  const records = JSON.parse(mine('assets/midgame-puzzles.json').stdout);
  assert.deepEqual(records.map((record) => record.split(' ')[3]).sort(), [...TOPICS].sort());
  const file = join(scratchFolder(t), 'other.json');
  writeFileSync(file, '["F5 D6"]');
  const { status, stdout, stderr } = mine(file);
  assert.ok(status !== 0 && stdout === '' && stderr.includes(`cannot read ${file}`), stderr);
});
