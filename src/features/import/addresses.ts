// Where a game that has been read leads. A draft's moves are in its address, so that a reload loses none.
import { tidyName } from '../../formats/names.ts';
import { MAX_WRITTEN_MOVES, writtenName, type Doubt, type GameDraft, type WrittenMove } from '../../formats/record.ts';
import type { Line } from '../../game/line.ts';
import type { GameRecord } from '../../game/record.ts';
import { parseSquare } from '../../rules/square.ts';
import { parseLine } from '../../formats/link.ts';
import { makePlayTags, parsePlayTags } from '../../formats/play-details.ts';
import { withoutBlanks } from '../../game/kept-record.ts';
import { parseCount, makeHref, type Href, type Route, type Routes } from '../../screen/routes.ts';

/** Where a draft comes from, as its address says it. */
export interface Origin {
  /** The id of the kept game that is being corrected. */
  readonly game?: string;
  /** The key of its note, comments and variations in the tab's storage. */
  readonly notes?: string;
  /** The id of its list, and its place there. */
  readonly list?: string;
  readonly row?: string;
  /** Set until the player has been told that the record was turned over. */
  readonly turned?: string;
}

export interface DraftSource {
  readonly origin: Origin;
  /** The moves of the kept game, as they are stored. */
  readonly kept?: Line;
  /** Its address was opened in another tab, which does not have them. */
  readonly lacksAnnotations?: boolean;
  /** Resolves to the address of the finished game. */
  finish(draft: GameDraft): Promise<Href>;
}

export const linkToRecord = ({ black, white, date, given, ...line }: GameRecord): Href =>
  line.moves.length > 0
    ? makeHref('review', { argument: line, black, white, date, given, ...makePlayTags(line) })
    : makeHref('analysis', { argument: line, black, white, date });

const movesText = (moves: readonly WrittenMove[]): string =>
  moves.map((move) => writtenName(move).replaceAll(' ', '')).join(' ');

const movesIn = (text = ''): WrittenMove[] =>
  (text.match(/\S+/g) ?? []).slice(0, 2 * MAX_WRITTEN_MOVES).map((name) => parseSquare(name) ?? tidyName(name, 12));

const doubtText = ({ at, isRead, moves, quote }: Doubt): string =>
  [at, Number(isRead), movesText(moves), quote].join('\t');

function doubtIn(text: string): Doubt {
  const [at, isRead, moves, quote = ''] = text.split('\t');
  return {
    at: parseCount(at, 2 * MAX_WRITTEN_MOVES, 0),
    isRead: isRead === '1',
    moves: movesIn(moves),
    quote: tidyName(quote),
  };
}

export const addressOfDraft = (
  { start, moves, doubts, black, white, date, given, lacksTurn, ...play }: GameDraft,
  origin: Origin,
): Href =>
  makeHref('enter', {
    argument: { start, moves: [] },
    moves: movesText(moves) || (origin.game && ''),
    doubts: doubts.map(doubtText).join('\n') || undefined,
    turn: lacksTurn ? 'ask' : undefined,
    black,
    white,
    date,
    given,
    ...makePlayTags(play),
    ...origin,
  });

export function parseDraft({ argument, query }: Route<keyof Routes['enter']>): GameDraft | undefined {
  const line = parseLine(argument);
  const [black, white, date] = [query.black, query.white, query.date].map((name) => name && tidyName(name));
  return (
    line && {
      start: line.start,
      moves: [...line.moves, ...movesIn(query.moves)],
      doubts: (query.doubts?.split('\n') ?? []).map(doubtIn).filter(({ moves }) => moves.length > 0),
      lacksTurn: query.turn === 'ask',
      black,
      white,
      date,
      given: parseCount(query.given, MAX_WRITTEN_MOVES, 0) || undefined,
      ...withoutBlanks(parsePlayTags(query)),
    }
  );
}
