import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { constants, gzipSync } from 'node:zlib';
import { Command } from 'commander';
import { makePeopleFile, parsePeopleFile } from '../../engine/people/file.ts';
import { seededRandom } from '../../rules/random.ts';
import { loadWeights, replaceFile } from '../files.ts';
import { parseSeed, wholeNumber } from '../options.ts';
import { makeExamples, type Example } from '../people/examples.ts';
import { Learner } from '../people/learner.ts';
import { lastYear, readSeats, type Seat } from '../people/seats.ts';
import { selectSeats } from '../people/selection.ts';
import { ValueStore } from '../people/value-store.ts';

type Options = { dir: string; sides: number; passes: number; seed: number };

async function run(files: string[], { dir, sides, passes, seed }: Options): Promise<void> {
  const seats = await readSeats(files);
  mkdirSync(dir, { recursive: true });
  loadWeights();
  const store = new ValueStore(join(dir, 'people-values'));
  const year = lastYear(seats);
  const { learnt, heldOut } = selectSeats(seats, sides);
  let done = 0;
  const prepare = (seat: Seat): Example[] => {
    if (++done % 1000 === 0) console.error(`${done}/${learnt.length + heldOut.length} sides`);
    return makeExamples(seat, store, year);
  };
  const [examples, checks] = [learnt.flatMap(prepare), heldOut.flatMap(prepare)];
  if (examples.length === 0) throw new Error('there are too few games to learn from');
  console.log(`${seats.length / 2} games up to ${year}: ${examples.length} moves to learn, ${checks.length} held out`);

  const learner = new Learner(seededRandom(seed));
  const heldOutLoss = (): string => (checks.length > 0 ? `, held out ${learner.measure(checks).toFixed(4)}` : '');
  for (let pass = 0; pass < passes; pass++) {
    const loss = learner.fit(examples, pass, passes, seededRandom(seed, pass));
    console.log(`Pass ${pass + 1}/${passes}: log loss ${loss.toFixed(4)}${heldOutLoss()}`);
  }
  const bytes = makePeopleFile(learner.weights);
  const packed = gzipSync(bytes, { level: 9, strategy: constants.Z_RLE });
  const file = join(dir, 'people.gz');
  replaceFile(file, packed);
  learner.weights.set(parsePeopleFile(bytes));
  console.log(`The model is in ${file}: ${Math.round(packed.length / 1000)} kB${heldOutLoss()}`);
}

const DETAILS = `
The files hold finished games with dates and players' names. The searches are saved as they are made, so a second run
skips them. Delete DIR/people-values when the evaluation or the search changes.`;

export const peopleTrain = new Command('people train')
  .description("Rates the players of the files' games, and trains the model of how people play on their moves")
  .argument('<FILE...>')
  .option('--dir <DIR>', 'Where the searches and people.gz go', 'training')
  .option('--sides <N>', "Players' sides of games to use, the weaker by preference", wholeNumber(1, 1_000_000), 30_000)
  .option('--passes <N>', 'How often to go over them', wholeNumber(1, 100), 4)
  .option('--seed <N>', 'The same seed gives the same model', parseSeed, 1)
  .addHelpText('after', DETAILS)
  .action(run);
