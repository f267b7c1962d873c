// The counting trainer's ladder. It needs no positions, so the menu can use it.

/** On a rung that `asksMove`, the player finds the winning order before counting it. */
export const RUNGS = [
  { empties: 2, asksMove: false },
  { empties: 2, asksMove: true },
  { empties: 3, asksMove: false },
  { empties: 3, asksMove: true },
  { empties: 4, asksMove: true },
  { empties: 5, asksMove: true },
  { empties: 6, asksMove: true },
] as const;

/** Three up and one down is the usual staircase, which settles where about four in five are right. */
const RIGHT_TO_CLIMB = 3;
const MISSED = '/missed';

/** An id is `RUNG-NUMBER`, both from 1. A player's numbers count up, which orders their tries with no clock. */
export function parseCountId(id: string): { rung: number; number: number } | undefined {
  const [, rung, number] = (/^(\d)-([1-9]\d{0,8})$/.exec(id) ?? []).map(Number);
  return rung >= 1 && rung <= RUNGS.length ? { rung, number } : undefined;
}

/** What `progress.counts` holds of a first try. */
export const makeCountEntry = (id: string, isRight: boolean): string => (isRight ? id : id + MISSED);

export const isCountTried = (counts: readonly string[], id: string): boolean =>
  counts.includes(id) || counts.includes(id + MISSED);

const readTries = (counts: readonly string[]): { rung: number; number: number; isRight: boolean }[] =>
  [...counts]
    .sort()
    .flatMap((entry) => {
      const parsed = parseCountId(entry.replace(MISSED, ''));
      return parsed ? [{ ...parsed, isRight: !entry.endsWith(MISSED) }] : [];
    })
    .sort((a, b) => a.number - b.number);

/** How many exercises were right at the first try. */
export const countsSolved = (counts: readonly string[] = []): number =>
  readTries(counts).filter(({ isRight }) => isRight).length;

/** The id of the player's next exercise. With `after`, it is the one after that. */
export function nextCount(counts: readonly string[] = [], after = ''): string {
  const tries = readTries(counts);
  let rung = 1;
  let run = 0;
  for (const { isRight, rung: tried } of tries) {
    // A player who has gone ahead, and is right there, stays there.
    if (isRight && tried > rung) {
      rung = tried;
      run = 0;
    }
    run = isRight ? run + 1 : 0;
    if (!isRight) rung = Math.max(1, rung - 1);
    else if (run % RIGHT_TO_CLIMB === 0) rung = Math.min(RUNGS.length, rung + 1);
  }
  const used = new Set(tries.map(({ number }) => number));
  let number = (parseCountId(after)?.number ?? 0) + 1;
  while (used.has(number)) number++;
  return `${rung}-${number}`;
}

/** An untried exercise one rung above this one, if there is such a rung. */
export function harderCount(counts: readonly string[], id: string): string | undefined {
  const { rung } = parseCountId(id)!;
  return rung < RUNGS.length ? `${rung + 1}-${parseCountId(nextCount(counts, id))!.number}` : undefined;
}
