import { Command, InvalidArgumentError } from 'commander';
import { lostInGgf, makeGgf, type GgfLoss } from '../../formats/ggf.ts';
import { makeJson } from '../../formats/json-game.ts';
import { makePgn } from '../../formats/pgn-writer.ts';
import { readEntries } from '../../formats/read.ts';
import { gameScore } from '../../game/outcome.ts';
import type { GameRecord } from '../../game/record.ts';
import { makeTranscript } from '../../formats/transcript.ts';
import { describeDoubt, describeProblem, describeTurningOver } from '../../features/import/problems/describe.ts';
import { readInput } from '../input.ts';

const LOSSES: Readonly<Record<GgfLoss, string>> = {
  comments: 'comments',
  variations: 'variations',
  note: 'notes',
  given: 'number of dealt moves',
};

function resultLine(record: GameRecord): string {
  const { black, white } = gameScore(record);
  return `${makeTranscript(record)} ${black}-${white}`;
}

/** The games that can be read. What cannot, or is in doubt, is told on standard error. */
export function* parseRecords(input: Uint8Array, command: string): Generator<GameRecord, void> {
  // Scripts match these lines, so their quotes stay plain.
  const tell = (text: string): void => console.error(`reversi ${command}: ${text.replace(/[“”]/g, '"')}`);
  let game = 0;
  for (const entry of readEntries(input)) {
    if (!entry) continue;
    game++;
    if (entry.isTurnedOver) tell(`game ${game}: ${describeTurningOver()}`);
    for (const doubt of entry.draft?.doubts ?? []) tell(`game ${game}: ${describeDoubt(doubt)}`);
    if ('record' in entry) yield entry.record;
    else {
      tell(`${entry.game ? `game ${entry.game}: ` : ''}${describeProblem(entry.problem)}`);
      process.exitCode = 1;
    }
  }
}

/** One game a line, in a list that is whole even if it is empty. */
function printJson(records: Iterable<GameRecord>): void {
  console.log(`[${Array.from(records, (record) => `\n${makeJson(record)}`).join(',')}\n]`);
}

function printGgf(records: Iterable<GameRecord>): void {
  const lost = new Set<GgfLoss>();
  for (const record of records) {
    console.log(makeGgf(record));
    for (const part of lostInGgf(record)) lost.add(part);
  }
  if (lost.size === 0) return;
  const parts = new Intl.ListFormat('en-GB').format([...lost].map((part) => LOSSES[part]));
  console.error(`reversi replay: GGF cannot hold the ${parts}. Use --format pgn to keep everything.`);
}

async function run(file: string, { format }: { format?: string }): Promise<void> {
  const records = parseRecords(await readInput(file), 'replay');
  if (format === 'json') printJson(records);
  else if (format === 'ggf') printGgf(records);
  else for (const record of records) console.log(format === 'pgn' ? makePgn(record) : resultLine(record));
}

function parseFormat(text: string): string {
  if (/^(json|pgn|ggf)$/i.test(text)) return text.toLowerCase();
  throw new InvalidArgumentError('It must be json, pgn or ggf.');
}

const DETAILS = `
FILE holds transcripts, score sheets, boards, PGN, GGF, SGF, JSON, CSV or a WTHOR database, and may be - for standard input.
Transcripts are printed in lower case without passes; a lone position has an empty one. A game that cannot be read is
named on standard error, the others are still printed, and the exit code is 1. Squares in the text that may or may
not be moves are named there too, and do not change the exit code.
The discs are those on the board, even if the game was resigned or lost on time. With --format, every format keeps such
an ending, the clock, move times, names and dates; json and pgn also keep notes, comments and variations.`;

export const replay = new Command('replay')
  .description('Checks each game in a file and prints its transcript and the discs as "black-white"')
  .argument('<FILE>')
  .option('--format <NAME>', 'Print the games themselves, as json, pgn or ggf', parseFormat)
  .addHelpText('after', DETAILS)
  .action(run);
