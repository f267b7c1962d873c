/** Counts the search's effort within the current slice. */
export const meter = { nodes: 0, evaluations: 0, corrections: 0, limit: 0 };

// These keep work roughly in step with time, in the midgame and in the solver.
const NODE_COST = 2;
const EVALUATION_COST = 4;
const CORRECTION_COST = 12;

export const workDone = (): number =>
  NODE_COST * meter.nodes + EVALUATION_COST * meter.evaluations + CORRECTION_COST * meter.corrections;

/** Once true, every value that comes back from below is meaningless: return at once and store nothing. */
export const isInterrupted = (): boolean => workDone() >= meter.limit;

export function startSlice(limit: number): void {
  meter.nodes = 0;
  meter.evaluations = 0;
  meter.corrections = 0;
  meter.limit = limit;
}

/** A slice that is never interrupted. */
export const UNLIMITED = 2 ** 30 - 1;
