import { makeLinkCode } from '../formats/link.ts';
import type { Game } from '../game/game.ts';
import type { Line } from '../game/line.ts';

/** `#/screen/argument?query`. The play screen's name is empty. */
export interface Route {
  readonly screen: string;
  readonly argument: string;
  readonly query: Readonly<Record<string, string | undefined>>;
}

export function parseRoute(hash: string): Route {
  const [, screen, argument, query] = /^#?\/?([^/?]*)\/?([^?]*)\??(.*)$/s.exec(hash)!;
  return { screen, argument, query: Object.fromEntries(new URLSearchParams(query)) };
}

export function makeRoute(
  screen: string,
  argument = '',
  query: Record<string, string | number | undefined> = {},
): string {
  const given = Object.entries(query).flatMap(([name, value]) => (value === undefined ? [] : [[name, String(value)]]));
  return `#/${screen}${argument && `/${argument}`}${given.length > 0 ? `?${new URLSearchParams(given)}` : ''}`;
}

export const lineRoute = (screen: string, line: Line, query?: Parameters<typeof makeRoute>[2]): string =>
  makeRoute(screen, makeLinkCode(line), query);

export const reviewRoute = (game: Game): string =>
  lineRoute('review', game, { you: game.player === 'both' ? undefined : game.player, given: game.given || undefined });

/** A whole number from a query, kept within `0` to `most`. */
export const countIn = (text: string | undefined, most: number, otherwise: number): number =>
  text !== undefined && /^\d+$/.test(text) ? Math.min(Number(text), most) : otherwise;
