import type { Entry } from '../../formats/record.ts';
import { isWthor } from '../../formats/wthor.ts';
import { handOverBackup } from '../../sharing/hand-over.ts';
import { lastPageOf, PAGE_SIZE, type PageIntent } from '../../views/lists/paging.ts';
import { Mode, unlessAborted, type PortsWith } from '../../screen/mode.ts';
import { makeHref, type Href } from '../../screen/routes.ts';
import { inSlices } from '../../screen/slices.ts';
import type { KeepAll, KeepStatus } from './keep-all.ts';
import { findFriendLink, findGameLink } from './links.ts';
import { currentEntries, type Input, type Memory, type Source } from './memory.ts';
import type { Opener } from './opener.ts';
import { loadSource, startReading, type LoadFailure } from './sources.ts';

export type ImportIntent =
  | PageIntent
  | { type: 'read'; input: Source }
  | { type: 'type'; text: string }
  /** `correct` goes back to the game as the file has it. */
  | { type: 'open-game' | 'correct'; index: number }
  | { type: 'toggle-problems' | 'keep-all' | 'undo-keep-all' };

type ReadStatus = { kind: 'reading' | 'empty' | 'playersKept' } | LoadFailure;

export interface ImportFacts extends Pick<Memory, 'text' | 'showsProblems'> {
  readonly status?: ReadStatus | KeepStatus;
  readonly page: number;
  readonly games: number;
  readonly problems: number;
  readonly canUndo: boolean;
  /** This page's entries, each with its place in the file. */
  readonly listed: readonly { readonly entry: Entry; readonly index: number; readonly isCorrected: boolean }[];
}

/** These outlive the screen, so that Back from a game returns to its list. */
export interface ImportParts {
  readonly memory: Memory;
  readonly opener: Opener;
  readonly keepAll: KeepAll;
}

export class ImportMode extends Mode<ImportFacts, ImportIntent, 'timer' | 'entropy'> {
  private status?: ReadStatus;

  /** `shared` is text that another app has sent. */
  constructor(
    ports: PortsWith<'timer' | 'entropy'>,
    private readonly parts: ImportParts,
    private readonly shared?: string,
  ) {
    super(ports);
  }

  facts(): ImportFacts {
    const { memory, keepAll } = this.parts;
    const { text, list } = memory;
    const entries = currentEntries(list);
    const all = [...entries.keys()];
    const problems = all.filter((index) => 'problem' in entries[index]);
    const showsProblems = memory.showsProblems && problems.length > 0;
    const shown = showsProblems ? problems : all;
    const page = Math.min(memory.page ?? 0, lastPageOf(shown.length));
    return {
      status: this.status ?? keepAll.status,
      text,
      page,
      showsProblems,
      games: entries.length - problems.length,
      problems: problems.length,
      canUndo: Boolean(list?.entries && list.kept.length > 0),
      listed: shown
        .slice(page * PAGE_SIZE, (page + 1) * PAGE_SIZE)
        .map((index) => ({ entry: entries[index], index, isCorrected: index in list!.corrected })),
    };
  }

  override start(): void {
    const { memory } = this.parts;
    const { arriving } = memory;
    memory.arriving = undefined;
    if (arriving) this.read(arriving.source, arriving.isPassing);
    else if (this.shared !== undefined) this.read((memory.text = this.shared), true);
    else this.run((signal) => this.resume(signal));
  }

  override stop(): void {
    super.stop();
    this.parts.keepAll.leave();
  }

  override handle(intent: ImportIntent): void {
    const { memory, keepAll } = this.parts;
    const { list } = memory;
    switch (intent.type) {
      case 'read':
        if (typeof intent.input === 'string') memory.text = intent.input;
        return this.read(intent.input, false);
      case 'type':
        memory.text = intent.text;
        return;
      case 'open-game':
      case 'correct':
        return this.run((signal) => this.openRow(intent.index, intent.type === 'correct', signal));
      case 'keep-all':
      case 'undo-keep-all':
        this.cancel();
        this.status = undefined;
        return list && (intent.type === 'keep-all' ? keepAll.keep(list) : keepAll.undo(list));
      case 'toggle-problems':
        memory.showsProblems = !memory.showsProblems;
        return this.turnTo(0);
      case 'turn-page':
        return this.turnTo(intent.page);
    }
  }

