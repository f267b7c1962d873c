// Nothing read from the database or from a backup is trusted until it has passed one of these checks.
// A check only says yes or no. The row is then used as it was found, so the fields of a newer release stay in it.
import * as v from 'valibot';
import type { Durations, Game, KeptGame, Names } from '../game/game.ts';
import type { TimeControl } from '../game/play-details.ts';
import { STRENGTH_STEP, type Contrast, type Judgement, type Option } from '../game/judgement.ts';
import { LEVELS } from '../game/level.ts';
import { endPosition } from '../game/line.ts';
import { FORFEITS, type Forfeit } from '../game/outcome.ts';
import { PACES } from '../game/pace.ts';
import type { RecordFields } from '../game/record-fields.ts';
import type { Drill, DrillTry } from '../learning/drills.ts';
import type { Progress } from '../learning/progress.ts';
import { OUTCOMES, TASK_KINDS, type Session, type Task } from '../learning/session.ts';
import type { Estimate } from '../player/estimate.ts';
import type { Result } from '../player/result.ts';
import { DEFAULT_SETTINGS, THEMES, type Settings } from '../player/settings.ts';
import { MAX_STRENGTH } from '../player/strength.ts';
import { isLegal, type Position } from '../rules/position.ts';
import { gameIdOf, type QuarantinedRow, type ReviewRow, type Rows, type RowStore } from './schema.ts';
import type { ChoiceTimes } from './settings.ts';

export type Guard<T> = (value: unknown) => value is T;
type Schema<T> = v.GenericSchema<unknown, T>;
/** A schema for every field of `T`, the optional ones too, so that a field without one is a type error. */
type Fields<T> = { readonly [Name in keyof Required<T>]: Schema<T[Name]> };

export const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** Whatever is nested deeper, or holds itself, could not be written to a backup. */
const DEEPEST = 32;

const isShallow = (value: unknown, depth = 0): boolean =>
  typeof value !== 'object' ||
  value === null ||
  (depth < DEEPEST && Object.values(value).every((part) => isShallow(part, depth + 1)));

/** `isConsistent` is asked once every field has passed. */
const guard =
  <T>(schema: Schema<T>, isConsistent = (_: T): boolean => true): Guard<T> =>
  (value): value is T =>
    v.is(schema, value) && isShallow(value) && isConsistent(value as T);

// Valibot's own objects and records would take an array too.
const object = <T>(fields: Fields<T>): Schema<T> =>
  v.pipe(v.custom(isObject), v.object(fields)) as Schema<unknown> as Schema<T>;
const dictionary = <T>(item: Schema<T>): Schema<Record<string, T>> =>
  v.custom<Record<string, T>>((value) => isObject(value) && Object.values(value).every((one) => v.is(item, one)));

const between = (least: number, most: number): Schema<number> =>
  v.pipe(v.number(), v.minValue(least), v.maxValue(most));
const whole = (least: number, most: number): Schema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));
/** A game has no more moves than the board has squares. */
const perMove = <T>(item: Schema<T>): Schema<T[]> => v.pipe(v.array(item), v.maxLength(64));

const optionalTrue = v.optional(v.literal(true));
const name = v.pipe(v.string(), v.minLength(1), v.maxLength(300));
/** The range of a Date. */
export const time = between(-8.64e15, 8.64e15);
const duration = between(0, 8.64e15);
const day = whole(-1e8, 1e8);
const side = v.picklist(['black', 'white']);
const seat = v.picklist([...side.options, 'both']);
const level = v.picklist(LEVELS);
const strength = between(0, MAX_STRENGTH);
const square = whole(0, 63);
const squares = perMove(square);
const someSquares = v.pipe(squares, v.minLength(1));
const int32 = whole(-(2 ** 31), 2 ** 31 - 1);
const bitboard = v.strictTuple([int32, int32]);
const names = object<Names>({ black: v.optional(name), white: v.optional(name) });

const position = v.pipe(
  object<Position>({ black: bitboard, white: bitboard, turn: side }),
  v.check(({ black, white }) => ((black[0] & white[0]) | (black[1] & white[1])) === 0),
);

const option = object<Option>({
  square,
  loss: between(0, 64),
  chances: v.pipe(v.array(between(0, 1000)), v.length(MAX_STRENGTH / STRENGTH_STEP + 1)),
  line: v.optional(someSquares),
});

const judgement = object<Judgement>({
  bestScore: between(-65, 65),
  playedScore: between(-65, 65),
  line: someSquares,
  follows: v.optional(squares),
  contrast: v.optional(object<Contrast>({ praise: v.optional(v.picklist(['only-win', 'hard'])) })),
  exact: v.boolean(),
  isBook: optionalTrue,
  options: v.optional(perMove(option)),
});

const recordFields = object<RecordFields>({
  kind: v.picklist(['imported', 'analysis', 'link']),
  edited: time,
  date: v.optional(v.string()),
  note: v.optional(v.string()),
  also: v.optional(v.string()),
  analysed: v.optional(time),
  comments: v.optional(dictionary(v.string())),
  replaced: v.optional(v.array(name)),
  sent: v.optional(whole(0, 64)),
  copied: optionalTrue,
  linkNames: v.optional(names),
  movedAt: v.optional(time),
  seatedAt: v.optional(time),
  namedAt: v.optional(time),
});

