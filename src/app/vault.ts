import type { Vault } from '../modes/mode.ts';
import { inSlices } from '../modes/slices.ts';
import { makeBackupFile, MAX_BACKUP_BYTES, parseBackupFile } from '../storage/backup-file.ts';
import { backUp, restore } from '../storage/backup.ts';
import type { AppPorts } from './screen.ts';

export const isKept = async (): Promise<boolean> =>
  (await navigator.storage?.persisted?.().catch(() => false)) ?? false;

export const vaultOf = ({ store, clock }: AppPorts): Vault => ({
  makeFile: async () => ({
    text: makeBackupFile(await backUp(store), clock.now().getTime()),
    isWhole: store.mirror.isSaving,
  }),
  readFile: async (file, signal) =>
    file.size > MAX_BACKUP_BYTES
      ? { problem: { kind: 'too-large', limit: MAX_BACKUP_BYTES } }
      : inSlices(parseBackupFile(await file.text()), clock, signal),
  restore: (backup) => restore(store, backup),
});
