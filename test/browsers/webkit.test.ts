import assert from 'node:assert/strict';
import { test } from 'node:test';
import { WHOLE_GAME, WIPE_OUT } from '../support/games.ts';
import { count } from '../support/plain.ts';
import { Site } from '../support/site.ts';
import { startWebKit } from '../support/webkit.ts';

const CLUB_GAMES = [
  `[Black "Zoë"]\n[White "中島"]\n\n1. E6 {A comment that must travel.} ${WIPE_OUT.slice(2).replace(/../g, '$& ')}`,
  `[Black "Ann"]\n[White "Bo"]\n\n${WHOLE_GAME.replace(/../g, '$& ')}`,
].join('\n\n');

const AS_IPHONE = `Object.defineProperty(navigator, 'userAgent', { value: 'iPhone' });`;
const MY_GAMES = `
  location.hash = '#/games';
  await until(() => deep('h1')[0]?.textContent === 'My games' && rows().length > 0);
  return rows();`;

test('WebKit takes a player from a first move to another device', { timeout: 480_000 }, async (t) => {
  const site = await new Site().start();
  t.after(() => site.stop());
  const { open, reload, run, click } = await startWebKit(t);
  /** The app has a database for each folder, so another folder starts empty. */
  const openEmpty = (folder) => ((site.folder = folder), open(site.url));
  let games, backup;

  await t.test('plays, hints, and resumes after a reload', async () => {
    await open(site.url);
    const [cells, hint, box] = await run(`
      await exchange();
      button('Hint').click();
      await until(() => banner().includes('Try'));
      await saved(2);
      const { width, height } = deep('button.square')[0].getBoundingClientRect();
      return [cells(), banner(), { width, height }];`);
    assert.equal(count(cells, 'empty'), 58);
    assert.match(hint, /^Try [A-H][1-8]\./);
    assert.ok(box.width > 30 && Math.abs(box.width - box.height) < 1.5, JSON.stringify(box));
    await reload();
    assert.deepEqual(await run('await turn(); return cells();'), cells);
  });

  await t.test('finishes the game, and reviews it', async () => {
    const [end, result] = await run(`while (!button('Play again')) await exchange(); return [cells(), banner()];`);
    const [most, fewest] = [count(end, 'black'), count(end, 'white')].sort((a, b) => b - a);
    assert.match(result, most === fewest ? /draw/i : new RegExp(`win, ${most}–${fewest}`));
    const summary = await run(`button('Review').click(); return paragraph(/Accuracy:/);`);
    assert.match(summary, /Accuracy: You \d+.* Ben \d+/);
  });

  await t.test('analyses', async () => {
    const analysis = await run(
      `location.hash = '#/analysis/f5'; await until(() => banner().includes('Best line')); return banner();`,
    );
    assert.match(analysis, /^White to move\./);
  });

  await t.test('opens a file of games, and keeps them', async () => {
    const said = await run(
      `location.hash = '#/import';
      await until(() => button('Choose a file'));
      chooseFile(arguments[0]);
      (await until(() => buttonWith('Keep all in My games'))).click();
      return paragraph(/added to My games/);`,
      CLUB_GAMES,
    );
    assert.match(said, /^2 games were added/);
    await reload();
    games = await run(MY_GAMES);
    for (const name of ['Zoë', '中島', 'Ann', 'Easy']) assert.ok(games.join().includes(name), `${name} in ${games}`);
  });

  await t.test('saves a backup', async () => {
    backup = await run(`
      let file;
      URL.createObjectURL = (blob) => ((file = blob), '#');
      HTMLAnchorElement.prototype.click = () => {};
      location.hash = '#/backup';
      (await until(() => buttonWith('Save a backup'))).click();
      return (await until(() => file)).text();`);
    assert.equal(JSON.parse(backup).results.length, 1);
    assert.match(backup, /A comment that must travel/);
  });

  await t.test('takes the games into an installed app through the clipboard', async () => {
    await run(`${AS_IPHONE} location.hash = '#/install';`);
    await click('Copy my games');
    assert.equal(await run('return paragraph(/copied/);'), 'Your games are copied.');
    await openEmpty('/installed/');
    await run(`${AS_IPHONE} navigator.standalone = true; await turn(); location.hash = '#/backup';`);
    await click('Paste my games');
    assert.match(await run('return paragraph(/Restored|pasted/);'), /^Restored, .* 1 new result\./);
    assert.deepEqual(await run(MY_GAMES), games);
  });

  await t.test('restores the backup on another device', async () => {
    await openEmpty('/another/');
    const said = await run(
      `await turn();
      location.hash = '#/backup';
      await until(() => buttonWith('Restore from a file'));
      chooseFile(arguments[0]);
      return paragraph(/Restored|Nothing was changed/);`,
      backup,
    );
    assert.match(said, /^Restored, .* 1 new result\./);
    await reload();
    assert.deepEqual(await run(MY_GAMES), games);
  });
});
