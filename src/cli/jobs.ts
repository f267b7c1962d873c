import type { Topic } from '../coach/topics.ts';
import { deepen, finish, type Plan } from '../engine/search/deepen.ts';
import { reviewMoves, type PlayedMove } from '../engine/study.ts';
import type { Line } from '../game/line.ts';
import type { Position } from '../rules/position.ts';
import { mixSeeds } from '../rules/random.ts';
import type { Square } from '../rules/square.ts';
import { loadBook, loadPeople, loadWeights } from './files.ts';
import { mineEasyPuzzle, type EasyOrder } from './mining/easy-search.ts';
import { mineMidgamePuzzle } from './mining/midgame.ts';
import { CASUAL_STRENGTH, findMistakes, selfPlayed } from './mining/mistakes.ts';
import { sampleLeads } from './people/leads.ts';
import { valueAllMoves } from './training/book-growth.ts';
import { measureMisses } from './training/calibration.ts';
import { playTrainingGames, type SelfPlay } from './training/self-play.ts';

type Batch = { weights: string; play: SelfPlay; seed: number; games: number; openings: (readonly Square[])[] };

/** Makes a job load Ben's own weights and the model of people first. */
function withWeights<Input, Output>(job: (input: Input) => Output): (input: Input) => Output {
  return (input) => {
    loadWeights();
    loadPeople();
    return job(input);
  };
}

/** The work that commands hand to threads. */
export const JOBS = {
  selfPlay({ weights, play, seed, games, openings }: Batch): Int32Array {
    loadWeights(weights);
    return playTrainingGames(play, games, seed, openings);
  },
  search: withWeights(({ position, plan }: { position: Position; plan: Plan }) => finish(deepen(position, plan))),
  leads: withWeights(({ game, number }: { game: Line | { strength: number }; number: number }) =>
    sampleLeads('strength' in game ? selfPlayed(game.strength, mixSeeds(game.strength, number)) : game, number),
  ),
  review: withWeights((moves: readonly PlayedMove[]) => {
    loadBook();
    return finish(reviewMoves(moves));
  }),
  mistakes: withWeights((game: Line | number) =>
    findMistakes(typeof game === 'number' ? selfPlayed(CASUAL_STRENGTH, game) : game),
  ),
  midgamePuzzle: withWeights(({ seed, wanted }: { seed: number; wanted: Topic[] }) => mineMidgamePuzzle(seed, wanted)),
  easyPuzzle: withWeights((order: EasyOrder) => mineEasyPuzzle(order)),
  bookEntries: withWeights(({ position, depth }: { position: Position; depth: number }) =>
    valueAllMoves(position, depth),
  ),
  misses: withWeights(measureMisses),
};
