import type { PlayTags } from '../../formats/play-details.ts';
import type { Details, GameDraft } from '../../formats/record.ts';
import type { Line } from '../../game/line.ts';
import type { Arrival } from '../../screen/arrival.ts';
import { BAD_LINK, makeScreen, type Openers } from '../../screen/feature.ts';
import { gameToRecord } from '../../sharing/records.ts';
import type { Ports } from '../../screen/ports.ts';
import { parseCount, type Href } from '../../screen/routes.ts';
import { Records } from '../../storage/records.ts';
import { parseDraft, type Origin } from './addresses.ts';
import { CheckMode } from './check/mode.ts';
import { presentCheck } from './check/screen.ts';
import { EnterMode } from './enter/mode.ts';
import { presentEnter } from './enter/screen.ts';
import { KeepAll } from './keep-all.ts';
import { Memory } from './memory.ts';
import { ImportMode, type ImportParts } from './mode.ts';
import { Opener } from './opener.ts';
import { Receiver } from './receiver.ts';
import { presentImport } from './screen.ts';

declare module '../../screen/routes.ts' {
  interface Routes {
    /** `text` is what another app has shared. */
    import: { text?: string; page?: number };
    /** `moves` are as written, legal or not. With `doubts` they are checked first. */
    enter: Details & PlayTags & Origin & { argument?: Line; moves?: string; doubts?: string; turn?: 'ask' };
  }
}

type Parts = ImportParts & { readonly receiver: Receiver };

const knownParts = new WeakMap<Ports, Parts>();

function partsFor(ports: Ports): Parts {
  const known = knownParts.get(ports);
  if (known) return known;
  const records = new Records(ports.sync);
  const memory = new Memory();
  const opener = new Opener(records, ports.timer, memory);
  const keepAll = new KeepAll(ports, records, memory, gameToRecord);
  const parts = { memory, opener, keepAll, receiver: new Receiver(ports, memory) };
  knownParts.set(ports, parts);
  return parts;
}

export const receive = (arrival: Arrival, ports: Ports, hash: string): Promise<void> =>
  partsFor(ports).receiver.receive(arrival, hash);

export const routes: Openers<'import' | 'enter'> = {
  import({ query }, ports) {
    const parts = partsFor(ports);
    parts.memory.page ??= parseCount(query.page, Infinity, 0);
    return makeScreen(new ImportMode(ports, parts, query.text), presentImport);
  },

  async enter(route, ports) {
    const written = parseDraft(route);
    if (!written) return BAD_LINK;
    const { memory, opener } = partsFor(ports);
    const { game, notes, list, row, turned, moves } = route.query;
    const kept = await new Records(ports.sync).find(game);
    if (kept?.kind === 'imported') {
      const { start, black, white, date, given } = kept;
      // Until the first change the moves are the stored ones, which may be newer than the link.
      const line = moves === undefined ? kept : written;
      const draft = { start, moves: line.moves, black, white, date, given, doubts: [] };
      const finish = (corrected: GameDraft): Promise<Href> => opener.correct(kept, corrected);
      return makeScreen(new EnterMode(ports, draft, { origin: { game }, kept, finish }), presentEnter);
    }
    const origin = { notes, list, row, turned };
    const annotations = notes ? await memory.findAnnotations(notes) : {};
    const draft = { ...written, ...annotations };
    const source = { origin, lacksAnnotations: !annotations, finish: (done: GameDraft) => opener.finish(done, origin) };
    return draft.doubts.length > 0 || turned
      ? makeScreen(new CheckMode(ports, draft, source), presentCheck)
      : makeScreen(new EnterMode(ports, draft, source), presentEnter);
  },
};
