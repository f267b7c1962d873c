/** Returns numbers in [0, 1). */
export type Random = () => number;

/** Scrambles 32 bits so that neighbouring inputs give unrelated outputs. */
function scramble(bits: number): number {
  bits = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return (bits ^ (bits >>> 16)) >>> 0;
}

const GOLDEN_STEP = 0x9e3779b9;

/** One seed out of several integers, such as a match's seed and a game's number. */
export const mixSeeds = (...seeds: number[]): number =>
  seeds.reduce((mixed, seed) => scramble((mixed + GOLDEN_STEP) ^ scramble(seed)), 0);

export function seededRandom(...seeds: number[]): Random {
  let state = mixSeeds(...seeds);
  return () => scramble((state = (state + GOLDEN_STEP) | 0)) / 2 ** 32;
}

export const pick = <T>(items: readonly T[], random: Random): T => items[Math.floor(random() * items.length)];

export function shuffled<T>(items: readonly T[], random: Random): T[] {
  const result = [...items];
  for (let last = result.length - 1; last > 0; last--) {
    const other = Math.floor(random() * (last + 1));
    [result[last], result[other]] = [result[other], result[last]];
  }
  return result;
}

/** Picks each item with a chance in proportion to its weight. */
export function pickWeighted<T>(items: readonly T[], weightOf: (item: T) => number, random: Random): T {
  const weights = items.map(weightOf);
  let left = random() * weights.reduce((sum, weight) => sum + weight, 0);
  return items.find((_, index) => (left -= weights[index]) < 0) ?? items[items.length - 1];
}
