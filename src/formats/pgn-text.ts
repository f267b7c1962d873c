// PGN has no escapes in a comment, so what would break one is written as in HTML: `&#125;` for `}`.
import { isKnown } from './names.ts';

/** These open the comments that hold a game's note, and the order of its side lines. */
export const NOTE_COMMAND = '[%note]';
export const ORDER_COMMAND = '[%order';

/** What `[Variant "xot"]` deals. */
export const XOT_MOVES = 8;

const REFERENCE = /&#(\d{1,5});/g;
/** Also what a reader would trim or take for a tag, a command or an escaped line, and what a file cannot hold. */
const UNSAFE_IN_COMMENT =
  /[{}]|&(?=#\d)|\[(?=%emt|%clk)|^\s|\s$|(?<=^|\n)(?:%|\[(?=%note|%order|\w+ ?"))|(?![\n\t])[\p{Cc}\p{Cs}]/gu;
/** Edax takes a brace for a comment even in a tag, and any quote for the value's end. */
const UNSAFE_IN_TAG = /\{|&(?=#\d)|(?<=".*)\]|\p{Cs}/gu;

const reference = (mark: string): string => `&#${mark.charCodeAt(0)};`;

export const unescapePgn = (text: string): string =>
  text.replace(REFERENCE, (whole, code: string) =>
    Number(code) <= 0xffff ? String.fromCharCode(Number(code)) : whole,
  );

export const escapeComment = (text: string): string => text.replace(UNSAFE_IN_COMMENT, reference);

export const escapeTagValue = (text: string): string =>
  isKnown(text) ? text.replace(UNSAFE_IN_TAG, reference).replace(/["\\]/g, '\\$&') : text.replace(/^./, reference);
