// Pictures of explanations and hints from new casual games, for fresh readers to judge. docs/measurements.md has the method.
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { CASUAL_STRENGTH, selfPlayed } from '../../src/cli/mining/mistakes.ts';
import { explainedCauseKind, explainMove } from '../../src/coach/explanation.ts';
import { gradeMove, isError } from '../../src/coach/grades.ts';
import { finish } from '../../src/engine/search/deepen.ts';
import { reviewMoves } from '../../src/engine/study.ts';
import { makeBoardString } from '../../src/formats/board-string.ts';
import { lineKey, replay } from '../../src/game/line.ts';
import { reviewParts } from '../../src/game/review-parts.ts';
import { emptyCount, legalMoves } from '../../src/rules/position.ts';
import { mixSeeds, seededRandom, shuffled } from '../../src/rules/random.ts';
import { expect, test } from '../support/app.ts';
import { nameOf } from '../support/plain.ts';
import { useWeights } from '../support/positions.ts';

const { OUT, SEED = '1', COUNT = '100' } = process.env;
/** More pictures from one side of a game would be too much alike. */
const PER_SIDE = 5;
const PHONE = { width: 390, height: 844 };

test.skip(!OUT, 'Set OUT to a folder for the pictures.');
test.use({ viewport: PHONE, locale: 'en', reducedMotion: 'reduce', installs: false, usesEveryCore: false });
test.beforeAll(useWeights);

const transcriptOf = (moves) => moves.map(nameOf).join('').toLowerCase();

/** The games of `reversi swap-test --seed SEED`. Each comes twice, with the player on either side. */
function* casualGames() {
  for (let number = 0; ; number++) {
    const game = selfPlayed(CASUAL_STRENGTH, mixSeeds(Number(SEED), number));
    const turns = replay(game);
    const random = seededRandom(Number(SEED), number);
    for (const you of ['black', 'white']) {
      const choices = turns.flatMap((turn, index) =>
        turn.side === you && legalMoves(turn.before).length > 1 ? [{ ...turn, index }] : [],
      );
      yield { game, you, turns, choices, random };
    }
  }
}

/** Reviews take most of the time, so a second run into the same folder uses those of the first. */
function review(game, turns) {
  const file = join(OUT, 'reviews', `${transcriptOf(game.moves)}.json`);
  if (!existsSync(file)) {
    // Both the parts and their findings run from the game's end to its start.
    const found = reviewParts(turns).flatMap((part) => finish(reviewMoves(turns.slice(...part))));
    mkdirSync(join(OUT, 'reviews'), { recursive: true });
    writeFileSync(file, JSON.stringify(found.reverse()));
  }
  return JSON.parse(readFileSync(file, 'utf8'));
}

/** A folder of numbered pictures. Its key lies outside it, where a reader does not look. */
class Album {
  key = [];

  constructor(
    public name,
    public size,
  ) {
    rmSync(join(OUT, name), { recursive: true, force: true });
    mkdirSync(join(OUT, name), { recursive: true });
  }

  get room() {
    return this.size - this.key.length;
  }

  async add(page, facts) {
    const file = `${String(this.key.length + 1).padStart(3, '0')}.png`;
    await page.screenshot({ path: join(OUT, this.name, file) });
    this.key.push({ file, ...facts });
    writeFileSync(join(OUT, `${this.name}-key.json`), JSON.stringify(this.key, null, 2));
  }
}

const readBanner = async (app) => (await app.banner.innerText()).replace(/\s+/g, ' ');

async function photograph(app) {
  await app.page.mouse.move(0, 0);
  const picture = await app.page.screenshot();
  return { text: await readBanner(app), image: `<img src="data:image/png;base64,${picture.toString('base64')}">` };
}

test('mistakes', async ({ app, browser }) => {
  const album = new Album('mistakes', Number(COUNT));
  const pair = await browser.newPage({ viewport: { ...PHONE, width: 2 * PHONE.width + 20 } });
  await app.resume('f5d6');
  for (const { game, you, turns, choices, random } of casualGames()) {
    const judgements = review(game, turns);
    await app.storeReviews({ id: lineKey(game), judgements, earlier: [] });
    const errors = choices.filter(({ before, index }) => isError(gradeMove(judgements[index], emptyCount(before))));
    for (const { before, square, index } of shuffled(errors, random).slice(0, Math.min(PER_SIDE, album.room))) {
      const found = judgements[index];
      const address = `#/review/${transcriptOf(game.moves)}?you=${you}&at=${index}`;
      await app.visit(address);
      const betterTab = app.button(/^Better/);
      await betterTab.waitFor();
      const played = await photograph(app);
      await betterTab.click();
      await expect(betterTab).toHaveAttribute('aria-pressed', 'true');
      const better = await photograph(app);
      await pair.setContent(
        `<body style="margin: 0; display: flex; gap: 20px; background: gray">${played.image}${better.image}`,
      );
      await album.add(pair, {
        address,
        position: makeBoardString(before),
        move: nameOf(square),
        better: nameOf(found.line[0]),
        kind: explainedCauseKind(explainMove(before, found)) ?? null,
        text: played.text,
        betterText: better.text,
      });
    }
    if (album.room === 0) break;
  }
});

test('hints', async ({ app, page }) => {
  const album = new Album('hints', Math.ceil(Number(COUNT) / 2));
  for (const { game, you, choices, random } of casualGames()) {
    // One turn from each fifth of the game.
    const stages = Array.from({ length: PER_SIDE }, (_, stage) => (stage + random()) / PER_SIDE);
    for (const stage of stages.slice(0, album.room)) {
      const { before, index } = choices[Math.floor(stage * choices.length)];
      const transcript = transcriptOf(game.moves.slice(0, index));
      await app.resume(transcript, { id: `hint-${album.room}`, player: you });
      await app.press('Hint');
      await expect(app.banner).toContainText(/Try [A-H][1-8]/, { timeout: 120_000 });
      await page.mouse.move(0, 0);
      await album.add(page, { transcript, position: makeBoardString(before), text: await readBanner(app) });
    }
    if (album.room === 0) break;
  }
});
