// From pastes and files to the games in them.
import { readTextEntries } from '../../formats/read-text.ts';
import { MAX_INPUT_BYTES, type Problem, type Reading } from '../../formats/record.ts';
import type { Page } from '../../screen/ports.ts';
import { looksLikeBackup } from '../../storage/backup-file.ts';
import { loadFileReader } from './file-reader.ts';
import type { Input, Source } from './memory.ts';

export type LoadFailure = { kind: 'unreadable' | 'backupAlone' } | { kind: 'refused'; problem: Problem };

export async function loadSource(source: Source): Promise<{ input: Input } | { backup: Blob } | LoadFailure> {
  const isText = typeof source === 'string';
  const files = isText ? [new Blob([source])] : [source].flat();
  try {
    if ((await Promise.all(files.map(looksLikeBackup))).includes(true))
      return files.length > 1 ? { kind: 'backupAlone' } : { backup: files[0] };
    if (isText) return { input: source };
    if (files.reduce((bytes, { size }) => bytes + size, 0) > MAX_INPUT_BYTES)
      return { kind: 'refused', problem: { kind: 'too-large', limit: MAX_INPUT_BYTES } };
    const contents = await Promise.all(files.map(async (file) => new Uint8Array(await file.arrayBuffer())));
    return { input: contents.length > 1 ? contents : contents[0] };
  } catch {
    return { kind: 'unreadable' };
  }
}

/** Undefined if the code that reads files could not be fetched. `players` is a WTHOR file of names. */
export async function startReading(input: Input, page: Page, players?: Uint8Array): Promise<Reading | undefined> {
  if (typeof input === 'string') return readTextEntries(input);
  const reader = await loadFileReader().catch((cause: unknown) => void page.recoverFiles(cause));
  return reader?.readFiles([input].flat(), players);
}
