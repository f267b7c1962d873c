// A forfeit, a time control and move times as text. What makes no sense is left out, and the game is still read.
import { FORFEITS, type Forfeit } from '../game/outcome.ts';
import type { PlayDetails, TimeControl } from '../game/play-details.ts';

/** A year. */
const LONGEST_MS = 365 * 24 * 3_600_000;

export const isDuration = (ms: unknown): ms is number => typeof ms === 'number' && ms >= 0 && ms <= LONGEST_MS;

/** Reads `[[hours:]minutes:]seconds`, with or without a fraction, as milliseconds. */
export function parseDuration(text = ''): number | undefined {
  if (!/^(\d+:){0,2}\d+(\.\d+)?$/.test(text)) return undefined;
  const ms = Math.round(1000 * text.split(':').reduce((sum, part) => 60 * sum + Number(part), 0));
  return isDuration(ms) ? ms : undefined;
}

export const makeSeconds = (ms: number): string => String(Math.round(ms) / 1000);

/** As `1:02:03.5`. */
export function makeDuration(ms: number): string {
  const whole = Math.round(ms);
  const parts = [Math.floor(whole / 60_000) % 60, (whole % 60_000) / 1000].map((part) => (part < 10 ? '0' : '') + part);
  return [Math.floor(whole / 3_600_000), ...parts].join(':');
}

export const toTimeControl = (baseMs: unknown, incrementMs: unknown): TimeControl | undefined =>
  isDuration(baseMs) && baseMs > 0 && isDuration(incrementMs) ? { baseMs, incrementMs } : undefined;

export function toForfeit(loser: unknown, stated: unknown): Forfeit | undefined {
  const reason = FORFEITS.find((known) => known === stated);
  return reason && (loser === 'black' || loser === 'white') ? { loser, reason } : undefined;
}

/** In seconds, as PGN has it: `300+3`. */
export const makeTimeControl = ({ baseMs, incrementMs }: TimeControl): string =>
  makeSeconds(baseMs) + (incrementMs > 0 ? `+${makeSeconds(incrementMs)}` : '');

/** An address may have turned the plus into a space. */
export function parseTimeControl(text = ''): TimeControl | undefined {
  const [, base, increment = '0'] = /^([\d.]+)(?:[+ ]([\d.]+))?$/.exec(text) ?? [];
  return toTimeControl(parseDuration(base), parseDuration(increment));
}

/** The details as an address has them. */
export interface PlayTags {
  /** The side that lost, `by` time or resignation. */
  readonly lost?: string;
  readonly by?: string;
  readonly clock?: string;
  /** Each move's seconds, with dashes between them. */
  readonly spent?: string;
}

export const makePlayTags = ({ forfeit, timeControl, times }: PlayDetails): PlayTags => ({
  lost: forfeit?.loser,
  by: forfeit?.reason,
  clock: timeControl && makeTimeControl(timeControl),
  spent: times?.map(makeSeconds).join('-'),
});

export function parsePlayTags({ lost, by, clock, spent }: PlayTags): PlayDetails {
  const times = spent?.split('-').map((text) => parseDuration(text));
  return {
    forfeit: toForfeit(lost, by),
    timeControl: parseTimeControl(clock),
    times: times?.every(isDuration) ? times : undefined,
  };
}
