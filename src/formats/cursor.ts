const CHARACTERS_BETWEEN_PAUSES = 2048;

/** A place in a text. Patterns must be sticky, and bounded so that no single step takes long. */
export class Cursor {
  at = 0;
  private pausedAt = 0;

  constructor(readonly text: string) {}

  get isAtEnd(): boolean {
    return this.at >= this.text.length;
  }

  peek(pattern: RegExp): RegExpExecArray | null {
    pattern.lastIndex = this.at;
    return pattern.exec(this.text);
  }

  take(pattern: RegExp): RegExpExecArray | null {
    const match = this.peek(pattern);
    if (match) this.at += match[0].length;
    return match;
  }

  /** True once for each stretch of text. */
  isPauseDue(): boolean {
    if (this.at - this.pausedAt < CHARACTERS_BETWEEN_PAUSES) return false;
    this.pausedAt = this.at;
    return true;
  }
}
