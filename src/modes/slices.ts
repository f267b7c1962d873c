import { unlessAborted, type Clock } from './mode.ts';

const SLICE_MS = 15;

/** Runs a long computation to its end, letting the page breathe in between. */
export async function inSlices<Step, End>(
  steps: Iterator<Step, End>,
  clock: Clock,
  signal: AbortSignal,
  onStep: (step: Step) => void = () => {},
): Promise<End> {
  for (let began = clock.now().getTime(); ;) {
    const step = steps.next();
    if (step.done) return step.value;
    onStep(step.value);
    if (Math.abs(clock.now().getTime() - began) < SLICE_MS) continue;
    await unlessAborted(signal, clock.pause(0, signal));
    began = clock.now().getTime();
  }
}
