// A JSON object with `moves`: a site's, or the one that `makeJson` writes.
import { gameScore } from '../game/outcome.ts';
import type { PlayDetails } from '../game/play-details.ts';
import { placeKey, type GameRecord, type Heading } from '../game/record.ts';
import { START } from '../rules/position.ts';
import { makeBoardString, parseBoardString } from './board-string.ts';
import { readTimestamp } from './dates.ts';
import { joinNotes, refusal } from './heading.ts';
import { asFields, asText } from './json-values.ts';
import { fieldNamed, type Field } from './labels.ts';
import { occasionNote, tidyName } from './names.ts';
import { isDuration, toForfeit, toTimeControl } from './play-details.ts';
import { MAX_WRITTEN_MOVES, PASS, writtenName, type Entry, type Problem, type WrittenMove } from './record.ts';
import { sizeProblem } from './sgf.ts';
import { parseWord } from './text/words.ts';
import { Transcriber } from './transcriber.ts';

type Fields = Record<string, unknown>;

const OTHER_RULES = /anti|revers(e|ed)\b|hexa|octa|grand/i;
/** Longer than any game's. */
const MAX_KEY_LENGTH = 256;

/** Holds the whole record. `discs` is for other programs, and is not read. */
export function makeJson(record: GameRecord): string {
  const {
    black,
    white,
    date,
    note,
    given,
    start,
    moves,
    sideLines = [],
    comments = {},
    forfeit,
    timeControl,
    times,
  } = record;
  const lines = { start: makeBoardString(start), moves: placeKey(moves), sideLines: sideLines.map(placeKey) };
  const play = { forfeit, timeControl, times };
  return JSON.stringify({ black, white, date, note, given, ...play, ...lines, comments, discs: gameScore(record) });
}

/** Move numbers and dashes are left out. */
const parseMoves = (text: string): WrittenMove[] =>
  text.split(/[\s,;.-]+/).flatMap((word) => (/\D/.test(word) ? (parseWord(word) ?? word) : []));

/** One transcript, or a list of squares or of objects that each hold one. Numbers could mean any square. */
function movesOf(value: unknown): WrittenMove[] | undefined {
  if (typeof value === 'string') return /^\d+$/.test(value) ? undefined : parseMoves(value);
  if (!Array.isArray(value)) return undefined;
  const names = value.map((item) => {
    const { move, square, position, m } = asFields(item);
    return item === null ? PASS : [item, move, square, position, m].map(asText).find((name) => name !== undefined);
  });
  return names.every((name) => name !== undefined) ? parseMoves(names.join(' ')) : undefined;
}

const holdsGame = (item: unknown): boolean => valuesOf(asFields(item), 'moves').length > 0;

function nameOf(player: unknown): string | undefined {
  const { name, username, id } = asFields(player);
  return asText(player) ?? asText(name) ?? asText(username) ?? asText(id);
}

const valuesOf = (game: Fields, field: Field): unknown[] =>
  Object.keys(game).flatMap((key) => (fieldNamed(key) === field ? [game[key]] : []));

const noteOf = (fields: Fields): string | undefined =>
  valuesOf(fields, 'note')
    .map(asText)
    .find((note) => note?.trim());

/** In a list of players Black is first, unless they state their colours. */
function playerOf(game: Fields, side: 'black' | 'white'): string | undefined {
  const { players } = game;
  const list: unknown[] = Array.isArray(players) ? players : [];
  const stated = list.find((player) =>
    Object.values(asFields(player)).some((value) => asText(value)?.toLowerCase() === side),
  );
  const listed = stated ?? list[side === 'black' ? 0 : 1];
  return [...valuesOf(game, side), ...valuesOf(asFields(players), side), listed].map(nameOf).find(Boolean);
}

/** A site's `times` could be in any unit, so these are only read from what `makeJson` wrote. */
function playOf({ forfeit, timeControl, times }: Fields): PlayDetails {
  const { loser, reason } = asFields(forfeit);
  const { baseMs, incrementMs } = asFields(timeControl);
  return {
    forfeit: toForfeit(loser, reason),
    timeControl: toTimeControl(baseMs, incrementMs),
    times: Array.isArray(times) && times.every(isDuration) ? times : undefined,
  };
}

