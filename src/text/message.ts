/** What a banner says: a short lead in bold, and perhaps more. */
export interface Message {
  readonly lead: string;
  readonly rest?: string;
}

export const spoken = ({ lead, rest }: Message): string => (rest ? `${lead} ${rest}` : lead);

/** "1 disc", "2 discs". */
export const counted = (count: number, noun: string, plural = `${noun}s`): string =>
  `${count.toLocaleString('en')} ${count === 1 ? noun : plural}`;

/** "A", "A and B", "A, B and C". */
export const listed = (items: readonly string[]): string =>
  items.length > 1 ? `${items.slice(0, -1).join(', ')} and ${items[items.length - 1]}` : items.join('');
