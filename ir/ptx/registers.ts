/** Register names. Registers are untyped, but each is named for the type of the value that it holds. */
import type { Layout } from '../layout.ts';
import { F32, F64, type Type } from '../types.ts';
import type { Value } from '../values.ts';

const BANKS = [
  { prefix: '%p', type: 'pred' },
  { prefix: '%rs', type: 'b16' },
  { prefix: '%r', type: 'b32' },
  { prefix: '%rd', type: 'b64' },
  { prefix: '%rq', type: 'b128' },
  { prefix: '%f', type: 'b32' },
  { prefix: '%fd', type: 'b64' },
];

/** The first five banks are for 1 bit, and for each power of two from 16 bits on. */
function bankOf(type: Type, layout: Layout): number {
  if (type === F32) return 5;
  if (type === F64) return 6;
  return Math.max(0, 28 - Math.clz32(layout.bitsOf(type)));
}

/** Numbers the registers of one function in the order in which they are first printed. */
export class Registers {
  private readonly names: (string | undefined)[];
  private readonly counts = new Int32Array(BANKS.length);

  constructor(
    valueCount: number,
    private readonly layout: Layout,
  ) {
    this.names = new Array(valueCount);
  }

  nameOf({ id, type }: Value): string {
    const known = this.names[id];
    if (known !== undefined) return known;
    const bank = bankOf(type, this.layout);
    const name = BANKS[bank].prefix + ++this.counts[bank];
    this.names[id] = name;
    return name;
  }

  declarations(): string[] {
    return BANKS.flatMap(({ prefix, type }, bank) =>
      this.counts[bank] > 0 ? [`.reg .${type} ${prefix}<${this.counts[bank] + 1}>;`] : [],
    );
  }
}
