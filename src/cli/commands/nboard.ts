import { createInterface } from 'node:readline';
import { setImmediate } from 'node:timers/promises';
import { Command, InvalidArgumentError } from 'commander';
import { bookMoves } from '../../engine/book/book.ts';
import { START } from '../../rules/position.ts';
import { loadBook, loadPeople, loadWeights } from '../files.ts';
import { Session, type SessionOptions } from '../nboard/session.ts';
import { parseSeed } from '../options.ts';
import { LEVEL_HELP, parseStyle } from '../players.ts';

function parseLevel(name: string): SessionOptions['level'] {
  const style = parseStyle(name);
  if (!style) throw new InvalidArgumentError(`there is no level "${name}"\n${LEVEL_HELP}`);
  return { name, style };
}

async function run(options: { level?: string; weights?: string; seed?: number }): Promise<void> {
  const { weights, seed = Math.floor(Math.random() * 2 ** 32) } = options;
  const level = options.level === undefined ? undefined : parseLevel(options.level);
  loadWeights(weights);
  loadBook();
  if (level?.style.kind === 'person') loadPeople();
  // The first look at the book unpacks it, which should not happen on Ben's clock.
  bookMoves(START);
  const session = new Session({ level, seed, send: console.log, timeMs: () => performance.now() });
  const input = createInterface({ input: process.stdin });
  let isOpen = true;
  let wake = (): void => {};
  input.on('line', (line) => {
    if (!isOpen) return;
    if (line.trim() === 'quit') {
      session.stop();
      input.close();
    } else session.receive(line);
    wake();
  });
  input.on('close', () => {
    isOpen = false;
    wake();
  });
  while (isOpen || session.isBusy) {
    // Commands come in between the slices of a search.
    await (session.isBusy ? setImmediate() : new Promise<void>((resolve) => (wake = resolve)));
    session.step();
  }
  process.stdin.destroy();
}

export const nboard = new Command('nboard')
  .description('Runs Ben as an engine for NBoard, on standard input and output')
  .option('--level <LEVEL>', 'The level that Ben plays at (default: the depth that the board program sets)')
  .option('--weights <FILE>', "Weights from `reversi train`, in place of Ben's own")
  .option('--seed <N>', 'Makes the games repeat, unless time is short (default: a random seed)', parseSeed)
  .addHelpText('after', `\nHints and analysis always follow the depth, whatever the level.\n\n${LEVEL_HELP}`)
  .action(run);
