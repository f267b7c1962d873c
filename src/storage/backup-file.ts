import { isObject, ROW_CHECKS } from './checks.ts';
import type { Rows } from './schema.ts';
import { SLOT_RULES, SLOTS, type State } from './slots.ts';

const KIND = 'reversi-backup';
const BACKUP_VERSION = 1;
/** Room for about 100,000 games. */
export const MAX_BACKUP_BYTES = 50_000_000;

/** Reviews are left out: they can be computed again. */
export const BACKED_UP = ['results', 'games', 'drills', 'aside'] as const;
export type BackedUp = (typeof BACKED_UP)[number];
export type Backup = State & { [Name in BackedUp]: Rows[Name][] };

export type BackupProblem =
  | { kind: 'too-large'; limit: number }
  | { kind: 'not-a-backup' }
  | { kind: 'newer' }
  | { kind: 'damaged'; part: keyof Backup; row?: number };

export const makeBackupFile = (backup: Backup, at: number): string =>
  JSON.stringify({ kind: KIND, version: BACKUP_VERSION, at, ...backup }, (_, value: unknown) =>
    // A row that was set aside can hold anything.
    typeof value === 'bigint' ? String(value) : value,
  );

const ROWS_BETWEEN_PAUSES = 100;

/** Checks every part before returning any. It yields now and then, so that a page can stay responsive. */
export function* parseBackupFile(text: string): Generator<undefined, { backup: Backup } | { problem: BackupProblem }> {
  let file: unknown;
  try {
    file = JSON.parse(text);
  } catch {
    return { problem: { kind: 'not-a-backup' } };
  }
  if (!isObject(file) || file.kind !== KIND || typeof file.version !== 'number' || file.version < 1) {
    return { problem: { kind: 'not-a-backup' } };
  }
  if (file.version > BACKUP_VERSION) return { problem: { kind: 'newer' } };
  const backup: Record<string, unknown> = {};
  for (const part of SLOTS) {
    backup[part] = SLOT_RULES[part].read(file[part]);
    const mayBeMissing = (part === 'game' || part === 'practice') && file[part] === undefined;
    if (!backup[part] && !mayBeMissing) return { problem: { kind: 'damaged', part } };
  }
  for (const part of BACKED_UP) {
    const rows = (backup[part] = file[part]);
    if (!Array.isArray(rows)) return { problem: { kind: 'damaged', part } };
    for (const [index, row] of rows.entries()) {
      if (!ROW_CHECKS[part](row)) return { problem: { kind: 'damaged', part, row: index + 1 } };
      if (index % ROWS_BETWEEN_PAUSES === 0) yield;
    }
  }
  return { backup: backup as unknown as Backup };
}
