import * as v from 'valibot';
import { isObject, ROW_CHECKS, time } from './checks.ts';
import type { Rows } from './schema.ts';
import { datedChoices } from './settings.ts';
import { EMPTY_STATE, SLOT_READERS, SLOTS, type State } from './slots.ts';

const KIND = 'reversi-backup';
const BACKUP_VERSION = 1;
/** Room for about 450,000 games. */
export const MAX_BACKUP_BYTES = 250_000_000;

/** Reviews are left out: they can be computed again. */
export const BACKED_UP = ['results', 'games', 'drills', 'aside'] as const;
export type BackedUp = (typeof BACKED_UP)[number];
export type Backup = Omit<State, 'session'> & { readonly at: number } & {
  readonly [Name in BackedUp]: readonly Rows[Name][];
};

export type BackupProblem =
  | { kind: 'too-large'; limit: number }
  | { kind: 'not-a-backup' }
  | { kind: 'newer' }
  | { kind: 'damaged'; part: Exclude<keyof State, 'session'> | BackedUp; row?: number };

/** Work that yields now and then, so that a page can stay responsive. */
export type Steps<End> = Generator<undefined, End>;
const ROWS_BETWEEN_PAUSES = 100;

/** A row that was set aside can hold anything. */
const withoutBigInts = (_: string, value: unknown): unknown => (typeof value === 'bigint' ? String(value) : value);

export interface BackupFile {
  readonly file: Blob;
  /** How many damaged rows are not in it. */
  readonly leftOut: number;
}

/** Writes only rows that pass the checks which `parseBackupFile` makes, so whatever it writes can be read. */
export function* makeBackupFile(
  { chosen, ...state }: State,
  stores: Readonly<Record<BackedUp, readonly unknown[]>>,
  at: number,
): Steps<BackupFile> {
  const dated = datedChoices(chosen);
  const head = {
    kind: KIND,
    version: BACKUP_VERSION,
    at,
    ...state,
    session: undefined,
    ...(Object.keys(dated).length > 0 && { chosen: dated }),
  };
  const parts = [JSON.stringify(head, withoutBigInts).slice(0, -1)];
  let leftOut = 0;
  for (const store of BACKED_UP) {
    parts.push(`,"${store}":[`);
    let separator = '';
    for (let from = 0; from < stores[store].length; from += ROWS_BETWEEN_PAUSES) {
      const found = stores[store].slice(from, from + ROWS_BETWEEN_PAUSES);
      const rows = found.filter(ROW_CHECKS[store] as (row: unknown) => row is object);
      leftOut += found.length - rows.length;
      if (rows.length === 0) continue;
      // Whether a result came from elsewhere is this device's own note.
      const plain = store === 'results' ? rows.map((row) => ({ ...row, restored: undefined })) : rows;
      parts.push(separator + JSON.stringify(plain, withoutBigInts).slice(1, -1));
      separator = ',';
      yield;
    }
    parts.push(']');
  }
  return { file: new Blob([...parts, '}'], { type: 'application/json' }), leftOut };
}

/** Tells a backup by its first bytes, whatever its size. It may still be damaged. */
export const looksLikeBackup = async (file: Blob): Promise<boolean> =>
  new RegExp(`^\\s*\\{\\s*"kind"\\s*:\\s*"${KIND}"`).test(await file.slice(0, 100).text());

/** Checks every part before returning any. */
export function* parseBackupFile(text: string): Steps<{ backup: Backup } | { problem: BackupProblem }> {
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
  const backup: Record<string, unknown> = { at: v.is(time, file.at) ? file.at : 0 };
  for (const part of SLOTS.filter((slot) => slot !== 'session')) {
    const isLeftOut = file[part] === undefined && part !== 'settings' && part !== 'progress';
    backup[part] = isLeftOut ? EMPTY_STATE[part] : SLOT_READERS[part](file[part]);
    if (!backup[part] && !isLeftOut) return { problem: { kind: 'damaged', part } };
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
