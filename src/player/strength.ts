import { isNamed, type NamedLevel } from '../game/level.ts';
import type { Estimate } from './estimate.ts';
import { chanceToWin } from './odds.ts';
import { inOrder, isLoss, isWin, type Result } from './result.ts';

/** Where the named levels stand on the scale of Match me: the strength that scores evenly against each, between its two ends. */
export const LANDMARKS: Readonly<Partial<Record<NamedLevel, number>>> = {
  beginner: 0,
  easy: 23,
  medium: 60,
  hard: 76,
  expert: 100,
};

export const MAX_STRENGTH = 100;
const FIRST_STRENGTH = 12;
/** Somebody who has beaten a level starts this far above it. */
const HEAD_START = 6;
/** The first result moves the strength by this much, each later one by a little less, down to the last step. */
const FIRST_STEP = 14;
const LAST_STEP = 3;

/** Weighed moves leave less to find out. So the result gets only this share of its step, which then shrinks faster. */
const WEIGHED_SHARE = 0.8;
const WEIGHED_SHRINK = 2;
/** While steps are large a narrow result counts for less. A full one needs this many discs for each point above the last step. */
const DISCS_A_STEP = 4;
/** Weights are counted in games whose estimate has this spread. */
const USUAL_SPREAD = 10;
/** An estimate from no moves at all is about as wide as this. */
const BLIND_SPREAD = 30;
/** The weight of the first strength, which is a guess, and the most that earlier games can weigh against a new one. */
const FIRST_WEIGHT = 0.05;
const MOST_WEIGHT = 9;
/** A first strength that rests on a beaten level weighs as much as a game. */
const BEATEN_WEIGHT = 1;
/** Away from Match me a result's step is this, shared over the weight of the games so far and that of the result. */
const FIXED_STEP = 12;
const RESULT_WEIGHT = 2;
/** Undo hides mistakes, so the moves of a game with help get only this share of their weight. */
const HELPED_SHARE = 1 / 2;

type Played = Pick<Result, 'own' | 'other' | 'assisted' | 'strength' | 'playedLike' | 'forfeit'>;

/** What Match me knows of a player. */
interface Standing {
  readonly strength: number;
  readonly step: number;
  /** The running mean of what the player's moves have shown, and the weight of the games so far. */
  readonly shown?: number;
  readonly weight: number;
}

const NEWCOMER: Standing = { strength: FIRST_STRENGTH, step: FIRST_STEP, weight: FIRST_WEIGHT };

const clamp = (value: number, least: number, most: number): number => Math.max(least, Math.min(most, value));
const onScale = (strength: number): number => clamp(Math.round(strength), 0, MAX_STRENGTH);

/**
 * The strength moves as far as the running mean does, and is not drawn towards it.
 * So if somebody's moves always look weaker than their results, what the results add is kept.
 */
function followMoves(standing: Standing, game: Estimate, share = 1): Required<Standing> {
  const { strength, shown = strength, weight } = standing;
  // A narrow spread comes of being near an end of the scale, so no game weighs more than one.
  const added = share * clamp((USUAL_SPREAD / game.spread) ** 2 - (USUAL_SPREAD / BLIND_SPREAD) ** 2, 0, 1);
  const change = ((game.strength - shown) * added) / (weight + added);
  return {
    ...standing,
    strength: strength + change,
    shown: shown + change,
    weight: Math.min(MOST_WEIGHT, weight + added),
  };
}

function afterResultAlone(standing: Standing, game: Played): Standing {
  const { strength, step, weight } = standing;
  const direction = Math.sign(game.own - game.other);
  if (direction === 0) return standing;
  // A game may have waited in My games. Beating a weaker Ben than today's says less, as does losing to a stronger.
  const gap = Math.max(0, direction * (strength - (game.strength ?? strength)));
  return {
    ...standing,
    strength: onScale(strength + direction * Math.max(0, step - gap)),
    step: Math.max(LAST_STEP, step - 1),
    weight: Math.min(MOST_WEIGHT, weight + 1 / 2),
  };
}