  private turnTo(page: number): void {
    this.parts.memory.page = page;
    this.ports.page.remember(makeHref('import', { page: page || undefined }));
  }

  private async openRow(index: number, isAfresh: boolean, signal: AbortSignal): Promise<void> {
    const { memory, opener } = this.parts;
    const { id, entries, corrected } = memory.list!;
    const entry = entries![index];
    const record = isAfresh ? undefined : corrected[index];
    let address: Promise<Href> | undefined;
    if (record) address = opener.open(record);
    else if (entry.draft) address = opener.openDraft(entry.draft, { list: id, row: String(index) });
    else if ('record' in entry) address = opener.open(entry.record);
    if (address) this.ports.page.go(await unlessAborted(signal, address));
  }

  private read(source: Source, isPassing: boolean): void {
    this.parts.keepAll.leave();
    this.status = { kind: 'reading' };
    this.run(async (signal) => {
      const outcome = await unlessAborted(signal, this.open(source, signal));
      if (typeof outcome === 'string') {
        this.status = undefined;
        return this.ports.page.go(outcome, isPassing);
      }
      await this.resume(signal);
      this.status = outcome;
    });
  }

  /** Reads the list again, if a reload or a file of names calls for that. */
  private async resume(signal: AbortSignal): Promise<void> {
    const { memory, keepAll } = this.parts;
    await unlessAborted(signal, memory.load());
    const { list } = memory;
    if (!list || list.entries) return;
    this.status = { kind: 'reading' };
    this.ports.page.render();
    list.entries = await this.entriesIn(list.input, signal);
    this.status = list.entries ? undefined : { kind: 'unreadable' };
    if (list.entries) keepAll.resume(list);
  }

  /** Undefined if the code that reads files could not be fetched. */
  private async entriesIn(input: Input, signal: AbortSignal): Promise<Entry[] | undefined> {
    const { page, timer } = this.ports;
    const reading = await startReading(input, page, this.parts.memory.players);
    signal.throwIfAborted();
    if (!reading) return undefined;
    const entries: Entry[] = [];
    await inSlices(reading, timer, signal, (entry) => entry && entries.push(entry));
    signal.throwIfAborted();
    return entries;
  }

  /** Lists many games, and only another list replaces the list. Resolves to where to go, or to what there is to say. */
  private async open(source: Source, signal: AbortSignal): Promise<Href | ReadStatus | undefined> {
    const { memory, opener } = this.parts;
    const text = typeof source === 'string' ? source : '';
    if (source === text && !/\S/.test(text)) return { kind: 'empty' };
    const [found] = await unlessAborted(signal, Promise.all([loadSource(source), memory.load()]));
    if ('kind' in found) return found;
    if ('backup' in found) {
      handOverBackup(found.backup);
      return makeHref('backup');
    }
    const { input } = found;
    const turn = findFriendLink(text);
    if (turn) return turn;
    const entries = await this.entriesIn(input, signal);
    if (!entries) return { kind: 'unreadable' };
    if (entries.length > 1) {
      await unlessAborted(signal, memory.keepList(this.ports.entropy.id(), input, entries));
      return void this.turnTo(0);
    }
    const [entry] = entries;
    const address = findGameLink(text, entry) ?? (await opener.openEntry(entry));
    if (address || !('problem' in entry)) return address;
    if (entry.problem.kind === 'wthor-players' && input instanceof Uint8Array) return this.usePlayers(input);
    return { kind: 'refused', problem: entry.problem };
  }

  /** The names may come before or after their games. */
  private async usePlayers(players: Uint8Array): Promise<ReadStatus | undefined> {
    const { memory } = this.parts;
    await memory.keepPlayers(players);
    const { list } = memory;
    if (!list || typeof list.input === 'string' || ![list.input].flat().some(isWthor)) return { kind: 'playersKept' };
    list.entries = undefined;
    return undefined;
  }
}
