import RECORDS from '../../assets/midgame-puzzles.json' with { type: 'json' };
import { makePositionId, parsePositionId } from '../game/position-id.ts';
import { easiestFirst, splitRecord } from '../learning/ratings.ts';
import { squareName, parseSquares, type Square } from '../rules/square.ts';
import { isVisible, topicOf } from './explanation.ts';
import { isPlain } from './reasons.ts';
import { explainRival, explainSolution, type Solution } from './solutions.ts';
import { TOPICS, type Topic } from './topics.ts';

/** Black is on turn. One with no `topic` has no reason that the coach can show. It is listed only once it is solved. */
export interface Midgame extends Solution {
  readonly id: string;
  readonly topic?: Topic;
  /** How hard people find it, on the scale of `rateStrength`. */
  readonly rating: number;
}

export type MidgamePuzzle = Required<Midgame>;

/** The endgame puzzles are the ones about the other topics. */
export const MIDGAME_TOPICS = TOPICS.filter((topic) => !['last-move', 'counting'].includes(topic));

/** In these, the solution is itself the idea that the rival misses. A hint names at most what the idea brings. */
const EDGE_IDEAS: readonly Topic[] = ['wedges', 'unbalanced-edges', 'diagonals', 'sacrifice'];

/** The topic of the rival's cause, if that can be seen on a still board and is the solution's own point too. */
export function findTopic(solution: Solution): Topic | undefined {
  const fault = explainRival(solution);
  const topic = MIDGAME_TOPICS.find((topic) => topic === topicOf(fault));
  if (!topic || !isVisible(fault)) return undefined;
  const shown = explainSolution(solution);
  const isPoint = shown.kind === 'merit' ? isPlain(shown.reason) : EDGE_IDEAS.includes(topic) && !fault.cause!.harm;
  return isPoint ? topic : undefined;
}

const written = (moves: readonly Square[]): string => moves.map(squareName).join('');

/** One entry of `assets/midgame-puzzles.json`. */
export const makeMidgameRecord = ({ position, line, rival, topic, rating }: Omit<Midgame, 'id'>): string =>
  [makePositionId(position), written(line), written(rival), topic ?? [], rating].flat().join(' ');

export function parseMidgameRecord(record: string): Midgame {
  const { fields, rating } = splitRecord(record);
  const [id, line, rival, topic] = fields;
  const lines = { line: parseSquares(line), rival: parseSquares(rival) };
  return { id, position: parsePositionId(id), ...lines, topic: topic as Topic | undefined, rating };
}

let midgames: readonly Midgame[] | undefined;

export const allMidgames = (): readonly Midgame[] => (midgames ??= (RECORDS as string[]).map(parseMidgameRecord));

export const findMidgame = (id: string): Midgame | undefined => allMidgames().find((midgame) => midgame.id === id);

export const midgamePuzzles = (topic?: Topic): readonly MidgamePuzzle[] =>
  easiestFirst(
    allMidgames().filter((midgame): midgame is MidgamePuzzle =>
      topic ? midgame.topic === topic : midgame.topic !== undefined,
    ),
  );
