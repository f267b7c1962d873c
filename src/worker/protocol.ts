import type { Purpose } from '../engine/levels.ts';
import type { Choice } from '../engine/people/inputs.ts';
import type { Prediction } from '../engine/people/predict.ts';
import type { Finding, Report } from '../engine/search/report.ts';
import type { PlayedMove } from '../engine/study.ts';
import type { Level } from '../game/level.ts';
import type { Position } from '../rules/position.ts';
import type { Square } from '../rules/square.ts';

export type { Choice, Finding, Prediction, Purpose, Report };

export interface MoveQuestion extends Choice {
  readonly level: Level;
  readonly strength: number;
  readonly seed: number;
  /** The time on Ben's clock, if he has one. */
  readonly leftMs?: number;
}

export interface StudyQuestion {
  readonly position: Position;
  readonly purpose: Purpose;
  /** One worker's share of the moves. */
  readonly only?: readonly Square[];
}

/** Consecutive moves of a game. They are answered from the last backwards. */
export interface ReviewQuestion {
  readonly moves: readonly PlayedMove[];
}

/** How people of each strength would play in each position. */
export interface PredictQuestion {
  readonly choices: readonly Choice[];
  readonly strengths: readonly number[];
}

export type Progress = Report | readonly Finding[];
export type Answer = Square | Progress | readonly Prediction[];

export type Question =
  | ({ kind: 'move' } & MoveQuestion)
  | ({ kind: 'study' } & StudyQuestion)
  | ({ kind: 'review' } & ReviewQuestion)
  | ({ kind: 'predict' } & PredictQuestion);
export type Request = { id: number } & (Question | { kind: 'withdraw' });

export type Reply =
  | { kind: 'alive' }
  | { kind: 'progress'; id: number; report: Progress }
  | { kind: 'answer'; id: number; answer: Answer }
  /** All the questions that now wait for the weights to come over the network. */
  | { kind: 'downloading'; ids: readonly number[] }
  /** These questions are dropped. The worker goes on with the others. */
  | { kind: 'weights-failed'; ids: readonly number[]; error: string }
  /** The worker cannot be trusted any more. */
  | { kind: 'crashed'; error: string };

export type Failure = 'weights' | 'worker';

/** A worker that owes an answer says that it is alive this often. */
export const HEARTBEAT_MS = 1000;

/** The engine as the modes see it. Each call rejects if its signal aborts, or with a SearchError. */
export interface Searcher {
  /** Changes with the weights and the search, so that an older engine's judgements are not reused. */
  readonly engine: string;
  /** Whether a pending question waits for the weights to arrive over the network. */
  readonly isDownloading: boolean;
  move(question: MoveQuestion, signal: AbortSignal): Promise<Square>;
  study(question: StudyQuestion, signal: AbortSignal, onProgress?: (report: Report) => void): Promise<Report>;
  review(
    question: ReviewQuestion,
    signal: AbortSignal,
    onProgress: (found: readonly Finding[]) => void,
  ): Promise<readonly Finding[]>;
  predict(question: PredictQuestion, signal: AbortSignal): Promise<readonly Prediction[]>;
}

export class SearchError extends Error {
  constructor(readonly failure: Failure) {
    super(`The search failed: ${failure}`);
  }
}
