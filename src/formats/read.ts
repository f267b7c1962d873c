// The detector of encodings is large, so the page loads this only for a file. `read-text.ts` reads what is pasted.
import { decodeText } from './decode.ts';
import { readTextEntries, reported, TOO_LARGE } from './read-text.ts';
import { MAX_INPUT_BYTES, type Reading } from './record.ts';
import { isWthor, nameFileProblem, readWthor } from './wthor.ts';

/** A picture or an archive would show a few squares by chance. A stray zero or padding leaves text readable. */
const isBinary = (text: string): boolean => text.slice(0, 4096).split(/\0+/).length > 3;

/** The games of several files in a row. A WTHOR file of names among them serves the others, in place of `players`. */
export function* readFiles(files: readonly Uint8Array[], players?: Uint8Array): Reading {
  const names = files.find((file) => nameFileProblem(file)?.kind === 'wthor-players');
  const games = files.filter((file) => !nameFileProblem(file));
  for (const file of games.length > 0 ? games : [names ?? files[0]]) yield* readEntries(file, names ?? players);
}

/** Like `readTextEntries`, but also for the bytes of a file. `players` is a WTHOR file of names. */
export function* readEntries(input: string | Uint8Array, players?: Uint8Array): Reading {
  if (typeof input === 'string') yield* readTextEntries(input);
  else if (input.length > MAX_INPUT_BYTES) yield TOO_LARGE;
  else if (isWthor(input)) yield* reported(readWthor(input, players));
  else {
    const text = decodeText(input);
    const problem = nameFileProblem(input) ?? (isBinary(text) && ({ kind: 'not-text' } as const));
    if (problem) yield { problem };
    else yield* readTextEntries(text);
  }
}
