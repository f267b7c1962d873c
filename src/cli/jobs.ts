import { playTrainingGame, type SelfPlay } from '../engine/training/self-play.ts';
import { mixSeeds } from '../rules/random.ts';
import { loadWeights } from './files.ts';

/** The work that commands hand to threads. */
export const JOBS = {
  selfPlay({ weights, play, seed, games }: { weights: string; play: SelfPlay; seed: number; games: number }): Int32Array {
    loadWeights(weights);
    return Int32Array.from(Array.from({ length: games }, (_, game) => playTrainingGame(play, mixSeeds(seed, game))).flat());
  },
};
