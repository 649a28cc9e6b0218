/** Atomic accesses and fences. PTX ISA, "Memory Consistency Model" and the entries for atom and fence. */
import type { Synchronization } from '../../instruction.ts';
import type { AtomicOperation, Scope } from '../../operations.ts';
import { BF16, BF16X2, F16, F16X2, F32, F64, Space, Trait, type Type } from '../../types.ts';
import { type Bounds, Effect, holeOfType, type Opcode, opcode, uniqueOpcode } from '../opcode.ts';
import { ANY_TARGET, CLUSTERS, needs, offers, type Requirement, type Target } from '../target.ts';
import { allOf } from './vocabulary.ts';

/** From here on an access can carry its ordering, and `fence` replaces `membar`. */
export const MEMORY_MODEL = needs(70, 60);
const SCOPED_ATOM = needs(60, 50);
const ONE_WAY_FENCES = needs(90, 86);
const VECTOR_ATOM = needs(90, 81);

/** No other access is moved across an atomic one, and none is merged or dropped. */
const ORDERED = Effect.Reads | Effect.Writes | Effect.Volatile;

/** The spaces that have atomic instructions, and how those name them. */
export const ATOMIC_SPACES: Readonly<Partial<Record<Space, string>>> = {
  [Space.Generic]: '',
  [Space.Global]: '.global',
  [Space.Shared]: '.shared',
  [Space.SharedCluster]: '.shared::cluster',
};

/** Where and how an access is made. Its ordering is never `seq_cst`, which no access can carry. */
export interface AtomicSite extends Synchronization {
  readonly space: Space;
  readonly target: Target;
}

/** The end of an `atom`, such as `add.u32`, with the holes of its result and of its operands. */
export interface AtomForm {
  readonly name: string;
  readonly result: string;
  readonly operands: string;
  readonly requirement: Requirement;
}

function scopeName(scope: Scope, target: Target): string {
  if (scope === 'system') return 'sys';
  if (scope === 'device') return 'gpu';
  // Without clusters, each block is a cluster of its own.
  return scope === 'cluster' && offers(target, CLUSTERS) ? 'cluster' : 'cta';
}

function row({ space }: AtomicSite, syntax: string, needed: Requirement, range?: Bounds): Opcode {
  const requirement = space === Space.SharedCluster ? allOf(needed, CLUSTERS) : needed;
  return opcode(syntax, { effects: ORDERED, requirement, range });
}

/** The qualifiers of an access. `older` stands for its ordering and scope before the memory model. */
function qualifiers({ ordering, scope, space, target }: AtomicSite, older: string): string {
  const semantics = offers(target, MEMORY_MODEL) ? `.${ordering}.${scopeName(scope, target)}` : older;
  return semantics + ATOMIC_SPACES[space];
}

function needsForWidth(bits: number, scope: Scope, firstWideSm: number): Requirement {
  return bits > 64 ? needs(firstWideSm, scope === 'system' ? 84 : 83) : ANY_TARGET;
}

/** A byte is loaded into a 16-bit register, with zeros above it. */
export function atomicLoadRow(site: AtomicSite, bits: number): Opcode {
  const result = bits === 8 ? 'u8 <=i16>' : `b${bits} <=i${bits}>`;
  const syntax = `ld${qualifiers(site, '.volatile')}.${result}, <@p${site.space}>`;
  return row(site, syntax, needsForWidth(bits, site.scope, 70), bits === 8 ? [0, 255] : undefined);
}

function bitsHole(bits: number): string {
  return bits > 64 ? '<i128>' : `<i${Math.max(bits, 16)}?>`;
}

export function atomicStoreRow(site: AtomicSite, bits: number): Opcode {
  const syntax = `st${qualifiers(site, '.volatile')}.b${bits} <@p${site.space}>, ${bitsHole(bits)}`;
  return row(site, syntax, needsForWidth(bits, site.scope, 70));
}

export function atomRow(site: AtomicSite, { name, result, operands, requirement }: AtomForm): Opcode {
  const scope = offers(site.target, SCOPED_ATOM) ? `.${scopeName(site.scope, site.target)}` : '';
  return row(
    site,
    `atom${qualifiers(site, scope)}.${name} ${result}, <@p${site.space}>, ${operands}`,
    requirement,
  );
}

function integerForm(name: string, bits: number, requirement: Requirement, count = 1): AtomForm {
  const operands = new Array(count).fill(bitsHole(bits)).join(', ');
  return { name: name + bits, result: `<=i${bits}>`, operands, requirement };
}

