import { readRepertoires, type Repertoire } from '../../learning/repertoire.ts';
import { Mode } from '../../screen/mode.ts';

/** The player's lines with each colour. */
export class RepertoireMode extends Mode<readonly Repertoire[], never, 'store'> {
  facts(): readonly Repertoire[] {
    return readRepertoires(this.ports.store.state.progress);
  }
}
