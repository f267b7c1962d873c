import { join } from 'node:path';
import { Command, Option } from 'commander';
import { allMidgames, makeMidgameRecord, MIDGAME_TOPICS, midgamePuzzles } from '../../coach/midgame-puzzles.ts';
import { makeBoardString } from '../../formats/board-string.ts';
import { allPuzzles, makePuzzleRecord } from '../../learning/puzzles.ts';
import { easiestFirst } from '../../learning/ratings.ts';
import { mixSeeds } from '../../rules/random.ts';
import { squareName } from '../../rules/square.ts';
import { loadPeople, loadWeights, replaceFile } from '../files.ts';
import { parseSeed, THREADS_OPTION, wholeNumber } from '../options.ts';
import { EasySet } from '../mining/easy-set.ts';
import { MidgameSet, readMidgames } from '../mining/midgame.ts';
import { minePuzzles, readEndgames } from '../mining/mine.ts';
import { rateEndgame, rateMidgame } from '../mining/rating.ts';
import { inThreads } from '../threads.ts';

const GAMES_IN_A_BATCH = 100;
const SHARE_GROWTH = 2;

type MiningOptions = { count: number; seed: number; threads: number; midgame?: true; keep?: true; from?: string };

async function mineMidgame({ count, seed, threads, keep, from }: MiningOptions): Promise<string[]> {
  const set = new MidgameSet(count, keep ? allMidgames() : []);
  if (keep) console.error(`${set.size} of the app's ${allMidgames().length} positions have a theme`);
  if (from) set.fill(readMidgames(from));
  // The share grows with each batch, so that a topic which is hardly ever found cannot hold up the rest for good.
  for (let first = 0, share = set.evenShare; set.size < count; first += GAMES_IN_A_BATCH, share += SHARE_GROWTH) {
    const wanted = MIDGAME_TOPICS.filter((topic) => set.sizeOf(topic) < share);
    const games = Array.from({ length: GAMES_IN_A_BATCH }, (_, game) => ({
      seed: mixSeeds(seed, first + game),
      wanted,
    }));
    if (wanted.length > 0) set.fill((await inThreads(threads, 'midgamePuzzle', games)).flatMap((found) => found ?? []));
    console.error(`${set.size}/${count} puzzles from ${first + GAMES_IN_A_BATCH} games`);
  }
  console.error(MIDGAME_TOPICS.map((topic) => `${topic} ${set.sizeOf(topic)}`).join(', '));
  return set.midgames.map(rateMidgame).map(makeMidgameRecord);
}

export const puzzlesMine = new Command('puzzles mine')
  .description('Finds "play and win" endgames in games of Medium against itself, and prints them as JSON')
  .option('--count <N>', 'How many', wholeNumber(1, 10_000), 600)
  .option('--seed <N>', 'Chooses the games', parseSeed, 1)
  .option('--midgame', 'Find midgame positions instead, each with one move far better than the rest')
  .addOption(
    new Option('--keep', "Start from the app's midgames, and give them their themes afresh").implies({ midgame: true }),
  )
  .addOption(
    new Option('--from <file>', 'Take midgames from an earlier output before playing any games').implies({
      midgame: true,
    }),
  )
  .addOption(THREADS_OPTION)
  .addHelpText('after', '\nEach has 4 to 14 empty squares, one winning move, and a tempting move that loses.')
  .action(async (options: MiningOptions) => {
    const { count, seed, midgame } = options;
    loadWeights();
    loadPeople();
    const records = midgame
      ? await mineMidgame(options)
      : minePuzzles(count, seed).map(rateEndgame).map(makePuzzleRecord);
    console.log(JSON.stringify(records, null, 2));
  });

const writeRecords = (file: string, records: readonly string[]): void =>
  replaceFile(file, `${JSON.stringify(records, null, 2)}\n`);

const filesIn = (folder: string): string[] =>
  ['puzzles.json', 'midgame-puzzles.json'].map((name) => join(folder, name));

export const puzzlesAdd = new Command('puzzles add')
  .description('Finds puzzles for beginners in games between weak players, and adds them to the puzzle files')
  .argument('[FOLDER]', 'Holds puzzles.json and midgame-puzzles.json', 'assets')
  .option('--games <N>', 'How many games to search', wholeNumber(1, 1_000_000), 1000)
  .option('--seed <N>', 'Chooses the games', parseSeed, 1)
  .addOption(THREADS_OPTION)
  .addHelpText('after', `\nIt saves after every ${GAMES_IN_A_BATCH} games, so it can be stopped at any time.`)
  .action(async (folder: string, { games, seed, threads }: { games: number; seed: number; threads: number }) => {
    const [endgameFile, midgameFile] = filesIn(folder);
    const set = new EasySet(readEndgames(endgameFile), readMidgames(midgameFile));
    for (let first = 0; first < games; first += GAMES_IN_A_BATCH) {
      const { room, known } = set;
      const orders = Array.from({ length: Math.min(GAMES_IN_A_BATCH, games - first) }, (_, game) => ({
        seed: mixSeeds(seed, first + game),
        room,
        known,
      }));
      for (const found of await inThreads(threads, 'easyPuzzle', orders)) if (found) set.add(found);
      writeRecords(endgameFile, set.endgames.map(makePuzzleRecord));
      writeRecords(midgameFile, set.midgames.map(makeMidgameRecord));
      console.error(
        `${set.endgames.length} endgames and ${set.midgames.length} midgames after ${first + orders.length} games`,
      );
    }
  });

function writeRated<Rated extends { rating: number }>(
  file: string,
  puzzles: readonly Rated[],
  makeRecord: (puzzle: Rated) => string,
): void {
  writeRecords(file, puzzles.map(makeRecord));
  const ratings = puzzles.map(({ rating }) => rating).sort((a, b) => a - b);
  const quartiles = [0, 1, 2, 3, 4].map((quarter) => ratings[Math.round((quarter * (ratings.length - 1)) / 4)]);
  console.log(`${file}: ${puzzles.length} puzzles; lowest, quartiles and highest: ${quartiles.join(' ')}`);
}

export const puzzlesRate = new Command('puzzles rate')
  .description('Rates every puzzle by the chance that people solve it, and writes the ratings into its file')
  .argument('[FOLDER]', 'Holds puzzles.json and midgame-puzzles.json', 'assets')
  .action((folder: string) => {
    const [endgameFile, midgameFile] = filesIn(folder);
    const [endgames, midgames] = [readEndgames(endgameFile), readMidgames(midgameFile)];
    loadWeights();
    loadPeople();
    writeRated(endgameFile, endgames.map(rateEndgame), makePuzzleRecord);
    writeRated(midgameFile, midgames.map(rateMidgame), makeMidgameRecord);
  });

export const puzzlesList = new Command('puzzles list')
  .description("Prints the app's puzzles as OBF lines with solution and value, easiest first")
  .option('--midgame', 'Print the midgame puzzles instead, each with its solution and theme')
  .action(({ midgame }: { midgame?: true }) => {
    if (midgame) {
      for (const { position, line, topic } of midgamePuzzles())
        console.log(`${makeBoardString(position)}; ${squareName(line[0])}; ${topic}`);
    } else {
      for (const { position, solution, value } of easiestFirst(allPuzzles()))
        console.log(`${makeBoardString(position)}; ${squareName(solution)}:+${value};`);
    }
  });
