/** Fitted to Ben's games against himself, so that a difference is the log of the odds. Low points are worth least. */
const power = (strength: number): number => strength * (0.037 + strength * (0.00179 - strength * 0.0000091));

/** The score to expect of one strength against another, from 0 to 1. A draw is half a win. */
export const chanceToWin = (strength: number, opponent: number): number =>
  1 / (1 + Math.exp(power(opponent) - power(strength)));
