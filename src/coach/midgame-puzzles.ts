import RECORDS from '../../assets/midgame-puzzles.json' with { type: 'json' };
import { makePositionId, parsePositionId } from '../game/position-id.ts';
import type { Position } from '../rules/position.ts';
import { squareName, parseSquares, type Square } from '../rules/square.ts';
import { explainMerit, isVisible, topicOf, type Explanation } from './explanation.ts';
import { TOPICS, type Topic } from './topics.ts';

/** A position in which Black, on turn, has one move far better than the rest. */
export interface Solution {
  readonly position: Position;
  /** That move and best play after it, and the same for the next best move. */
  readonly line: readonly Square[];
  readonly rival: readonly Square[];
}

/** One with no `topic` has no reason that the coach can show. It is in no list, but a link to it opens. */
export interface Midgame extends Solution {
  readonly id: string;
  readonly topic?: Topic;
}

export type MidgamePuzzle = Required<Midgame>;

/** The endgame puzzles are the ones about the other topics. */
export const MIDGAME_TOPICS = TOPICS.filter((topic) => !['last-move', 'counting'].includes(topic));

export const explainSolution = ({ position, line, rival }: Solution): Explanation =>
  explainMerit(position, line, { rival });

/** The topic of a solution's reason, if that can be seen on a still board. */
export function findTopic(solution: Solution): Topic | undefined {
  const explanation = explainSolution(solution);
  return isVisible(explanation) ? MIDGAME_TOPICS.find((topic) => topic === topicOf(explanation)) : undefined;
}

const written = (moves: readonly Square[]): string => moves.map(squareName).join('');

/** One entry of `assets/midgame-puzzles.json`. */
export const makeMidgameRecord = ({ position, line, rival, topic }: Omit<Midgame, 'id'>): string =>
  [makePositionId(position), written(line), written(rival), topic].join(' ').trim();

function parseMidgameRecord(record: string): Midgame {
  const [id, line, rival, topic] = record.split(' ');
  const lines = { line: parseSquares(line), rival: parseSquares(rival) };
  return { id, position: parsePositionId(id), ...lines, topic: topic as Topic | undefined };
}

let midgames: readonly Midgame[] | undefined;

export const allMidgames = (): readonly Midgame[] => (midgames ??= (RECORDS as string[]).map(parseMidgameRecord));

export const findMidgame = (id: string): Midgame | undefined => allMidgames().find((midgame) => midgame.id === id);

/** Those with the fewest moves to choose from come first. */
export const midgamePuzzles = (topic?: Topic): readonly MidgamePuzzle[] =>
  allMidgames().filter((midgame): midgame is MidgamePuzzle =>
    topic ? midgame.topic === topic : midgame.topic !== undefined,
  );
