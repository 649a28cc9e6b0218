/**
 * One instruction as its definition sees it. A definition takes the modifiers and operands that it
 * understands. If any is left over, the instruction is not modelled: nothing is silently ignored.
 */
import type { Instruction, Name, Operand, Variable } from '../../ir/ptx/parse-tree.ts';
import { fail } from '../errors.ts';
import type { Step } from '../machine/thread.ts';
import { type FloatType, isFloat } from '../numbers/lanes.ts';
import { readNumber, type ScalarType, type Slot, typeNamed, writeNumber } from '../numbers/types.ts';
import type { FrameLayout, Register } from './frame.ts';
import { clockRegister, constantRegister, isUnmodelledRegister } from './special-registers.ts';
import { elementSize } from './variables.ts';

export type Definition = (decoder: Decoder) => Step;
export type Definitions = Readonly<Record<string, Definition>>;

/** Only loads, stores and conversions take a register that is wider than their type. */
export type Fit = 'exact' | 'wider';

const COMPONENTS = ['x', 'y', 'z', 'w', 'r', 'g', 'b', 'a'];

export class Decoder {
  /** Steps that compute operands, to be run before the instruction's own. */
  readonly preludes: Step[] = [];
  private readonly modifiers: string[];
  private taken = 0;

  constructor(
    readonly frame: FrameLayout,
    readonly instruction: Instruction,
  ) {
    this.modifiers = [...instruction.modifiers];
  }

  get name(): string {
    return [this.instruction.mnemonic, ...this.instruction.modifiers].join('.');
  }

  unmodelled(): never {
    return fail('unmodelled', `the simulator does not model ${this.name}`);
  }

  invalid(reason: string): never {
    return fail('invalid', `${this.name} ${reason}`);
  }

  finish(): void {
    if (this.modifiers.length > 0) this.unmodelled();
    if (this.remaining > 0)
      fail('unmodelled', `${this.name} is not modelled with ${this.taken + this.remaining} operands`);
  }

  /** Takes the first modifier that passes a test. */
  take(test: (modifier: string) => boolean): string | undefined {
    const index = this.modifiers.findIndex(test);
    return index < 0 ? undefined : this.modifiers.splice(index, 1)[0];
  }

  has(modifier: string): boolean {
    return this.choose(modifier) !== undefined;
  }

  choose<T extends string>(...choices: readonly T[]): T | undefined {
    return this.take((modifier) => choices.includes(modifier as T)) as T | undefined;
  }

  /** Takes the modifier that is a key of the table, and returns its entry. */
  lookUp<T>(table: Readonly<Record<string, T>>): T | undefined {
    const key = this.take((modifier) => Object.hasOwn(table, modifier));
    return key === undefined ? undefined : table[key];
  }

  ignore(pattern: RegExp): void {
    while (this.take((modifier) => pattern.test(modifier)));
  }

  /** Takes the next type, whose name must match. */
  type(allowed: RegExp): ScalarType {
    const name = this.take((modifier) => typeNamed(modifier) !== undefined) ?? '';
    return (allowed.test(name) && typeNamed(name)) || this.unmodelled();
  }

  floatType(allowed: RegExp): FloatType {
    const type = this.type(allowed);
    return isFloat(type) ? type : this.unmodelled();
  }

  /** The N of `.vN`, or 1. */
  vectorLength(): number {
    return Number(this.choose('v2', 'v4', 'v8')?.slice(1) ?? 1);
  }

  /** How many operands have not been taken. */
  get remaining(): number {
    return this.instruction.operands.length - this.taken;
  }

  peek(): Operand | undefined {
    return this.instruction.operands[this.taken];
  }

  operand(): Operand {
    return this.instruction.operands[this.taken++] ?? this.invalid('needs more operands');
  }

  variableOf(operand: Operand): Variable | undefined {
    return operand.kind === 'name'
      ? this.frame.variableNamed(this.instruction.scope, operand.name)
      : undefined;
  }

  /** The register that an operand names, if it names one. */
  registerOf(operand: Operand): Register | undefined {
    const variable = this.variableOf(operand);
    if (operand.kind !== 'name' || variable?.space !== 'reg') return undefined;
    const { name, component } = operand;
    const lane = component === undefined ? 0 : COMPONENTS.indexOf(component) % 4;
    const isVector = variable.lanes > 1;
    if (lane < 0 || lane >= variable.lanes || isVector !== (component !== undefined)) {
      this.invalid(`cannot take ${name}${component ? `.${component}` : ', which is a vector'}`);
    }
    return this.frame.register(variable, name, lane);
  }

