import { dequal } from 'dequal/lite';
import { longDigestOf } from '../../game/digest.ts';
import { makeRow, withoutBlanks, type KeptRecord } from '../../game/kept-record.ts';
import { fitPlay } from '../../game/play-details.ts';
import { applyEdit } from '../../game/record-edit.ts';
import { partsOf, unionOf } from '../../game/record-parts.ts';
import type { Records } from '../../storage/records.ts';
import type { Timer } from '../../screen/ports.ts';

/** A record on a screen. Every change is saved at once, and the first one puts the record into My games. */
export class RecordEditor {
  /** The parts that were made on this screen. No other copy has them, so replacing one need not be remembered. */
  private readonly made = new Set<string>();
  private changes = 0;

  /** `record` may have more than `saved`, such as the lines of an address. They are saved with the first change. */
  constructor(
    private readonly records: Records,
    private readonly timer: Timer,
    public record: KeptRecord,
    private saved?: KeptRecord,
  ) {}

  get isKept(): boolean {
    return this.saved !== undefined;
  }

  /** Whether it is new, or has lines that only its address had. */
  get hasUnsaved(): boolean {
    return !this.saved || !dequal(makeRow(this.record), makeRow(this.saved));
  }

  /** Resolves when it has been saved, or has failed to be. */
  change(change: Partial<KeptRecord>): Promise<void> {
    const { id, start, kind, at, edited } = this.record;
    const before = this.saved ?? { id, start, kind, at, edited, moves: [], you: 'both' };
    const asked = { ...this.record, ...change };
    const changed = withoutBlanks({ ...asked, ...fitPlay(asked, asked) });
    const old = partsOf(this.record);
    const parts = partsOf(changed);
    for (const part of parts) if (!old.has(part)) this.made.add(part);
    const replaced = [...old].filter((part) => !parts.has(part) && !this.made.has(part)).map(longDigestOf);
    // A new edit is the later one, whatever the clock says.
    const now = Math.max(this.timer.now().getTime(), edited + 1);
    const after = { ...changed, edited: now, replaced: unionOf(changed.replaced, replaced) };
    this.record = this.saved = after;
    this.changes++;
    return this.records.edit(id, (stored) => (stored ? applyEdit(stored, before, after) : after));
  }

  /** Takes in what another tab has changed, and resolves to whether there was anything. */
  async refresh(): Promise<boolean> {
    const { changes, saved, record } = this;
    const stored = saved && (await this.records.find(record.id));
    if (!stored || changes !== this.changes || dequal(makeRow(stored), makeRow(saved))) return false;
    this.record = record === saved ? stored : applyEdit(stored, saved, record);
    this.saved = stored;
    return true;
  }
}
