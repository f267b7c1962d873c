import { readFileSync } from 'node:fs';

/** Reads a JSON list of puzzles, each of which must match `pattern`. */
export function readRecords(file: string, pattern: RegExp, name: string): string[] {
  try {
    const records: unknown = JSON.parse(readFileSync(file, 'utf8'));
    if (!Array.isArray(records) || !records.every((record) => typeof record === 'string' && pattern.test(record)))
      throw new Error(`it is not a list of ${name}`);
    return records;
  } catch (error) {
    throw new Error(`cannot read ${file}: ${(error as Error).message}`, { cause: error });
  }
}
