// Pages, workers and Node all have it, but the language's own types do not.
declare const TextDecoder: new (encoding: string) => { decode(bytes: Uint8Array): string };

const UTF16_MARKS: Readonly<Record<number, string>> = { 0xfffe: 'utf-16le', 0xfeff: 'utf-16be' };

/** UTF-8, or UTF-16 if a byte-order mark says so. The mark is dropped. */
export const decodeText = (bytes: Uint8Array): string =>
  new TextDecoder(UTF16_MARKS[(bytes[0] << 8) | bytes[1]] ?? 'utf-8').decode(bytes);
