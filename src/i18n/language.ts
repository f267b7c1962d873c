/** Compiled messages by section and key. Each gives the parts of its text, which may be nested. */
export type Compiled = Readonly<Record<string, Record<string, (values: object) => unknown[]>>>;

export interface Language {
  /** For the page's `lang`. */
  readonly tag: string;
  /** Whose rules `Intl` follows for lists. */
  readonly locale: string;
  /** Whose customs dates follow. */
  readonly region?: string;
  /** By the place of each key in its English section. English needs none: it comes with the code. */
  readonly messages?: Compiled;
}

export const ENGLISH: Language = { tag: 'en', locale: 'en-GB' };

let current = ENGLISH;
const listeners = new Set<() => void>();

export const language = (): Language => current;

export function setLanguage(next: Language): void {
  if (next === current) return;
  current = next;
  for (const listener of listeners) listener();
}

/** Returns the way to stop listening. */
export function onLanguageChange(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

const baseOf = (tag: string): string => tag.split('-')[0];

/** The first of a person's languages that is available, in their own variety or else in another. */
export const chooseLanguage = (wanted: readonly string[], available: readonly string[]): string | undefined =>
  wanted
    .map((tag) => (available.includes(tag) ? tag : available.find((other) => baseOf(other) === baseOf(tag))))
    .find(Boolean);
