/** Command-line flags, from one table that also gives the help. As in llc, they take one dash or two. */
import { parseArgs } from 'node:util';
import { closest } from 'fastest-levenshtein';

/** A mistake on the command line, or a file that cannot be read or written. */
export class UsageError extends Error {}

export interface Flag {
  readonly help: string;
  /** What its value is called in the help, or the values that it can have. A switch has neither. */
  readonly value?: string | readonly string[];
}

export type FlagTable = Readonly<Record<string, Flag>>;

const SWITCH_VALUES = ['true', '1', 'false', '0'];

export class Flags<Table extends FlagTable> {
  readonly files: readonly string[];
  private readonly given = new Map<string, string[]>();

  constructor(table: Table, words: readonly string[]) {
    const end = words.includes('--') ? words.indexOf('--') : words.length;
    const args = words.map((word, index) => (index < end ? longForm(word) : word));
    const options = Object.fromEntries(
      Object.entries(table).map(([name, { value }]) => [
        name,
        { type: value ? 'string' : 'boolean' } as const,
      ]),
    );
    const { tokens, positionals } = parseArgs({ args, options, strict: false, tokens: true });
    this.files = positionals;
    for (const token of tokens) {
      if (token.kind !== 'option') continue;
      // A value that starts with a dash has been respelled as if it were a flag.
      const value = token.inlineValue === false ? words[token.index + 1] : token.value;
      this.given.set(token.name, [...this.all(token.name), check(table, token.name, value)]);
    }
  }

  /** Every value of a flag that may be repeated. */
  all(name: keyof Table & string): readonly string[] {
    return this.given.get(name) ?? [];
  }

  text(name: keyof Table & string): string | undefined {
    return this.all(name).at(-1);
  }

  /** Undefined if the switch is not given. */
  isOn(name: keyof Table & string): boolean | undefined {
    const value = this.text(name);
    return value === undefined ? undefined : value === 'true' || value === '1';
  }

  number(name: keyof Table & string): number | undefined {
    const value = this.text(name);
    if (value === undefined) return undefined;
    if (!/^\d+$/.test(value)) throw new UsageError(`-${name} takes a whole number, not "${value}"`);
    return Number(value);
  }
}

/** The spelling that `parseArgs` takes. */
function longForm(word: string): string {
  return word === '-h' ? '--help' : word.replace(/^--?O(\d)$/, '-O=$1').replace(/^-(?=[a-z])/i, '--');
}

function check(table: FlagTable, name: string, value: string | undefined): string {
  if (!Object.hasOwn(table, name)) {
    throw new UsageError(`unknown flag -${name}; did you mean -${closest(name, Object.keys(table))}?`);
  }
  const expected = table[name].value;
  if (expected && value === undefined) throw new UsageError(`-${name} needs a value`);
  const choices = expected ?? SWITCH_VALUES;
  if (value !== undefined && typeof choices !== 'string' && !choices.includes(value)) {
    throw new UsageError(`-${name} takes ${choices.join(', ')}, not "${value}"`);
  }
  return value ?? 'true';
}

export function describeFlags(table: FlagTable): string {
  return Object.entries(table)
    .map(([name, { value, help }]) => {
      const spelled = value === undefined ? '' : `=${typeof value === 'string' ? value : value.join('|')}`;
      return `  ${`-${name}${spelled}`.padEnd(32)}  ${help}\n`;
    })
    .join('');
}
