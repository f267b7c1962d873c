/** Counts the search's effort within the current slice. */
export const meter = { nodes: 0, evaluations: 0, limit: 0 };

/** An evaluation takes about as long as this many solver nodes, so work stays in step with time. */
const EVALUATION_COST = 5;

export const workDone = (): number => meter.nodes + EVALUATION_COST * meter.evaluations;

/** Once true, every value that comes back from below is meaningless: return at once and store nothing. */
export const isInterrupted = (): boolean => workDone() >= meter.limit;

export function startSlice(limit: number): void {
  meter.nodes = 0;
  meter.evaluations = 0;
  meter.limit = limit;
}
