import { Command } from 'commander';
import { matchStyle, styleOf, type Style } from '../../engine/levels.ts';
import { predict } from '../../engine/people/predict.ts';
import { finish } from '../../engine/search/deepen.ts';
import { balancedOpenings } from '../../game/balanced-openings.ts';
import { scoreFor } from '../../game/outcome.ts';
import { estimatePlayedLike, listOwnDecisions } from '../../player/played-like.ts';
import type { Result } from '../../player/result.ts';
import { offerAfter, type Offer } from '../../player/steps.ts';
import { strengthsAfter } from '../../player/strength.ts';
import { START, type Side } from '../../rules/position.ts';
import { mixSeeds } from '../../rules/random.ts';
import { loadPeople, loadWeights } from '../files.ts';
import { parseSeed, wholeNumber } from '../options.ts';
import { benPlayer, LEVEL_HELP, type Player } from '../players.ts';
import { makePlayer, playGame } from '../referee.ts';
import { mean, percent, shareWon } from '../statistics.ts';

/** Ben is still finding the player's strength in these first games, so they are not scored. */
const SETTLING_GAMES = 10;
/** A fresh start is judged after this many games, by whether Ben is within this many points of where he settles. */
const FIRST_GAMES = 3;
const NEAR = 8;
/** Somebody who takes every offer starts afresh after this many games. */
const OFFER_RUN = 12;

type Played = Pick<Result, 'player' | 'own' | 'other' | 'assisted' | 'playedLike'>;

async function playWeighed(player: Player, style: Style, game: number, seed: number): Promise<Played> {
  const ben = benPlayer(style);
  const side: Side = game % 2 === 0 ? 'black' : 'white';
  const seats = side === 'black' ? { black: player, white: ben } : { black: ben, white: player };
  const openings = balancedOpenings();
  const opening = openings[mixSeeds(seed, game) % openings.length];
  const { ended, moves } = await playGame(seats, opening, mixSeeds(game, seed));
  const decisions = listOwnDecisions({ start: START, moves: [...opening, ...moves], given: opening.length }, side);
  const playedLike = await estimatePlayedLike(decisions, (asked) => finish(predict(asked.choices, asked.strengths)));
  return { player: side, ...scoreFor(ended, side), assisted: false, playedLike };
}

const playNext = (player: Player, earlier: readonly Played[], game: number, seed: number): Promise<Played> =>
  playWeighed(player, matchStyle(strengthsAfter(earlier).at(-1)!), game, seed);

/** Prints the long run's score, and gives the strength at which Ben settled. */
async function playLongRun(name: string, player: Player, { games, seed }: Options): Promise<number> {
  const results: Played[] = [];
  for (let game = 0; game < games; game++) {
    results.push(await playNext(player, results, game, seed));
    if (results.length % 10 === 0)
      console.error(`${results.length}/${games} games: strength ${strengthsAfter(results).at(-1)}`);
  }
  const score = percent(shareWon(results.slice(SETTLING_GAMES).map(({ own, other }) => own - other)));
  const settled = mean(strengthsAfter(results).slice(SETTLING_GAMES, games));
  console.log(
    `${name} scores ${score} over games ${SETTLING_GAMES + 1} to ${games}, at a mean strength of ${settled.toFixed(0)}`,
  );
  return settled;
}

async function playFreshStarts(player: Player, settled: number, { games, starts, seed }: Options): Promise<void> {
  const reached: number[] = [];
  for (let start = 0; start < starts; start++) {
    const results: Played[] = [];
    for (let game = 0; game < FIRST_GAMES; game++)
      results.push(await playNext(player, results, games + FIRST_GAMES * start + game, seed));
    reached.push(strengthsAfter(results).at(-1)!);
  }
  const errors = reached.map((strength) => Math.abs(strength - Math.round(settled)));
  const near = percent(mean(errors.map((error) => Number(error <= NEAR))));
  console.log(
    `After ${FIRST_GAMES} games, in ${starts} fresh starts: a mean strength of ${mean(reached).toFixed(0)}, ` +
      `a mean error of ${mean(errors).toFixed(1)}, and ${near} within ${NEAR}`,
  );
}

/** Starts at Easy, as the app does, and plays again whenever nothing is offered. */
async function takeOffers(name: string, player: Player, { games, seed }: Options): Promise<void> {
  const margins: Record<Offer['kind'], number[]> = { harder: [], gentler: [] };
  for (let first = 0; first < games; first += OFFER_RUN) {
    const results: Result[] = [];
    let ben: Omit<Offer, 'kind'> = { level: 'easy' };
    for (let at = first; at < Math.min(games, first + OFFER_RUN); at++) {
      const offer = results.length > 0 ? offerAfter(results) : undefined;
      ben = offer ?? ben;
      const played = await playWeighed(player, styleOf(ben.level, ben.strength ?? 0), at, seed);
      results.push({ id: `${at}`, at, ...ben, ...played });
      if (offer) margins[offer.kind].push(played.own - played.other);
    }
  }
  for (const [kind, taken] of Object.entries(margins))
    if (taken.length > 0) console.log(`${name} scores ${percent(shareWon(taken))} in ${taken.length} ${kind} games`);
}

type Options = { games: number; starts: number; seed: number; offers?: true };

async function run(name: string, options: Options): Promise<void> {
  const player = makePlayer(name);
  loadWeights();
  loadPeople();
  try {
    if (options.offers) return await takeOffers(name, player, options);
    const settled = await playLongRun(name, player, options);
    if (options.starts > 0) await playFreshStarts(player, settled, options);
  } finally {
    player.close();
  }
}

export const matchMe = new Command('match-me')
  .description('Lets PLAYER stand in for a person at Match me, and prints its score and how soon Ben settles')
  .argument('<PLAYER>', 'A level, or the command of a GTP engine in quotes')
  .option('--games <N>', 'Games to play', wholeNumber(SETTLING_GAMES + 1, 100_000), 110)
  .option('--starts <N>', `Fresh starts of ${FIRST_GAMES} games to play afterwards`, wholeNumber(0, 100_000), 20)
  .option('--offers', 'In place of Match me, takes the harder or gentler Ben that each ending offers')
  .option('--seed <N>', 'Chooses the openings, and among equal moves', parseSeed, 1)
  .addHelpText('after', `\n${LEVEL_HELP}`)
  .action(run);
