import { readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { installWeights } from '../engine/evaluation/evaluate.ts';
import { parseWeightsFile } from '../engine/evaluation/weights.ts';

/** The command runs as one bundled file in the package's `lib` folder. */
export const packagePath = (...parts: string[]): string => join(__dirname, '..', ...parts);

let loaded: string | undefined;

export function loadWeights(file: string = packagePath('assets', 'weights.gz')): void {
  if (file === loaded) return;
  installWeights(parseWeightsFile(gunzipSync(readFileSync(file))));
  loaded = file;
}

/** An interrupted write leaves the old file whole. */
export function replaceFile(file: string, content: string | NodeJS.ArrayBufferView): void {
  writeFileSync(`${file}.part`, content);
  renameSync(`${file}.part`, file);
}
