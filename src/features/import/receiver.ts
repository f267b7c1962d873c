import { legalPart } from '../../formats/draft.ts';
import type { Entry, Reading } from '../../formats/record.ts';
import { isUnderWay } from '../../game/game.ts';
import type { Arrival } from '../../screen/arrival.ts';
import { unlessAborted } from '../../screen/mode.ts';
import type { Ports, Timer } from '../../screen/ports.ts';
import { HOME, makeHref, makeRoute, parseRoute, type Href } from '../../screen/routes.ts';
import { inSlices } from '../../screen/slices.ts';
import { handOverBackup } from '../../sharing/hand-over.ts';
import { sharing } from '../../sharing/sharing.ts';
import { findFriendLink, findScreenLink } from './links.ts';
import type { Memory, Source } from './memory.ts';
import { loadSource, startReading } from './sources.ts';

/** A spreadsheet's formula or a game of chess holds a few squares too, but they make no start of a game. */
const FEWEST_LEGAL = 2;
const FEWEST_WRITTEN = 10;
/** Longer reading is left to Open a game, which shows that it is at work, and which Back ends. */
const LONGEST_LOOK_MS = 1000;

function isWorthOpening(entry: Entry): boolean {
  if ('record' in entry) return true;
  if (!entry.draft) return ['wthor-players', 'too-large'].includes(entry.problem.kind);
  const { start, moves, doubts, lacksTurn } = entry.draft;
  const isMistyped = moves.length >= FEWEST_WRITTEN && doubts.length === 0;
  return lacksTurn === true || isMistyped || legalPart(start, moves).moves.length >= FEWEST_LEGAL;
}

function* mayHoldGame(reading: Reading, timer: Timer): Generator<undefined, boolean> {
  const began = timer.now().getTime();
  for (const entry of reading) {
    if ((entry && isWorthOpening(entry)) || timer.now().getTime() - began > LONGEST_LOOK_MS) return true;
    yield;
  }
  return false;
}

/** A copied file comes with its name as text, and copied cells with a picture of them. */
async function chooseSource({ text = '', files = [] }: Arrival): Promise<Source> {
  const opened = await Promise.all(files.map(async (file) => ('getFile' in file ? file.getFile() : file)));
  return text && opened.every(({ type }) => type.startsWith('image/')) ? text : opened;
}

/** Opens what is pasted, dropped or launched on any screen. Back returns there, and what is no game leaves it alone. */
export class Receiver {
  private latest?: AbortController;

  constructor(
    private readonly ports: Ports,
    private readonly memory: Memory,
  ) {}

  /** `hash` is the address of the screen that is open. */
  async receive(arrival: Arrival, hash: string): Promise<void> {
    if (arrival.link && !arrival.files?.length) return this.launch(new URL(arrival.link), hash);
    this.latest?.abort();
    const { signal } = (this.latest = new AbortController());
    // A launched file may have been moved since.
    const source = await chooseSource(arrival).catch(() => []);
    await this.open(source, parseRoute(hash).name === 'import', signal).catch((error: unknown) => {
      if (!signal.aborted) throw error;
    });
  }

  private async launch({ searchParams, hash: target }: URL, hash: string): Promise<void> {
    const text = ['title', 'text', 'url'].flatMap((name) => searchParams.get(name) || []).join('\n');
    if (text) return this.receive({ text }, hash);
    // The app's icon has no address, and only brings the window forward.
    if (!target) return;
    const address = this.sparingGames(makeRoute(parseRoute(target)));
    if (address !== makeRoute(parseRoute(hash))) this.ports.page.go(address);
  }

  /** Two addresses start a game. They do not push one aside that is under way. */
  private sparingGames(address: Href): Href {
    const { name, argument } = parseRoute(address);
    const { game, practice } = this.ports.store.state;
    if (name === 'versus' && game && isUnderWay(game)) return makeHref(HOME);
    const wouldReplace = name === 'practice' && argument && practice && isUnderWay(practice);
    return wouldReplace ? makeRoute({ name: 'analysis', argument, query: {} }) : address;
  }

  private async open(source: Source, isOnOpenScreen: boolean, signal: AbortSignal): Promise<void> {
    const { page, timer } = this.ports;
    const link =
      typeof source === 'string' && (findFriendLink(source) ?? findScreenLink(source, sharing.linkTo(makeHref(HOME))));
    if (link) return page.go(this.sparingGames(link));
    if (Array.isArray(source) && source.length === 0) return page.notify('no-game');
    const found = await unlessAborted(signal, loadSource(source));
    if ('backup' in found) {
      handOverBackup(found.backup);
      return page.go(makeHref('backup'));
    }
    // What could not be read may well hold games, and Open a game says exactly what is wrong.
    if (!isOnOpenScreen && 'input' in found) {
      const reading = await startReading(found.input, page);
      if (!reading) return;
      if (!(await inSlices(mayHoldGame(reading, timer), timer, signal))) return page.notify('no-game');
    }
    signal.throwIfAborted();
    this.memory.arriving = { source, isPassing: !isOnOpenScreen };
    page.go(makeHref('import'), isOnOpenScreen);
  }
}
