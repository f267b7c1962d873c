// A review that nobody waits for gives way to one that somebody does.
import type { Searcher } from '../../worker/protocol.ts';

interface Reviews {
  awaited: number;
  background?: AbortController;
}

const running = new WeakMap<Searcher, Reviews>();

function reviewsOn(searcher: Searcher): Reviews {
  if (!running.has(searcher)) running.set(searcher, { awaited: 0 });
  return running.get(searcher)!;
}

export async function inForeground(searcher: Searcher, review: () => Promise<void>): Promise<void> {
  const reviews = reviewsOn(searcher);
  reviews.background?.abort();
  reviews.awaited++;
  try {
    await review();
  } finally {
    reviews.awaited--;
  }
}

/** The signal for work in the background, which replaces any other. It aborts if a review is awaited, now or later. */
export function startBackground(searcher: Searcher): AbortSignal {
  const reviews = reviewsOn(searcher);
  reviews.background?.abort();
  reviews.background = new AbortController();
  if (reviews.awaited > 0) reviews.background.abort();
  return reviews.background.signal;
}
