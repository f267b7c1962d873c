// What a position is really worth, for the benchmarks of review.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { deepen, finish } from '../../src/engine/search/deepen.ts';
import { resetHistory } from '../../src/engine/search/history.ts';
import { resetTable } from '../../src/engine/search/transposition-table.ts';
import { emptyCount, finalMargin, isOver, play } from '../../src/rules/position.ts';

const PLAY_OUT = { depth: 8, solveFrom: 18, selectivity: 12, keepsTable: true };

/** The mover's final margin if both sides search eight moves deep, and play the last eighteen perfectly. */
export function playedOut(start) {
  resetTable(16);
  resetHistory();
  let position = start;
  while (!isOver(position)) {
    const [{ square, score }] = finish(deepen(position, PLAY_OUT)).moves;
    if (emptyCount(position) <= PLAY_OUT.solveFrom) return position.turn === start.turn ? score : 0 - score;
    position = play(position, square);
  }
  return finalMargin(position, start.turn);
}

/** Gives a function that computes each key's value once, and keeps it in a file. */
export function keptIn(file) {
  mkdirSync(dirname(file), { recursive: true });
  const kept = existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : {};
  return (key, compute) => {
    if (key in kept) return kept[key];
    kept[key] = compute();
    writeFileSync(file, JSON.stringify(kept));
    return kept[key];
  };
}