export function compareExchangeForm(bits: number, scope: Scope): AtomForm {
  return integerForm('cas.b', bits, needsForWidth(bits, scope, 90), 2);
}

/** The integer operations of `atom`, each with the first sm that has it on 64 bits, if any does. */
// biome-ignore format: a table
const INTEGER_OPERATIONS: Readonly<Partial<Record<AtomicOperation, readonly [string, number?]>>> = {
  add: ['add.u', 20],
  and: ['and.b', 32], or: ['or.b', 32], xor: ['xor.b', 32],
  min: ['min.s', 32], max: ['max.s', 32], umin: ['min.u', 32], umax: ['max.u', 32],
  uinc_wrap: ['inc.u'], udec_wrap: ['dec.u'],
};

function integerUpdateForm(operation: AtomicOperation, bits: number): AtomForm | undefined {
  const [name, firstWideSm] = INTEGER_OPERATIONS[operation] ?? [];
  if (name && bits === 32) return integerForm(name, bits, ANY_TARGET);
  return name && bits === 64 && firstWideSm ? integerForm(name, bits, needs(firstWideSm)) : undefined;
}

/** The floats that fill one register, and what adding them needs. */
const FLOAT_ADDITIONS = new Map([
  [F32, ANY_TARGET],
  [F64, needs(60, 50)],
  [F16X2, needs(60, 62)],
  [F16, needs(70, 63)],
  [BF16, needs(90, 78)],
  [BF16X2, needs(90, 78)],
]);

/** The register that a longer vector is added in, two or four at a time, by its element. */
const VECTOR_REGISTERS = new Map([
  [F32, F32],
  [F16, F16X2],
  [BF16, BF16X2],
]);

function floatAdditionForm(type: Type, space: Space): AtomForm | undefined {
  const isHalf = (type.traits & Trait.Half) !== 0;
  const operation = isHalf ? 'add.noftz' : 'add';
  const requirement = FLOAT_ADDITIONS.get(type);
  if (requirement) {
    const hole = holeOfType(type);
    const operands = isHalf ? `<${hole}>` : `<${hole}?>`;
    return { name: `${operation}.${hole}`, result: `<=${hole}>`, operands, requirement };
  }
  const register = VECTOR_REGISTERS.get(type.element);
  if (!register || space !== Space.Global) return undefined;
  const [hole, count] = [holeOfType(register), type.length / register.length];
  if (count !== 2 && count !== 4) return undefined;
  const [result, operands] = [`{<=${hole}*${count}>}`, `{<${hole}*${count}>}`];
  return { name: `${operation}.v${count}.${hole}`, result, operands, requirement: VECTOR_ATOM };
}

/** The `atom` that does a read-modify-write by itself, if the target has one. */
export function updateForm(site: AtomicSite, operation: AtomicOperation, type: Type): AtomForm | undefined {
  const bits = site.target.layout.bitsOf(type);
  // A loop would need all that a wide exchange does, so the exchange is taken even on too old a target.
  if (operation === 'xchg') {
    return bits < 32 ? undefined : integerForm('exch.b', bits, needsForWidth(bits, site.scope, 90));
  }
  const form =
    operation === 'fadd' ? floatAdditionForm(type, site.space) : integerUpdateForm(operation, bits);
  return form && offers(site.target, form.requirement) ? form : undefined;
}

const MEMBAR_LEVELS: Readonly<Record<string, string>> = { cta: 'cta', gpu: 'gl', sys: 'sys' };

export function fenceRow({ ordering, scope }: Synchronization, target: Target): Opcode {
  // A thread sees its own accesses in order. The row only keeps the compiler from moving them.
  if (scope === 'singlethread') {
    return uniqueOpcode({ name: 'compiler-barrier', leading: '// compiler barrier', effects: ORDERED });
  }
  const level = scopeName(scope, target);
  if (!offers(target, MEMORY_MODEL)) return opcode(`membar.${MEMBAR_LEVELS[level]}`, { effects: ORDERED });
  const isOneWay = (ordering === 'acquire' || ordering === 'release') && offers(target, ONE_WAY_FENCES);
  const semantics = isOneWay ? ordering : ordering === 'seq_cst' ? 'sc' : 'acq_rel';
  const requirement = isOneWay ? ONE_WAY_FENCES : level === 'cluster' ? CLUSTERS : MEMORY_MODEL;
  return opcode(`fence.${semantics}.${level}`, { effects: ORDERED, requirement });
}

export function isLocalRow(): Opcode {
  return opcode('isspacep.local <=i1>, <p0>');
}