function headingOf(game: Fields): Heading {
  const [date] = valuesOf(game, 'date').filter((value) => typeof value === 'number' || asText(value));
  // Beside `sideLines` the date is the player's own spelling.
  const day =
    'sideLines' in game ? asText(date) : readTimestamp(String(date ?? '')).replace(/(?<=^\d{4}-\d\d-\d\d)T.*/, '');
  return {
    black: playerOf(game, 'black'),
    white: playerOf(game, 'white'),
    date: day,
    note: joinNotes([occasionNote({ Event: asText(game.event) ?? asText(game.tournament) }), noteOf(game)]),
    given: Number.isInteger(game.given) ? Math.max(0, game.given as number) : 0,
    ...('sideLines' in game && playOf(game)),
  };
}

function rulesProblem({ size, boardSize = size, type, variant }: Fields): Problem | undefined {
  const name = [variant, type].map(asText).find((text = '') => OTHER_RULES.test(text));
  if (name) return { kind: 'variant', name: tidyName(name) };
  return typeof boardSize === 'number' || typeof boardSize === 'string' ? sizeProblem(String(boardSize)) : undefined;
}

/** A site's list of moves may have a comment beside each. */
function commentsBeside(list: unknown): [string, string][] {
  let key = '';
  return (Array.isArray(list) ? list.slice(0, MAX_WRITTEN_MOVES) : []).flatMap((item): [string, string][] => {
    for (const move of movesOf([item]) ?? []) if (move !== PASS) key += writtenName(move).toLowerCase();
    const text = noteOf(asFields(item));
    return text ? [[key, text]] : [];
  });
}

/** A comment on a place that no line reaches brings its own line. */
function writeLines(game: Transcriber, moves: readonly WrittenMove[], fields: Fields): void {
  const { sideLines, comments } = fields;
  const waiting = new Map([
    ...commentsBeside(valuesOf(fields, 'moves').find(movesOf)),
    ...Object.entries(Array.isArray(comments) ? {} : asFields(comments)),
  ]);
  const comment = (key: string): void => {
    const text = asText(waiting.get(key));
    if (text?.trim()) game.annotator.comment(text);
    waiting.delete(key);
  };
  const write = (line: readonly WrittenMove[]): void => {
    let key = '';
    for (const move of line) {
      game.write(move);
      if (move !== PASS && key.length < MAX_KEY_LENGTH) comment((key += writtenName(move).toLowerCase()));
    }
  };
  comment('');
  write(moves);
  for (const line of Array.isArray(sideLines) ? sideLines : []) {
    game.annotator.branch({ parent: 0, from: 0 });
    write(movesOf(line) ?? []);
  }
  for (const key of waiting.keys()) {
    game.annotator.branch({ parent: 0, from: 0 });
    write(parseMoves(key));
    comment(key);
  }
}

export function readJsonGame(fields: Fields): Entry | undefined {
  const moves = valuesOf(fields, 'moves').map(movesOf).find(Boolean);
  const heading = headingOf(fields);
  if (!moves) {
    // Left out without a word, the game would be missed from a list.
    const hasList = valuesOf(fields, 'moves').some((value) => Array.isArray(value) && !value.some(holdsGame));
    return hasList ? refusal({ kind: 'unknown-layout' }, heading) : undefined;
  }
  const problem = rulesProblem(fields);
  if (problem) return refusal(problem, heading);
  // For a site, `start` is more often a time.
  const board = /^[-.xo*\s]{32}/i.test(asText(fields.start) ?? '') ? asText(fields.start) : undefined;
  const start = board ? parseBoardString(board) : START;
  if (!start) return refusal({ kind: 'damaged-board' }, heading);
  if (moves.length === 0 && !board) return refusal({ kind: 'no-moves' }, heading);
  const game = new Transcriber(start);
  writeLines(game, moves, fields);
  return game.entry(heading);
}