function afterMatch(before: Standing, game: Played): Standing {
  if (isWin(game) && game.assisted) return before;
  // A forfeit with too few moves to weigh says no more than a game that was left.
  if (!game.playedLike) return game.forfeit ? before : afterResultAlone(before, game);
  const { strength, step, shown, weight } = followMoves(before, game.playedLike);
  const result = clamp((game.own - game.other) / Math.max(1, DISCS_A_STEP * (step - LAST_STEP)), -1, 1);
  const expected = 2 * chanceToWin(strength, game.strength ?? before.strength) - 1;
  const aim = strength + Math.max(LAST_STEP, WEIGHED_SHARE * step) * (result - expected);
  const least = isWin(game) ? before.strength : 0;
  const most = isLoss(game) || game.assisted ? before.strength : MAX_STRENGTH;
  const allowed = clamp(aim, least, most);
  return {
    strength: onScale(allowed),
    // What is held back is left out of the mean and its weight, so that the next game can make up for it.
    shown: shown + allowed - aim,
    weight: allowed === aim ? weight : before.weight,
    step: Math.max(LAST_STEP, step - WEIGHED_SHRINK),
  };
}

/** Where Ben stood on the scale in that game. Master is beyond it. */
export const bensStrength = ({ level, strength }: Pick<Result, 'level' | 'strength'>): number | undefined =>
  isNamed(level) ? LANDMARKS[level] : strength;

/** Ben was at a level or a picked strength, perhaps far from the player's. A result that was certain says nothing. */
function afterFixed(before: Standing, game: Result): Standing {
  const after = followMoves(before, game.playedLike!, game.assisted ? HELPED_SHARE : 1);
  // Losses without the wins would drag the strength down, so with help neither counts.
  if (game.assisted) return { ...after, strength: clamp(after.strength, 0, MAX_STRENGTH) };
  const ben = bensStrength(game);
  const expected = ben === undefined ? 0 : chanceToWin(after.strength, ben);
  const surprise = Math.sign(game.own - game.other) - (2 * expected - 1);
  // Late steps are fractions of a point, which rounding would lose.
  const strength = clamp(after.strength + (FIXED_STEP * surprise) / (after.weight + RESULT_WEIGHT), 0, MAX_STRENGTH);
  return { ...after, strength, step: Math.max(LAST_STEP, after.step - 4 * expected * (1 - expected)) };
}

/** Ben's strength before the first of these games at Match me, and after each. */
export function strengthsAfter(games: readonly Played[], first = FIRST_STRENGTH): number[] {
  const standings = [{ ...NEWCOMER, strength: first }];
  for (const game of games) standings.push(afterMatch(standings.at(-1)!, game));
  return standings.map(({ strength }) => strength);
}

const showsStrength = ({ level, playedLike }: Result): boolean => level === 'match' || playedLike !== undefined;

/** A little above the highest named level that was beaten without help, if any was. */
function aboveBeaten(results: readonly Result[]): number | undefined {
  const beaten = results.filter((result) => isNamed(result.level) && isWin(result) && !result.assisted);
  if (beaten.length === 0) return undefined;
  const highest = beaten.reduce((most, result) => Math.max(most, bensStrength(result) ?? MAX_STRENGTH), 0);
  return clamp(highest + HEAD_START, FIRST_STRENGTH, MAX_STRENGTH);
}

/**
 * The player's strength before the first game that shows it, and after each: those at Match me, and any whose moves
 * were weighed. The last is today's, at which Match me plays. It needs the results of every level.
 */
export function strengthHistory(results: readonly Result[]): number[] {
  const all = inOrder(results);
  const games = all.filter(showsStrength);
  const beaten = aboveBeaten(games.length > 0 ? all.slice(0, all.indexOf(games[0])) : all);
  const first = games[0]?.level === 'match' ? games[0].strength : beaten;
  const weight = beaten === undefined ? FIRST_WEIGHT : BEATEN_WEIGHT;
  const standings: Standing[] = [{ ...NEWCOMER, strength: first ?? FIRST_STRENGTH, weight }];
  for (const game of games) standings.push((game.level === 'match' ? afterMatch : afterFixed)(standings.at(-1)!, game));
  return standings.map(({ strength }) => onScale(strength));
}

/** Today's strength, unless it would be a mere guess. */
export function knownStrength(results: readonly Result[]): number | undefined {
  const history = strengthHistory(results);
  return history.length > 1 ? history.at(-1) : aboveBeaten(results);
}
