export const sum = (numbers: readonly number[]): number => numbers.reduce((total, number) => total + number, 0);
export const mean = (numbers: readonly number[]): number => sum(numbers) / numbers.length;
export const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;

/** The share of games won, from their final margins. A draw is half a win. */
export const shareWon = (margins: readonly number[]): number =>
  mean(margins.map((margin) => (Math.sign(margin) + 1) / 2));

/** Pearson's. */
export function correlation(xs: readonly number[], ys: readonly number[]): number {
  const covariance = (a: readonly number[], b: readonly number[]): number =>
    mean(a.map((each, index) => each * b[index])) - mean(a) * mean(b);
  return covariance(xs, ys) / Math.sqrt(covariance(xs, xs) * covariance(ys, ys));
}