  private checkFit({ name }: Name, { bits }: Register, type: ScalarType, fit: Fit): void {
    if (bits === type.bits || (fit === 'wider' && bits > type.bits)) return;
    this.invalid(`needs a register of ${type.bits} bits, but ${name} has ${bits}`);
  }

  /** Takes an operand that is written. */
  target(type: ScalarType, operand = this.operand()): Slot {
    return this.targetRegister(type, 'exact', operand).slot;
  }

  targetRegister(type: ScalarType, fit: Fit, operand = this.operand()): Register {
    if (operand.kind !== 'name' || operand.isNegated || operand.offset)
      this.invalid('must write to a register');
    if (operand.name === '_') return { slot: this.frame.temporary(type.bits), bits: type.bits };
    const register =
      this.registerOf(operand) ?? this.invalid(`writes ${operand.name}, which is not a register`);
    this.checkFit(operand, register, type, fit);
    return register;
  }

  /** Takes `d` or `d|p`. Without `p`, the second slot is one that nothing reads. */
  targetPair(type: ScalarType, secondType: ScalarType): [Slot, Slot] {
    const operand = this.operand();
    if (operand.kind !== 'pair') return [this.target(type, operand), this.frame.temporary(secondType.bits)];
    return [this.target(type, operand.items[0]), this.target(secondType, operand.items[1])];
  }

  /** Takes an operand that is read. */
  source(type: ScalarType, operand = this.operand(), fit: Fit = 'exact'): Slot {
    if (operand.kind === 'integer' || operand.kind === 'float') return this.frame.literal(operand, type);
    if (operand.kind !== 'name') this.invalid('needs a single value here');
    const register = this.registerOf(operand);
    if (register) this.checkFit(operand, register, type, fit);
    else if (type.bits > 64) this.invalid(`cannot take ${operand.name}`);
    const slot = register?.slot ?? this.symbol(operand);
    if (operand.isNegated || (!register && type.kind === 'p')) return this.truthOf(slot, operand.isNegated);
    const offset = this.offsetOf(operand);
    if (offset === 0) return slot;
    return this.computed((registers, _, sum) => {
      writeNumber(registers, sum, 64, readNumber(registers, slot, type.bits) + offset);
    });
  }

  private truthOf(slot: Slot, isNegated: boolean): Slot {
    return this.computed((registers, _, truth) => {
      registers[truth] = Number((registers[slot] === 0) === isNegated);
    });
  }

  private computed(compute: (...given: [...Parameters<Step>, result: Slot]) => void): Slot {
    const result = this.frame.temporary(64);
    this.preludes.push((registers, thread) => compute(registers, thread, result));
    return result;
  }

  /** The bytes that `name+4` or `name[1]` adds. */
  offsetOf(operand: Name): number {
    const variable = operand.element ? this.variableOf(operand) : undefined;
    return Number(operand.offset) + (variable ? Number(operand.element) * elementSize(variable) : 0);
  }

  /** The 64-bit slot of a name that is no register: an address, or a special register. */
  symbol(operand: Name): Slot {
    const { frame } = this;
    const { name, component } = operand;
    const variable = this.variableOf(operand);
    if (variable) return frame.addressOf(variable);
    const clock = clockRegister(name);
    if (clock)
      return this.computed((registers, thread, time) => writeNumber(registers, time, 64, clock(thread)));
    if (isUnmodelledRegister(name)) fail('unmodelled', `the simulator does not model ${name}`);
    const special = constantRegister(name, component);
    if (special) return frame.special(operand, special);
    const address = frame.program.addressOfFunction(name);
    return frame.special(operand, () => address);
  }

  /** Takes the elements of `{a, b}` or of a vector register. One element needs no braces. */
  elements(count: number): readonly Operand[] {
    const operand = this.operand();
    if (operand.kind === 'name' && count > 1 && this.variableOf(operand)?.lanes === count) {
      return COMPONENTS.slice(0, count).map((component) => ({ ...operand, component }));
    }
    const items = operand.kind === 'braces' ? operand.items : [operand];
    return items.length === count
      ? items
      : this.invalid(`needs a vector of ${count}, not of ${items.length}`);
  }

  sources(type: ScalarType, count: number, fit: Fit = 'exact'): Slot[] {
    return this.elements(count).map((element) => this.source(type, element, fit));
  }

  targets(type: ScalarType, count: number): Slot[] {
    return this.elements(count).map((element) => this.target(type, element));
  }

  /** Takes an operand that must be a literal. */
  immediate(): number {
    const operand = this.operand();
    return operand.kind === 'integer' ? Number(operand.value) : this.invalid('needs an integer literal');
  }
}

export function sequence(first: Step, second: Step): Step {
  return (registers, thread) => {
    first(registers, thread);
    second(registers, thread);
  };
}
