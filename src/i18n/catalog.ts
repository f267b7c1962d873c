import { ENGLISH, language, type Compiled } from './language.ts';
import { plain, type Mention, type Phrase } from './phrase.ts';

/** What can stand for a plain `{name}`. A number needs `{name, number}` or a plural. */
export type Value = Phrase | Mention;

/** If the key may be any of several, the values must suit them all. */
type Values<Message> = [Message] extends [(values: infer All) => void]
  ? object extends All
    ? [values?: object]
    : [values: All]
  : never;

export interface Catalog<Messages> {
  /** A message as plain text. */
  t<Key extends keyof Messages>(this: void, key: Key, ...values: Values<Messages[Key]>): string;
  /** The same, with its squares kept apart. */
  phrase<Key extends keyof Messages>(this: void, key: Key, ...values: Values<Messages[Key]>): Phrase;
  /** A message without values, whatever the language. */
  inEnglish(this: void, key: keyof Messages): string;
}

/** One section's messages, in whatever the language is when they are asked for. */
export function catalog<Messages>(section: string, english: Compiled): Catalog<Messages> {
  const keys = Object.keys(english[section]);
  function phrase(key: keyof Messages, values?: unknown, { messages } = language()): Phrase {
    const message = messages ? messages[section][keys.indexOf(key as string)] : english[section][key as string];
    return message(values as object).flat(Infinity) as Phrase;
  }
  return {
    phrase,
    t: (key: keyof Messages, values?: unknown) => plain(phrase(key, values)),
    inEnglish: (key) => plain(phrase(key, {}, ENGLISH)),
  } as Catalog<Messages>;
}
