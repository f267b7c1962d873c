import { parseArgs } from 'node:util';

/** A mistake in how the command was called. */
export class UsageError extends Error {}

export interface Option {
  /** The value's name in the help. A switch has none. */
  readonly value?: string;
  readonly help: string;
  readonly default?: string;
}

export interface Command {
  readonly summary: string;
  readonly operands?: readonly string[];
  readonly details?: string;
  readonly options?: Readonly<Record<string, Option>>;
  run(call: Call): void | Promise<void>;
}

export function parseInteger(text: string, name: string, least: number, most: number): number {
  if (/^-?\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
  throw new UsageError(`${name} must be a whole number from ${least} to ${most}, not "${text}"`);
}

/** The checked arguments of one call. */
export class Call {
  readonly operands: readonly string[];
  private readonly values = new Map<string, string>();

  constructor({ operands = [], options = {} }: Command, args: string[]) {
    const types = Object.entries(options).map(([name, { value }]) => [name, { type: value ? 'string' : 'boolean' }]);
    const { tokens, positionals } = parseArgs({
      args,
      options: Object.fromEntries(types),
      strict: false,
      tokens: true,
    });
    for (const [name, option] of Object.entries(options)) if (option.default) this.values.set(name, option.default);
    for (const token of tokens) {
      if (token.kind !== 'option') continue;
      if (!Object.hasOwn(options, token.name)) throw new UsageError(`there is no option ${token.rawName}`);
      const takesValue = options[token.name].value !== undefined;
      if (takesValue !== (token.value !== undefined)) {
        throw new UsageError(`${token.rawName} ${takesValue ? 'needs a value' : 'takes no value'}`);
      }
      this.values.set(token.name, token.value ?? '');
    }
    if (positionals.length < operands.length) throw new UsageError(`${operands[positionals.length]} is missing`);
    if (positionals.length > operands.length) throw new UsageError(`"${positionals[operands.length]}" is not expected`);
    this.operands = positionals;
  }

  has(name: string): boolean {
    return this.values.has(name);
  }

  text(name: string): string {
    const value = this.values.get(name);
    if (value === undefined) throw new UsageError(`--${name} is missing`);
    return value;
  }

  integer(name: string, least: number, most: number): number {
    return parseInteger(this.text(name), `--${name}`, least, most);
  }

  seed(): number {
    return this.has('seed') ? this.integer('seed', 0, 2 ** 32 - 1) : Math.floor(Math.random() * 2 ** 32);
  }
}

export function columns(rows: readonly (readonly [string, string])[]): string {
  const width = Math.max(...rows.map(([left]) => left.length));
  return rows.map(([left, right]) => `  ${left.padEnd(width)}  ${right}`).join('\n');
}

export function helpOf(name: string, { summary, operands = [], details, options = {} }: Command): string {
  const rows = Object.entries(options).map(([flag, option]): [string, string] => [
    `--${flag} ${option.value ?? ''}`.trim(),
    option.help + (option.default ? ` (default: ${option.default})` : ''),
  ]);
  return [
    `Usage: ${['reversi', name, ...operands].join(' ')}${rows.length ? ' [options]' : ''}`,
    `${summary}.`,
    ...(details ? [details] : []),
    `Options:\n${columns([...rows, ['--help', 'Show this text']])}`,
  ].join('\n\n');
}
