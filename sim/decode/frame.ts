/**
 * Lays out a function's frame. Every operand gets a slot among the registers, whether it is a register, a
 * literal, an address or a special register, so that no step need ask which it is.
 */
import type { Literal, Name, PtxFunction, Scope, Variable } from '../../ir/ptx/parse-tree.ts';
import { fail } from '../errors.ts';
import { moveToRank } from '../machine/spaces.ts';
import type { Binding, Carrier, Thread } from '../machine/thread.ts';
import { type Registers, type ScalarType, type Slot, wordsFor } from '../numbers/types.ts';
import type { Program } from './program.ts';
import { alignmentOf, sizeOf, typeOf, wordsOfLiteral } from './variables.ts';

export interface Register {
  readonly slot: Slot;
  readonly bits: number;
}

/** Looks for something in a scope and then in those around it. */
export function search<T>(innermost: Scope, find: (scope: Scope) => T | undefined): T | undefined {
  for (let scope: Scope | undefined = innermost; scope; scope = scope.parent) {
    const found = find(scope);
    if (found !== undefined) return found;
  }
  return undefined;
}

function findVariable(innermost: Scope, name: string): Variable | undefined {
  let digits = name.length;
  while (name[digits - 1] >= '0' && name[digits - 1] <= '9') digits--;
  return search(innermost, ({ variables }) => {
    const numbered = digits < name.length ? variables.get(`${name.slice(0, digits)}<>`) : undefined;
    return (
      variables.get(name) ?? (Number(name.slice(digits)) < (numbered?.count ?? 0) ? numbered : undefined)
    );
  });
}

export function remember<Key, Value>(map: Map<Key, Value>, key: Key, create: () => Value): Value {
  let value = map.get(key);
  if (value === undefined) {
    value = create();
    map.set(key, value);
  }
  return value;
}

function mapIn<Key, Value>(maps: Map<Key, Map<string, Value>>, key: Key): Map<string, Value> {
  return remember(maps, key, () => new Map());
}

export class FrameLayout {
  readonly bindings: Binding[] = [];
  private readonly words: number[] = [];
  private readonly registers = new Map<Variable, Map<string, Register>>();
  private readonly found = new Map<Scope, Map<string, Variable | undefined>>();
  private readonly addresses = new Map<Variable, Slot>();
  private readonly constants = new Map<string | number, Slot>();
  private readonly onStack: ReadonlySet<Variable>;

  constructor(
    readonly program: Program,
    fn: PtxFunction,
  ) {
    const own = [...fn.variables, ...fn.results, ...(fn.isKernel ? [] : fn.parameters)];
    this.onStack = new Set(own.filter(({ space }) => space === 'local' || space === 'param'));
  }

  initialRegisters(): Registers {
    return Int32Array.from(this.words);
  }

  /** New words that start as garbage. */
  temporary(bits: number): Slot {
    const slot = this.words.length;
    for (let left = wordsFor(bits); left > 0; left--) {
      this.words.push(this.program.random.word() & (bits === 1 ? 1 : -1));
    }
    return slot;
  }

  variableNamed(scope: Scope, name: string): Variable | undefined {
    return remember(mapIn(this.found, scope), name, () => findVariable(scope, name));
  }

  literal(literal: Literal, type: ScalarType): Slot {
    if (literal.kind === 'integer' && type.bits <= 32 && type.kind !== 'f' && type.kind !== 'p') {
      const word = Number(BigInt.asIntN(32, literal.value));
      return remember(this.constants, word, () => this.words.push(word) - 1);
    }
    const words = wordsOfLiteral(literal, type).subarray(0, wordsFor(type.bits));
    return remember(this.constants, words.join(), () => this.words.push(...words) - words.length);
  }

  integer(value: number, type: ScalarType): Slot {
    return this.literal({ kind: 'integer', value: BigInt(value) }, type);
  }

  private bind(compute: Binding['compute']): Slot {
    const slot = this.temporary(64);
    this.bindings.push({ slot, compute });
    return slot;
  }

  special({ name, component }: Name, read: (thread: Thread) => number): Slot {
    return remember(this.constants, `${name}.${component}`, () => this.bind(read));
  }

  /** A register gets its words when it is first used, so declaring a million costs nothing. */
  register(variable: Variable, name: string, lane = 0): Register {
    return remember(mapIn(this.registers, variable), lane === 0 ? name : `${name}.${lane}`, () => {
      const { bits } = typeOf(variable);
      return { slot: this.temporary(bits), bits };
    });
  }

  /** Whether each call has its own copy in local memory, as it has of all parameters but a kernel's. */
  isOnStack(variable: Variable): boolean {
    return this.onStack.has(variable);
  }

  /** The slot that holds a variable's address in its own state space. */
  addressOf(variable: Variable): Slot {
    return remember(this.addresses, variable, () => this.bind(this.locator(variable)));
  }

  private locator(variable: Variable): Binding['compute'] {
    const { program } = this;
    if (this.isOnStack(variable)) {
      const [size, alignment] = [sizeOf(variable), alignmentOf(variable)];
      return ({ local }) => local.allocate(variable.name, size, alignment, program.hasExactAlignment);
    }
    const address = program.addressOf(variable);
    return variable.space === 'shared' ? ({ block }) => moveToRank(address, block.rank) : () => address;
  }

  carrier(variable: Variable, name = variable.name): Carrier {
    const size = sizeOf(variable);
    if (this.isOnStack(variable)) return { slot: this.addressOf(variable), size, isInMemory: true };
    if (variable.space !== 'reg') fail('invalid', `${name} cannot be passed to or from a function`);
    if (variable.dimensions.length > 0 || variable.lanes > 1)
      fail('unmodelled', `passing the vector ${name} is not modelled`);
    return { slot: this.register(variable, name).slot, size, isInMemory: false };
  }
}
