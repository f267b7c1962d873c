import { readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { constants, gunzipSync, gzipSync } from 'node:zlib';
import { installBook } from '../engine/book/book.ts';
import { installWeights } from '../engine/evaluation/evaluate.ts';
import { makeWeightsFile, parseWeightsFile, type Weights } from '../engine/evaluation/weights.ts';
import { parsePeopleFile } from '../engine/people/file.ts';
import { installPeople } from '../engine/people/predict.ts';

/** The command runs as one bundled file in the package's `lib` folder. */
export const packagePath = (...parts: string[]): string => join(__dirname, '..', ...parts);

/** Reads one of the engine's gzipped files, and names it if it is no good. */
export function readData<Data>(file: string, parse: (bytes: Uint8Array) => Data): Data {
  try {
    return parse(gunzipSync(readFileSync(file)));
  } catch (error) {
    throw new Error(`cannot read ${file}: ${(error as Error).message}`, { cause: error });
  }
}

let loaded: string | undefined;

export function loadWeights(file: string = packagePath('assets', 'weights.gz')): void {
  if (file === loaded) return;
  installWeights(readData(file, parseWeightsFile));
  loaded = file;
}

let hasBook = false;

export function loadBook(file: string = packagePath('assets', 'book.gz')): void {
  if (!hasBook) readData(file, installBook);
  hasBook = true;
}

let hasPeople = false;

export function loadPeople(file: string = packagePath('assets', 'people.gz')): void {
  if (!hasPeople) installPeople(readData(file, parsePeopleFile));
  hasPeople = true;
}

/** An interrupted write leaves the old file whole. */
export function replaceFile(file: string, content: string | NodeJS.ArrayBufferView): void {
  writeFileSync(`${file}.part`, content);
  renameSync(`${file}.part`, file);
}

/** Returns the file's size. */
export function writeWeights(file: string, weights: Weights): number {
  const bytes = gzipSync(makeWeightsFile(weights), { level: 9, strategy: constants.Z_RLE });
  replaceFile(file, bytes);
  return bytes.length;
}
