/** A module loaded into memory. Its functions are decoded when they are first called. */
import type { PtxFunction, PtxModule, Reference, Variable } from '../../ir/ptx/parse-tree.ts';
import { atLine, fail } from '../errors.ts';
import type { Random } from '../machine/random.ts';
import { type Budget, Segment } from '../machine/segment.ts';
import {
  AddressMap,
  CONST_EXTENT,
  FUNCTIONS_BASE,
  hexadecimal,
  LOCAL_EXTENT,
  PARAM_EXTENT,
  type StateSpace,
  sharedExtent,
} from '../machine/spaces.ts';
import type { Routine } from '../machine/thread.ts';
import { remember } from './frame.ts';
import { decodeRoutine } from './routine.ts';
import { alignmentOf, initialize, sizeOf } from './variables.ts';

const FUNCTION_SPACING = 16;
const DYNAMIC_SHARED_ALIGNMENT = 1024;

export class Program {
  readonly addresses: AddressMap;
  readonly global: Segment;
  readonly constants: Segment;
  /** The kernel's parameters. Those of other functions are in local memory. */
  readonly parameters: Segment;
  /** Each block starts with a copy of `shared`, and each thread with one of `local`. */
  readonly shared: Segment;
  readonly local: Segment;
  /** Global memory as it was when the kernel started, which is all that `ld.global.nc` may rely on. */
  initialGlobal: Segment;
  private readonly variables = new Map<Variable, number>();
  private readonly functions: readonly PtxFunction[];
  private readonly routines = new Map<PtxFunction, Routine>();

  constructor(
    readonly module: PtxModule,
    readonly budget: Budget,
    readonly random: Random,
    readonly hasExactAlignment: boolean,
  ) {
    this.addresses = new AddressMap(module.addressBits);
    this.global = new Segment(this.addresses.globalExtent, budget);
    this.constants = new Segment(CONST_EXTENT, budget);
    this.parameters = new Segment(PARAM_EXTENT, budget);
    this.shared = new Segment(sharedExtent(0), budget);
    this.local = new Segment(LOCAL_EXTENT, budget);
    this.initialGlobal = this.global;
    this.functions = [...new Set(module.functions.values())];
  }

  /** Allocates and initialises every variable that outlives a call. */
  load(dynamicSharedBytes: number): void {
    const inBodies = this.functions.flatMap(({ variables }) =>
      variables.filter(({ space }) => space !== 'local'),
    );
    const variables = [...this.module.scope.variables.values(), ...inBodies];
    const dynamic = this.shared.allocate(
      'dynamic shared memory',
      dynamicSharedBytes,
      DYNAMIC_SHARED_ALIGNMENT,
    );
    for (const variable of variables) {
      const segment = this.segmentOf(variable.space);
      if (segment && !variable.isExtern) atLine(variable.line, () => this.allocate(variable, segment));
      else if (segment === this.shared) this.variables.set(variable, dynamic);
    }
    for (const [variable, address] of this.variables) {
      if (variable.space !== 'global' && variable.space !== 'const') continue;
      const segment = variable.space === 'global' ? this.global : this.constants;
      const bytes = segment.slice(address, sizeOf(variable));
      atLine(variable.line, () => initialize(variable, bytes, (reference) => this.resolve(reference)));
    }
    this.initialGlobal = this.global.copy();
  }

  private segmentOf(space: string): Segment | undefined {
    return [this.global, this.constants, this.shared, this.local].find(
      ({ extent }) => extent.space === space,
    );
  }

  allocate(variable: Variable, segment: Segment): number {
    const address = segment.allocate(
      variable.name,
      sizeOf(variable),
      alignmentOf(variable),
      this.hasExactAlignment,
    );
    this.variables.set(variable, address);
    return address;
  }

  /** The address in its own state space. That of a shared variable is the one in a cluster's first block. */
  addressOf(variable: Variable): number {
    return (
      this.variables.get(variable) ?? fail('unmodelled', `${variable.name} is not defined in this module`)
    );
  }

  addressOfFunction(name: string): number {
    const fn = this.module.functions.get(name) ?? fail('invalid', `${name} is not declared`);
    return FUNCTIONS_BASE + FUNCTION_SPACING * this.functions.indexOf(fn);
  }

  functionAt(address: number): PtxFunction {
    const fn = this.functions[(address - FUNCTIONS_BASE) / FUNCTION_SPACING];
    return fn ?? fail('memory', `call to ${hexadecimal(address)}, which is not a function`);
  }

  private resolve({ name, isGeneric }: Reference): number {
    const variable = this.module.scope.variables.get(name);
    if (!variable) return this.addressOfFunction(name);
    return this.addressOf(variable) + (isGeneric ? this.addresses.windowOf(variable.space as StateSpace) : 0);
  }

  routineOf(fn: PtxFunction): Routine {
    return remember(this.routines, fn, () => atLine(fn.line, () => decodeRoutine(this, fn)));
  }
}
