import { backupText } from '../text/lists.ts';
import type { ListView, Row } from './list-view.ts';
import { Mode, unlessAborted, type Exits, type Ports, type Vault } from './mode.ts';
import type { Intent } from './view.ts';

export class BackupMode extends Mode<ListView> {
  private status?: ListView['status'];

  constructor(
    ports: Ports,
    private readonly vault: Vault,
    private readonly exits: Exits,
    private isKept: boolean,
  ) {
    super(ports);
  }

  view(): ListView {
    const keep: Row = this.isKept
      ? { label: backupText.kept, icon: 'shield', done: true }
      : { label: backupText.keep, detail: backupText.keepDetail, icon: 'shield', intent: { type: 'keep' } };
    const rows: Row[] = [
      { label: backupText.save, detail: backupText.saveDetail, icon: 'install', intent: { type: 'save' } },
      { label: backupText.restore, detail: backupText.restoreDetail, icon: 'import', picksFile: true },
    ];
    return {
      title: backupText.title,
      status: this.status,
      groups: [{ note: backupText.intro, rows }, { rows: [keep] }],
      announcement: this.status?.text,
    };
  }

  override handle(intent: Intent): void {
    this.status = undefined;
    if (intent.type === 'save') this.run(() => this.save());
    else if (intent.type === 'keep') this.run(() => this.keep());
    else if (intent.type === 'read' && typeof intent.input !== 'string') {
      const file = intent.input;
      this.status = { text: backupText.restoring };
      this.run((signal) => this.restore(file, signal));
    }
  }

  private async save(): Promise<void> {
    const { text, isWhole } = await this.vault.makeFile();
    const now = this.ports.clock.now();
    const date = [now.getFullYear(), now.getMonth() + 1, now.getDate()]
      .map((part) => String(part).padStart(2, '0'))
      .join('-');
    this.exits.save(`reversi-backup-${date}.json`, text);
    this.status = isWhole ? { text: backupText.saved } : { text: backupText.savedInPart, isProblem: true };
  }

  private async keep(): Promise<void> {
    this.isKept = await this.ports.page.keepData();
    this.status = { text: this.isKept ? `${backupText.kept}.` : backupText.notKept };
  }

  private async restore(file: Blob, signal: AbortSignal): Promise<void> {
    try {
      const read = await unlessAborted(signal, this.vault.readFile(file, signal));
      this.status =
        'problem' in read
          ? { text: backupText.refused(read.problem), isProblem: true }
          : { text: backupText.restored(await this.vault.restore(read.backup)) };
    } catch {
      if (!signal.aborted) this.status = { text: backupText.failed, isProblem: true };
    }
  }
}
