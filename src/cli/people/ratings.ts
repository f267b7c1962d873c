/** A game between two players, who are any strings. */
export interface Meeting {
  readonly black: string;
  readonly white: string;
  readonly year: number;
  /** Black's lead at the end, in discs. */
  readonly margin: number;
}

// Standard deviations in discs: of a game's margin, of players' first ratings, and of a player's change in a year.
const LUCK = 20;
const SPREAD = 20;
const DRIFT = 4;
const SWEEPS = 300;

interface Season {
  rating: number;
  /** Each says that this rating should be `lead` above the other's, or above zero if there is no other. */
  readonly ties: { other?: Season; lead: number; weight: number }[];
}

function tie(season: Season, other: Season | undefined, lead: number, variance: number): void {
  season.ties.push({ other, lead, weight: 1 / variance });
  other?.ties.push({ other: season, lead: -lead, weight: 1 / variance });
}

/**
 * Rates each player in each year that they played, so that the difference of two ratings is the margin to expect.
 * It is a least-squares fit in which a rating wanders from year to year, and a newcomer is expected to be at zero.
 */
export function fitRatings(meetings: readonly Meeting[]): (player: string, year: number) => number {
  const careers = new Map<string, Map<number, Season>>();
  function seasonOf(player: string, year: number): Season {
    const career = careers.get(player) ?? new Map<number, Season>();
    if (!career.has(year)) careers.set(player, career.set(year, { rating: 0, ties: [] }));
    return career.get(year)!;
  }
  for (const { black, white, year, margin } of meetings)
    tie(seasonOf(black, year), seasonOf(white, year), margin, LUCK ** 2);
  for (const career of careers.values()) {
    [...career.keys()]
      .sort((a, b) => a - b)
      .forEach((year, index, years) => {
        const before = years[index - 1];
        tie(career.get(year)!, career.get(before), 0, index === 0 ? SPREAD ** 2 : DRIFT ** 2 * (year - before));
      });
  }
  const seasons = [...careers.values()].flatMap((career) => [...career.values()]);
  for (let sweep = 0; sweep < SWEEPS; sweep++) {
    for (const season of seasons) {
      let sum = 0;
      let weights = 0;
      for (const { other, lead, weight } of season.ties) {
        sum += weight * ((other?.rating ?? 0) + lead);
        weights += weight;
      }
      // Overshooting makes the sweeps settle many times sooner.
      season.rating += 1.8 * (sum / weights - season.rating);
    }
  }
  return (player, year) => careers.get(player)!.get(year)!.rating;
}
