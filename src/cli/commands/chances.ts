import { Command, Option } from 'commander';
import { curveFor } from '../../coach/curves.ts';
import { findStrength } from '../../engine/people/scale.ts';
import type { Line } from '../../game/line.ts';
import { isFinished } from '../../game/outcome.ts';
import { START } from '../../rules/position.ts';
import { readGames } from '../input.ts';
import { THREADS_OPTION, wholeNumber } from '../options.ts';
import type { Lead } from '../people/leads.ts';
import { readSeats } from '../people/seats.ts';
import { mean } from '../statistics.ts';
import { inThreads } from '../threads.ts';
import { fitCurve, logLoss } from '../training/curve.ts';

type Options = { strength?: number; games: number; threads: number };

/** A game between people stands for a strength if both of them are this near it. */
const NEAR = 8;

function printFit(games: readonly Lead[][], strength?: number): void {
  const leads = games.flat();
  const curve = fitCurve(leads);
  console.log(`${leads.length} positions from ${games.length} games`);
  const loss = logLoss(leads, curve).toFixed(4);
  console.log(`base ${curve.base.toFixed(2)}, perEmpty ${curve.perEmpty.toFixed(3)}, log loss ${loss}`);
  if (strength !== undefined)
    console.log(
      `the app's curve at strength ${strength} has log loss ${logLoss(leads, curveFor(strength)).toFixed(4)}`,
    );
}

async function readFinished(files: readonly string[]): Promise<Line[]> {
  const games: Line[][] = [];
  for (const file of files) games.push((await readGames(file)).filter((game) => !game.forfeit && isFinished(game)));
  if (games.flat().length === 0) throw new Error(`there is no finished game in ${files.join(', ')}`);
  return games.flat();
}

/** The last `count` games between two people of about this strength, and the players' mean strength. */
async function readNear(files: readonly string[], strength: number, count: number): Promise<[Line[], number]> {
  const games = (await readSeats(files))
    .filter(({ side }) => side === 'black')
    .map(({ moves, rating, opponentRating }) => ({ moves, strengths: [rating, opponentRating].map(findStrength) }))
    .filter(({ strengths }) => strengths.every((each) => Math.abs(each - strength) <= NEAR))
    .slice(-count);
  if (games.length === 0) throw new Error(`there is no game between two people of about strength ${strength}`);
  return [
    games.map(({ moves }) => ({ start: START, moves })),
    Math.round(mean(games.flatMap((game) => game.strengths))),
  ];
}

async function run(files: string[], { strength, games: count, threads }: Options, command: Command): Promise<void> {
  const sample = (games: readonly (Line | { strength: number })[]): Promise<Lead[][]> =>
    inThreads(
      threads,
      'leads',
      games.map((game, number) => ({ game, number })),
    );
  if (strength === undefined) {
    if (files.length === 0) command.error('give a file of games, or --strength');
    printFit(await sample(await readFinished(files)));
  } else if (files.length === 0) {
    printFit(await sample(Array.from({ length: count }, () => ({ strength }))), strength);
  } else {
    const [games, meanStrength] = await readNear(files, strength, count);
    printFit(await sample(games), meanStrength);
  }
}

const DETAILS = `
With --strength and no file, the games are Ben's against himself at that strength. With both, they are the files' last
games between two people whose ratings are within ${NEAR} of that strength. The files must then have dates and names.`;

export const chances = new Command('chances')
  .description("Fits the curve from a lead in discs to winning chances, on finished games from files or on Ben's own")
  .argument('[FILE...]')
  .addOption(new Option('--strength <N>', 'Fit it for players of this strength').argParser(wholeNumber(0, 100)))
  .option('--games <N>', 'How many games, with --strength', wholeNumber(1, 1_000_000), 500)
  .addOption(THREADS_OPTION)
  .addHelpText('after', DETAILS)
  .action(run);