const durations = object<Durations>({ black: v.optional(duration), white: v.optional(duration) });
const timeControl = object<TimeControl>({ baseMs: duration, incrementMs: duration });

const GAME_FIELDS: Fields<Game> = {
  id: v.custom<string>((id) => typeof id === 'string' && v.is(name, gameIdOf(id))),
  seed: whole(0, 2 ** 32),
  start: position,
  moves: squares,
  undone: squares,
  undos: v.optional(whole(0, Infinity)),
  reached: v.optional(whole(0, 64)),
  given: whole(0, 64),
  player: seat,
  names: v.optional(names),
  level,
  strength,
  ownStrength: v.optional(strength),
  assisted: v.boolean(),
  hints: v.optional(v.array(name)),
  warnings: v.optional(v.array(object<{ move: string; found: Judgement }>({ move: name, found: judgement }))),
  practice: v.boolean(),
  afterEnd: optionalTrue,
  timeControl: v.optional(timeControl),
  times: v.optional(perMove(duration)),
  used: v.optional(durations),
  added: v.optional(durations),
  forfeit: v.optional(object<Forfeit>({ loser: side, reason: v.picklist(FORFEITS) })),
  entry: v.optional(recordFields),
};

function isPlayable(game: Game): boolean {
  try {
    endPosition({ start: endPosition(game), moves: game.undone });
    return game.given <= game.moves.length;
  } catch {
    return false;
  }
}

const result = object<Result>({
  id: name,
  at: time,
  level,
  strength: v.optional(strength),
  player: side,
  own: whole(0, 64),
  other: whole(0, 64),
  forfeit: v.optional(v.picklist(FORFEITS)),
  assisted: v.boolean(),
  playedLike: v.optional(object<Estimate>({ strength, spread: strength })),
  restored: optionalTrue,
});

const drill = object<Drill>({
  id: name,
  position,
  played: square,
  answer: v.optional(square),
  sound: v.optional(squares),
  isStarred: optionalTrue,
  strength: v.optional(strength),
  kind: v.picklist(['slipped-win', 'blunder']),
  topic: v.optional(name),
  due: day,
  solved: v.boolean(),
  learnt: optionalTrue,
  tries: v.optional(v.array(object<DrillTry>({ number: whole(1, 1e8), day, solved: v.boolean() }))),
  missed: v.optional(day),
  at: v.optional(time),
  games: v.optional(v.array(name)),
});

const review = object<ReviewRow>({
  id: name,
  engine: name,
  judgements: perMove(judgement),
  earlier: v.optional(perMove(v.nullable(judgement))),
});

const quarantined = object<QuarantinedRow>({
  id: name,
  at: time,
  slot: name,
  reason: v.picklist(['damaged', 'newer']),
  found: v.optional(v.unknown()),
});

export const ROW_CHECKS: { readonly [Name in RowStore]: Guard<Rows[Name]> } = {
  results: guard(result, ({ own, other }) => own + other <= 64),
  games: guard(object<KeptGame>({ ...GAME_FIELDS, at: time }), isPlayable),
  drills: guard(
    drill,
    ({ position, played, answer = played }) => isLegal(position, played) && isLegal(position, answer),
  ),
  reviews: guard(review),
  aside: guard(quarantined),
};

export const isGame = guard(object<Game>(GAME_FIELDS), isPlayable);
export const isChoiceTimes: Guard<ChoiceTimes> = guard(dictionary(v.pipe(v.number(), v.finite())));
export const isProgress = guard(
  object<Progress>({
    lessons: v.array(name),
    puzzles: v.array(name),
    days: v.array(day),
    seen: v.array(name),
    tries: v.optional(v.array(name)),
    sessions: v.optional(v.array(day)),
    counts: v.optional(v.array(name)),
    finishes: v.optional(v.array(name)),
    milestones: v.optional(v.array(name)),
    skips: v.optional(v.array(name)),
    stars: v.optional(v.array(name)),
    unstarred: v.optional(v.array(name)),
  }),
);

const task = object<Task>({
  kind: v.picklist(TASK_KINDS),
  id: name,
  isExtra: optionalTrue,
  isRepeat: optionalTrue,
  outcome: v.optional(v.picklist(OUTCOMES)),
});
export const isSession = guard(
  object<Session>({ day, at: time, tasks: v.array(task), rating: whole(0, Number.MAX_SAFE_INTEGER) }),
);

const SETTING_FIELDS: Fields<Settings> = {
  level,
  strength: whole(0, MAX_STRENGTH),
  dots: v.boolean(),
  coordinates: v.boolean(),
  pace: v.picklist(PACES),
  confirm: v.boolean(),
  warns: v.boolean(),
  sound: v.boolean(),
  vibration: v.boolean(),
  theme: v.picklist(THEMES),
  language: name,
  seat: v.picklist([...seat.options, 'either']),
  varied: v.boolean(),
};

/** A setting that is missing or wrong takes its default, and the others stay. */
export function readSettings(value: unknown): Settings | undefined {
  if (!isObject(value)) return undefined;
  const valid = Object.entries(SETTING_FIELDS).filter(([key, schema]) => v.is(schema, value[key]));
  return { ...DEFAULT_SETTINGS, ...Object.fromEntries(valid.map(([key]) => [key, value[key]])) };
}
