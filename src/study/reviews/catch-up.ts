// A game's review may be cut short, or never start. These finish it, so that its mistakes still become drills.
import { SearchError } from '../../worker/protocol.ts';
import { startBackground } from './background.ts';
import type { GameReview, ReviewPorts } from './game-review.ts';
import { recentReviews } from './recent.ts';

const LATEST_GAMES = 5;
const LONGEST_WAIT_MS = 1500;

/** The latest game against Ben goes first. If the engine fails, the next call tries again. */
async function finishLatest(
  ports: ReviewPorts,
  signal: AbortSignal,
  finish: (review: GameReview) => Promise<void>,
): Promise<void> {
  try {
    const reviews = await recentReviews(ports, LATEST_GAMES, ({ entry }) => !entry);
    for (const review of reviews.reverse()) await finish(review);
  } catch (error) {
    if (!signal.aborted && !(error instanceof SearchError)) throw error;
  }
}

/** It goes on whichever screen is open. */
export function reviewInBackground(ports: ReviewPorts): void {
  const signal = startBackground(ports.searcher);
  if (!signal.aborted) void finishLatest(ports, signal, (review) => review.completeGently(signal));
}

/** For a screen that is about to read the drills. What cannot be done in a moment goes on in the background. */
export async function catchUpOnDrills(ports: ReviewPorts): Promise<void> {
  const hurry = new AbortController();
  const finished = finishLatest(ports, hurry.signal, (review) => review.complete(hurry.signal)).then(() => true);
  const isDone = await Promise.race([finished, ports.timer.pause(LONGEST_WAIT_MS, hurry.signal)]);
  hurry.abort();
  if (!isDone) void finished.then(() => reviewInBackground(ports));
}
