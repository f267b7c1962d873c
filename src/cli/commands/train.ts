import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Command, Option } from 'commander';
import { installWeights } from '../../engine/evaluation/evaluate.ts';
import { parseWeightsFile } from '../../engine/evaluation/weights.ts';
import { mixSeeds, pick, seededRandom } from '../../rules/random.ts';
import type { Square } from '../../rules/square.ts';
import { readMoveLists } from '../input.ts';
import { parseSeed, THREADS_OPTION, wholeNumber } from '../options.ts';
import { readData, replaceFile, writeWeights } from '../files.ts';
import { inThreads } from '../threads.ts';
import { Learner, PARTS, type Part } from '../training/learner.ts';
import { errorOn, SAMPLE_WORDS } from '../training/samples.ts';

/** Games are played in this many batches, whatever the number of threads. The first batch is held out. */
const BATCHES = 40;
/** With --openings, this share of the games follow a given game for a number of moves in this range. */
const GIVEN_SHARE = 0.6;
const FEWEST_GIVEN = 8;
const MOST_GIVEN = 32;

function pickOpenings(given: readonly (readonly Square[])[], games: number, seed: number): Square[][] {
  const random = seededRandom(seed);
  return Array.from({ length: given.length > 0 ? GIVEN_SHARE * games : 0 }, () =>
    pick(given, random).slice(0, FEWEST_GIVEN + random() * (MOST_GIVEN - FEWEST_GIVEN + 1)),
  );
}

function readWords(file: string): Int32Array {
  const bytes = readFileSync(file);
  return new Int32Array(bytes.buffer.slice(bytes.byteOffset, bytes.byteOffset + bytes.length));
}

function joined(parts: readonly Int32Array[]): Int32Array {
  const all = new Int32Array(parts.reduce((length, part) => length + part.length, 0));
  parts.reduce((offset, part) => (all.set(part, offset), offset + part.length), 0);
  return all;
}

type Count = 'generations' | 'games' | 'depth' | 'solve' | 'window' | 'passes' | 'seed' | 'threads';
type Options = Record<Count, number> & { dir: string; from?: string; learn?: Part; openings?: string[] };

async function run(options: Options): Promise<void> {
  const { dir, from, learn, generations, games, depth, solve, window, passes, seed, threads } = options;
  const given = options.openings ? await readMoveLists(options.openings, MOST_GIVEN) : [];
  mkdirSync(dir, { recursive: true });
  const file = (name: string): string => join(dir, name);

  // The checkpoint is the number of finished generations, then the learner's states.
  const learner = new Learner();
  const checkpoint = existsSync(file('checkpoint')) ? readWords(file('checkpoint')) : undefined;
  if (checkpoint) {
    if (!learner.resume(new Float32Array(checkpoint.buffer, 4)))
      throw new Error(`${file('checkpoint')} does not fit this engine`);
    console.log(`Resuming after generation ${checkpoint[0]}`);
  } else if (from !== undefined) learner.inherit(readData(from, parseWeightsFile));
  /** Installs and writes the learner's weights, and returns the file's size. */
  const adoptWeights = (): number => {
    const weights = learner.toWeights();
    installWeights(weights);
    return writeWeights(file('weights.gz'), weights);
  };
  adoptWeights();

  for (let generation = (checkpoint?.[0] ?? 0) + 1; generation <= generations; generation++) {
    const began = performance.now();
    const batches = Array.from({ length: BATCHES }, (_, batch) => {
      const share = { seed: mixSeeds(seed, generation, batch), games: Math.floor((games + batch) / BATCHES) };
      const openings = pickOpenings(given, share.games, share.seed);
      return { ...share, openings, weights: file('weights.gz'), play: { depth, solveFrom: solve } };
    });
    const [heldOut, ...fresh] = await inThreads(threads, 'selfPlay', batches);
    replaceFile(file(`samples-${generation}`), joined(fresh));
    const recent = Array.from({ length: Math.min(window, generation) }, (_, age) => `samples-${generation - age}`);
    const samples = joined(recent.map((name) => readWords(file(name))));
    learner.fit(learn ?? learner.usualPart, samples, passes, seededRandom(seed, generation));
    const states = learner.states.map((state) => new Int32Array(state.buffer));
    replaceFile(file('checkpoint'), joined([Int32Array.of(generation), ...states]));
    const size = adoptWeights();
    console.log(
      `Generation ${generation}/${generations}: ${samples.length / SAMPLE_WORDS} positions,`,
      `held-out error ${errorOn(heldOut).toFixed(3)} discs, weights ${Math.round(size / 1000)} kB,`,
      `${Math.round((performance.now() - began) / 1000)} s`,
    );
  }
  console.log(`The weights are in ${file('weights.gz')}`);
}

export const train = new Command('train')
  .description('Trains the evaluation by self-play')
  .option('--dir <DIR>', 'Where the checkpoint, the samples and weights.gz go', 'training')
  .option('--from <FILE>', 'Weights to start from, if there is no checkpoint (default: zeros)')
  .addOption(new Option('--learn <PART>', 'By default both if there is a network, or else patterns').choices(PARTS))
  .option('--openings <FILE...>', 'Games whose first moves begin three in five of the training games')
  .option('--generations <N>', 'Stop after this generation', wholeNumber(1, 10_000), 10)
  .option('--games <N>', 'Games in a generation', wholeNumber(BATCHES, 1_000_000), 4000)
  .option('--depth <N>', 'Search depth in those games', wholeNumber(1, 12), 2)
  .option('--solve <N>', 'Empty squares from which they are played perfectly', wholeNumber(6, 20), 10)
  .option('--window <N>', 'Recent generations that each fit goes over', wholeNumber(1, 1000), 3)
  .option('--passes <N>', 'How often each fit goes over them', wholeNumber(1, 100), 1)
  .option('--seed <N>', 'The same seed gives the same weights', parseSeed, 1)
  .addOption(THREADS_OPTION)
  .addHelpText('after', '\nEach generation is saved. Run it again to resume, with other settings if you like.')
  .action(run);
