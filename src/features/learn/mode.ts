import type { Result } from '../../player/result.ts';
import { Mode, unlessAborted, type PortsWith } from '../../screen/mode.ts';
import { readResults, type PathFacts } from '../../study/path/read.ts';

export class PathMode extends Mode<PathFacts, never, 'store'> {
  constructor(
    ports: PortsWith<'store'>,
    private results: readonly Result[],
  ) {
    super(ports);
  }

  facts(): PathFacts {
    const { progress, game } = this.ports.store.state;
    return { progress, results: this.results, game };
  }

  /** Another tab may have finished a game. */
  override refresh(): void {
    this.run(async (signal) => {
      this.results = await unlessAborted(signal, readResults(this.ports.store));
    });
  }
}
