import { MAX_INPUT_BYTES, readEntries } from '../formats/read.ts';
import type { Entry, GameRecord } from '../formats/record.ts';
import { endOf } from '../game/line.ts';
import { discCount } from '../rules/position.ts';
import { importText } from '../text/lists.ts';
import { describeProblem } from '../text/records.ts';
import { studyText } from '../text/review.ts';
import { PAGE_SIZE, pagerOf, type ListView, type Row } from './list-view.ts';
import { Mode, unlessAborted, type Ports } from './mode.ts';
import { lineRoute, parseRoute } from './routes.ts';
import { inSlices } from './slices.ts';
import type { Intent } from './view.ts';

/** The last file with many games. It outlives the screen, so that Back from a game returns to its list. */
export interface Shelf {
  entries: readonly Entry[];
  /** The indexes of the entries that could not be read. */
  problems: readonly number[];
  page: number;
  showsProblems: boolean;
  /** What was last typed or pasted. */
  text: string;
}

export const emptyShelf = (): Shelf => ({ entries: [], problems: [], page: 0, showsProblems: false, text: '' });

const routeOf = (record: GameRecord): string =>
  record.moves.length > 0
    ? lineRoute('review', record, { black: record.black, white: record.white })
    : lineRoute('analysis', record);

/** A pasted link of ours opens as it would in a browser, except that the game is not taken for the player's own. */
function linkIn(input: string | Blob, record: GameRecord): string | undefined {
  const [hash] = (typeof input === 'string' && /#\/(review|analysis)\/\S+/.exec(input)) || [];
  const route = hash && parseRoute(hash);
  return route ? lineRoute(route.screen, record, { ...route.query, you: undefined }) : undefined;
}

function rowOf(entry: Entry, index: number): Row {
  if ('problem' in entry)
    return { label: importText.game(index + 1), detail: describeProblem(entry.problem), icon: 'close' };
  const { record } = entry;
  const end = endOf(record);
  return {
    label: importText.game(index + 1, record.black, record.white),
    detail: importText.detail(record.moves.length, record.date),
    figure: studyText.score(discCount(end, 'black'), discCount(end, 'white')),
    intent: { type: 'go', to: routeOf(record) },
  };
}

export class ImportMode extends Mode<ListView> {
  private status?: ListView['status'];

  /** `shared` is text that another app has sent. */
  constructor(
    ports: Ports,
    private readonly shelf: Shelf,
    private shared?: string,
  ) {
    super(ports);
  }

  view(): ListView {
    const { entries, problems, page, showsProblems } = this.shelf;
    const total = showsProblems ? problems.length : entries.length;
    const places = Array.from(
      { length: Math.min(PAGE_SIZE, total - page * PAGE_SIZE) },
      (_, row) => page * PAGE_SIZE + row,
    );
    const rows = places
      .map((place) => (showsProblems ? problems[place] : place))
      .map((index) => rowOf(entries[index], index));
    const found = {
      text: importText.found(entries.length - problems.length, problems.length),
      isProblem: problems.length > 0,
    };
    const status = this.status ?? (entries.length > 0 ? found : undefined);
    const canFilter = problems.length > 0 && entries.length > PAGE_SIZE;
    const filter: Row = {
      label: showsProblems ? importText.showAll : importText.showProblems,
      icon: 'eye',
      intent: { type: 'pick', index: 0 },
    };
    return {
      title: importText.title,
      input: this.shelf.text,
      status,
      groups: [...(canFilter ? [{ rows: [filter] }] : []), { rows }],
      pager: pagerOf(page, total),
      announcement: status?.text,
    };
  }

  override refresh(): void {
    const { shared } = this;
    this.shared = undefined;
    if (shared !== undefined) this.read(shared, true);
  }

  override handle(intent: Intent): void {
    const { shelf } = this;
    if (intent.type === 'read') this.read(intent.input, false);
    else if (intent.type === 'seek') shelf.page = intent.index;
    else if (intent.type === 'pick') Object.assign(shelf, { page: 0, showsProblems: !shelf.showsProblems });
  }

  private refuse(text: string): void {
    this.status = { text, isProblem: true };
  }

  private read(input: string | Blob, isShared: boolean): void {
    Object.assign(this.shelf, emptyShelf(), typeof input === 'string' && { text: input });
    this.status = { text: importText.reading };
    this.run(async (signal) => {
      if (typeof input === 'string' && !/\S/.test(input)) return this.refuse(importText.empty);
      if (typeof input !== 'string' && input.size > MAX_INPUT_BYTES) {
        return this.refuse(describeProblem({ kind: 'too-large', limit: MAX_INPUT_BYTES }));
      }
      const content =
        typeof input === 'string'
          ? input
          : await unlessAborted(
              signal,
              input.arrayBuffer().then(
                (bytes) => new Uint8Array(bytes),
                () => undefined,
              ),
            );
      if (content === undefined) return this.refuse(importText.unreadable);
      const [entries, problems]: [Entry[], number[]] = [[], []];
      await inSlices(readEntries(content), this.ports.clock, signal, (entry) => {
        if (entry && 'problem' in entry) problems.push(entries.length);
        if (entry) entries.push(entry);
      });
      this.status = undefined;
      const [first] = entries;
      if (entries.length > 1) Object.assign(this.shelf, { entries, problems });
      else if ('problem' in first) this.refuse(describeProblem(first.problem));
      else this.ports.page.go(linkIn(input, first.record) ?? routeOf(first.record), isShared);
    });
  }
}
