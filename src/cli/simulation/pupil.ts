import { findMidgame } from '../../coach/midgame-puzzles.ts';
import { parsePositionId } from '../../game/position-id.ts';
import { predict } from '../../engine/people/predict.ts';
import { finish } from '../../engine/search/deepen.ts';
import { RATED_STRENGTHS } from '../../learning/ratings.ts';
import type { Random } from '../../rules/random.ts';
import { chancesOfWinning } from '../mining/rating.ts';

/** The chance that a player of some strength solves a puzzle at the first try. */
export type ChanceOfSolving = (id: string, strength: number) => number;

function predictPuzzle(id: string): readonly number[] {
  const midgame = findMidgame(id);
  if (!midgame) return chancesOfWinning({ position: parsePositionId(id) });
  const [{ moves, chances }] = finish(predict([{ position: midgame.position }], RATED_STRENGTHS));
  return chances.map((row) => row[moves.indexOf(midgame.line[0])]);
}

const predicted = new Map<string, readonly number[]>();

/** By the model of people's moves, at the nearest of RATED_STRENGTHS. */
export const modelChance: ChanceOfSolving = (id, strength) => {
  if (!predicted.has(id)) predicted.set(id, predictPuzzle(id));
  return predicted.get(id)![Math.round(strength / RATED_STRENGTHS[1])];
};

/** After this many days, half of the answers that were seen once are forgotten. */
const FIRST_HALF_LIFE = 4;
/** Each answer that is found makes the memory last this many times as long, and each that is shown again that many. */
const GROWTH = { found: 4, shown: 1.5 };

/** A stand-in for a person, who plays at one strength and remembers the answers of drills for a while. */
export class Pupil {
  private readonly memories = new Map<string, { day: number; halfLife: number }>();

  constructor(
    readonly strength: number,
    readonly random: Random,
    private readonly chanceOf: ChanceOfSolving,
  ) {}

  solves(puzzleId: string): boolean {
    return this.random() < this.chanceOf(puzzleId, this.strength);
  }

  /** An answer that is forgotten may still be found afresh. */
  solvesDrill(puzzleId: string, day: number): boolean {
    const memory = this.memories.get(puzzleId);
    const recalls = memory !== undefined && this.random() < 0.5 ** ((day - memory.day) / memory.halfLife);
    const isSolved = recalls || this.solves(puzzleId);
    const halfLife = (memory?.halfLife ?? FIRST_HALF_LIFE) * (isSolved ? GROWTH.found : memory ? GROWTH.shown : 1);
    this.memories.set(puzzleId, { day, halfLife });
    return isSolved;
  }
}
