import type { GameDraft, Entry } from '../../formats/record.ts';
import { longDigestOf } from '../../game/digest.ts';
import type { GameRecord } from '../../game/record.ts';
import type { RowChange } from '../../storage/absorb.ts';
import { tabStorage } from '../../storage/tab-storage.ts';

/** A paste, a file, or several files. */
export type Input = string | Uint8Array | Uint8Array[];

/** A paste, or one or more files, before they are loaded. */
export type Source = string | Blob | readonly Blob[];

/** What an address cannot hold of a draft. */
export type Annotations = Pick<GameDraft, 'note' | 'annotations'>;

/** The last paste or file that held many games. */
export interface GameList {
  readonly id: string;
  readonly input: Input;
  /** Undefined until the input has been read, as after a reload. */
  entries?: readonly Entry[];
  /** The games that the player has checked or corrected, by their place in the list. */
  corrected: Readonly<Record<number, GameRecord | undefined>>;
  /** What Keep all has done to My games, until that is undone. */
  kept: readonly RowChange[];
  /** Set while that is being done, so that it goes on after a reload. */
  task?: 'keeping' | 'undoing';
}

/** What the player has done with a list. It is stored apart from the input, which is large and never changes. */
type Work = Pick<GameList, 'id' | 'corrected' | 'kept' | 'task'>;

/** What the import screens come back to, also after a reload. */
export class Memory {
  /** What was last typed or pasted. */
  text = '';
  /** What came to another screen, until Open a game takes it. If it `isPassing`, Back from its game skips that screen. */
  arriving?: { readonly source: Source; readonly isPassing: boolean };
  page?: number;
  showsProblems = false;
  list?: GameList;
  /** A WTHOR file of names. */
  players?: Uint8Array;
  private loading?: Promise<void>;
  private readonly annotations = new Map<string, Annotations>();

  /** Resolves once `list` and `players` are as they were before a reload. */
  load(): Promise<void> {
    return (this.loading ??= Promise.all(['list', 'work', 'players'].map((key) => tabStorage.load(key))).then(
      (stored) => {
        const [list, work, players] = stored as [Pick<GameList, 'id' | 'input'>?, Work?, Uint8Array?];
        this.list = list && { ...list, corrected: {}, kept: [], ...(work?.id === list.id && work) };
        this.players = players;
      },
    ));
  }

  keepList(id: string, input: Input, entries: readonly Entry[]): Promise<void> {
    this.list = { id, input, entries, corrected: {}, kept: [] };
    this.page = 0;
    this.showsProblems = false;
    return tabStorage.save('list', { id, input });
  }

  async changeList(list: GameList, change: Partial<Work>): Promise<void> {
    const { id, corrected, kept, task } = Object.assign(list, change);
    if (list === this.list) await tabStorage.save('work', { id, corrected, kept, task });
  }

  keepPlayers(players: Uint8Array): Promise<void> {
    this.players = players;
    return tabStorage.save('players', players);
  }

  /** Resolves to the key for the draft's address, if it has anything to keep. */
  async keepAnnotations({ note, annotations }: Annotations): Promise<string | undefined> {
    if (!note && !annotations) return undefined;
    const key = longDigestOf(JSON.stringify([note, annotations]));
    this.annotations.set(key, { note, annotations });
    await tabStorage.save(`draft ${key}`, { note, annotations });
    return key;
  }

  async findAnnotations(key: string): Promise<Annotations | undefined> {
    return this.annotations.get(key) ?? ((await tabStorage.load(`draft ${key}`)) as Annotations | undefined);
  }
}

/** The list's entries as they stand now. */
export const currentEntries = (list?: GameList): readonly Entry[] =>
  list?.entries?.map((entry, index) => {
    const record = list.corrected[index];
    return record ? { record, isTurnedOver: entry.isTurnedOver } : entry;
  }) ?? [];
