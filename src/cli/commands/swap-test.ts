import { Command } from 'commander';

import { mixSeeds } from '../../rules/random.ts';
import { readGames } from '../input.ts';
import { measureMistake } from '../mining/coach-measures.ts';
import { parseSeed, THREADS_OPTION, wholeNumber } from '../options.ts';
import { percent } from '../statistics.ts';
import { inThreads } from '../threads.ts';

type Options = { file?: string; games: number; seed: number; threads: number };

async function run({ file, games: count, seed, threads }: Options): Promise<void> {
  // A number stands for the seed of a casual game.
  const games =
    file === undefined
      ? Array.from({ length: count }, (_, game) => mixSeeds(seed, game))
      : (await readGames(file)).slice(-count);
  const report = (done: number): void => void (done % 20 === 0 && console.error(`${done}/${games.length} games`));
  const mistakes = (await inThreads(threads, 'mistakes', games, report)).flat();
  if (mistakes.length === 0) throw new Error('these games have no mistake');
  const measures = mistakes.map(measureMistake);
  const named = measures.flatMap(({ kind }) => kind ?? []);
  const swapped = measures.flatMap(({ swappedKind }) => swappedKind ?? []);
  const corners = measures.flatMap(({ namesCorner }) => namesCorner ?? []);
  const cornersNamed = corners.filter(Boolean).length;
  const share = ({ length }: readonly unknown[]): string => percent(length / mistakes.length);
  console.log(`${mistakes.length} mistakes in ${games.length} games`);
  console.log(`Names a cause: ${share(named)}`);
  console.log(`Has a cause with a horizon of 2 or less: ${share(measures.filter(({ isNear }) => isNear))}`);
  const cornerShare = corners.length > 0 ? ` (${percent(cornersNamed / corners.length)})` : '';
  console.log(`Names the corner that is given away: ${cornersNamed} of ${corners.length}${cornerShare}`);
  console.log(
    `Is a list of moves, or a count at a later move: ${share(measures.filter(({ isOutOfSight }) => isOutOfSight))}`,
  );
  console.log(`Blames the better move when swapped: ${share(swapped)}`);
  const kinds = [...new Set([...named, ...swapped])].sort();
  const width = Math.max(...kinds.map((kind) => kind.length));
  for (const kind of kinds) {
    const [right, wrong] = [named, swapped].map((all) => all.filter((one) => one === kind).length);
    console.log(`  ${kind.padEnd(width)}  ${right} named, ${wrong} swapped, right ${percent(right / (right + wrong))}`);
  }
}

export const swapTest = new Command('swap-test')
  .description(
    'Measures how often the coach names a cause that can be seen, and how often it would blame the better move',
  )
  .option('--file <FILE>', 'Take the last games of this file (default: Match me at 40 against itself)')
  .option('--games <N>', 'How many games', wholeNumber(1, 100_000), 100)
  .option('--seed <N>', 'Chooses the games of Match me', parseSeed, 1)
  .addOption(THREADS_OPTION)
  .action(run);
