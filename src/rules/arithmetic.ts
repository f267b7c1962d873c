/** For x up to 0. `Math.exp` may differ in its last digit from one browser to the next, and arithmetic may not. */
export function exp(x: number): number {
  const small = Math.max(x, -40) / 1024;
  let power = 1 + small * (1 + (small / 2) * (1 + small / 3));
  for (let step = 0; step < 10; step++) power *= power;
  return power;
}

/** The same for `Math.log`, near enough, and for x that is not far below 1. Square roots are the same everywhere. */
export function log(x: number): number {
  for (let step = 0; step < 16; step++) x = Math.sqrt(x);
  return (x - 1) * 65536;
}
