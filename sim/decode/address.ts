/** Decodes state spaces and address operands. */
import type { Name, Variable } from '../../ir/ptx/parse-tree.ts';
import { type Access, locate, type Place } from '../machine/access.ts';
import type { Space } from '../machine/spaces.ts';
import type { Thread } from '../machine/thread.ts';
import { type Registers, readNumber, type Slot, U64 } from '../numbers/types.ts';
import type { Decoder } from './decoder.ts';

const SPACES: Readonly<Record<string, Space>> = {
  global: 'global',
  const: 'const',
  local: 'local',
  param: 'param',
  'param::entry': 'param',
  'param::func': 'param',
  shared: 'shared',
  'shared::cta': 'shared',
  'shared::cluster': 'cluster',
};

export function takeSpace(decoder: Decoder): Space {
  return decoder.lookUp(SPACES) ?? 'generic';
}

export class Address {
  constructor(
    readonly space: Space,
    private readonly base: Slot,
    private readonly bits: number,
    private readonly offset: number,
  ) {}

  value(registers: Registers): number {
    const sum = readNumber(registers, this.base, this.bits) + this.offset;
    return this.bits > 32 ? sum : sum >>> 0;
  }

  locate(registers: Registers, thread: Thread, size: number, access: Access): Place {
    return locate(thread, this.space, this.value(registers), size, access);
  }
}

/** An access by name goes to the variable's own space, which must be the instruction's if that has one. */
function spaceOfNamed(decoder: Decoder, variable: Variable, space: Space): Space {
  const own = decoder.frame.isOnStack(variable) ? 'local' : (variable.space as Space);
  const named = space === 'cluster' ? 'shared' : space;
  if (named === 'generic' || named === own || named === variable.space) return own;
  return decoder.invalid(`cannot reach ${variable.name}, which is in .${variable.space}`);
}

function namedAddress(decoder: Decoder, operand: Name, space: Space): Address {
  const offset = decoder.offsetOf(operand);
  const register = decoder.registerOf(operand);
  if (register) {
    if (register.bits !== 32 && register.bits !== 64)
      decoder.invalid(`cannot take ${operand.name} as an address`);
    return new Address(space, register.slot, register.bits, offset);
  }
  const variable =
    decoder.variableOf(operand) ?? decoder.invalid(`names ${operand.name}, which is not declared`);
  return new Address(spaceOfNamed(decoder, variable, space), decoder.symbol(operand), 64, offset);
}

/** Takes `[register+offset]`, `[variable+offset]`, `[number]` or `variable[index]`. */
export function takeAddress(decoder: Decoder, space: Space): Address {
  const operand = decoder.operand();
  if (operand.kind === 'name' && !decoder.registerOf(operand)) return namedAddress(decoder, operand, space);
  if (operand.kind !== 'brackets' || operand.items.length !== 1)
    decoder.invalid('needs an address in brackets');
  const [inner] = operand.items;
  if (inner.kind === 'name') return namedAddress(decoder, inner, space);
  return new Address(space, decoder.source(U64, inner), 64, 0);
}

/** Takes the modifiers and the operand that only advise the caches. Call it after the other operands. */
export function ignoreCacheHints(decoder: Decoder): void {
  if (decoder.has('L2::cache_hint') && decoder.remaining > 0) decoder.source(U64);
  decoder.ignore(/^(c[agsv]|lu|w[bt]|L[12]::\w+)$/);
}

/** Memory here is sequentially consistent, which every ordering and scope allows. */
export function ignoreOrdering(decoder: Decoder): void {
  decoder.ignore(/^(weak|volatile|mmio|relaxed|acquire|release|acq_rel|cta|cluster|gpu|sys)$/);
}
