import { createReadStream } from 'node:fs';
import { readEntries } from '../formats/read.ts';
import { MAX_INPUT_BYTES } from '../formats/record.ts';
import type { GameRecord } from '../game/record.ts';
import { positionKey, START } from '../rules/position.ts';
import type { Square } from '../rules/square.ts';

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such file',
  ENOTDIR: 'there is no such file',
  EISDIR: 'it is a directory, not a file',
  EACCES: 'permission is denied',
};

/** Reads a file, or standard input for `-`. */
export async function readInput(file: string): Promise<Uint8Array> {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of file === '-' ? process.stdin : createReadStream(file)) {
      size += chunk.length;
      if (size > MAX_INPUT_BYTES) throw new Error(`it is over the limit of ${MAX_INPUT_BYTES / 2 ** 20} MB`);
      chunks.push(chunk);
    }
    return new Uint8Array(Buffer.concat(chunks));
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    const name = file === '-' ? 'standard input' : file;
    throw new Error(`cannot read ${name}: ${CAUSES[code] ?? message}`, { cause: error });
  }
}

/** The games of a file. Those that cannot be read are passed over in silence. */
export const readGames = async (file: string): Promise<GameRecord[]> =>
  [...readEntries(await readInput(file))].flatMap((entry) => (entry && 'record' in entry ? [entry.record] : []));

/** The moves of the files' games that begin at the usual start and have more than `fewest` moves. */
export async function readMoveLists(files: readonly string[], fewest: number): Promise<(readonly Square[])[]> {
  const games: GameRecord[][] = [];
  for (const file of files) games.push(await readGames(file));
  const usable = games
    .flat()
    .filter(({ start, moves }) => moves.length > fewest && positionKey(start) === positionKey(START));
  if (usable.length === 0) throw new Error(`there is no game from the usual start with more than ${fewest} moves`);
  return usable.map(({ moves }) => moves);
}
