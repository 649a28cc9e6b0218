/** The NVVM intrinsics that are ordinary operations, which the optimiser knows better than any row. */
import { fromBits, toBits } from '../../ir/bit-patterns.ts';
import type { Builder } from '../../ir/builder.ts';
import { type AtomicOperation, Op, type Scope } from '../../ir/operations.ts';
import { argumentType, type Family, family, resultType } from '../../ir/ptx/table/family.ts';
import { type Prototype, parseSignature } from '../../ir/ptx/table/member.ts';
import { C_TYPE, holeFor } from '../../ir/ptx/table/vocabulary.ts';
import { F64, I32, I64, type Type } from '../../ir/types.ts';
import type { Value } from '../../ir/values.ts';
import type { Replacement } from '../rewrite.ts';

export interface Expansion extends Prototype {
  expand(build: Builder, operands: readonly Value[], type: Type): Replacement;
}

export function expansion(signature: string, expand: Expansion['expand']): Expansion {
  return { ...parseSignature(signature), expand };
}

export const ANY_POINTER = '{p0|p1|p3|p4|p5|p7|p101}';
const RENAMED: Readonly<Record<string, AtomicOperation>> = {
  exch: 'xchg',
  inc: 'uinc_wrap',
  dec: 'udec_wrap',
};

/** NVVM's atomics order nothing, like CUDA's `atomicAdd` and its kin. */
export function relaxedAtomic(name: string, scope: Scope, integer: string, pointer: string): Expansion {
  const signature = `${pointer} ${integer}*${name === 'cas' ? 2 : 1} -> ${integer}`;
  return expansion(signature, (build, operands, type) => {
    const access = { alignment: type.bits / 8, narrowBits: 0, ordering: 'relaxed', scope } as const;
    if (name === 'cas') return build.value(Op.CmpXchg, type, operands, access);
    return build.value(Op.AtomicRmw, type, operands, { ...access, operation: RENAMED[name] ?? name });
  });
}

/** A `byval` parameter has an address in both spaces. Any other pointer keeps its bits. */
function wrapAddress(build: Builder, [pointer]: readonly Value[], type: Type): Value {
  const { blocks, symbol } = build.fn;
  const position = blocks[0].parameters.findIndex(({ id }) => id === pointer.id);
  if (symbol.signature.parameters[position]?.byValue) return build.cast(Op.AddrSpaceCast, pointer, type);
  return fromBits(build, toBits(build, pointer), type);
}

export function expansions(): Family<Expansion>[] {
  return [
    family('mulhi.{s|us|i|ui|ll|ull}', (letters) => {
      const type = holeFor(C_TYPE[letters]);
      const op = letters[0] === 'u' ? Op.UMulHigh : Op.SMulHigh;
      return expansion(`${type}*2 -> ${type}`, (build, [left, right]) => build.binary(op, left, right));
    }),
    family('sqrt.f', () => expansion('f32 -> f32', (build, [operand]) => build.unary(Op.Sqrt, operand))),
    family('d2i.{lo|hi}', (half) =>
      expansion('f64 -> i32', (build, [double]) => {
        const bits = toBits(build, double);
        return build.resize(half === 'hi' ? build.lshr(bits, 32) : bits, I32);
      }),
    ),
    family('lohi.i2d', () =>
      expansion('i32*2 -> f64', (build, [low, high]) =>
        fromBits(build, build.or(build.resize(low, I64), build.shl(build.resize(high, I64), 32)), F64),
      ),
    ),
    family(
      'atomic.{add|exch|cas|min|max|and|or|xor|inc|dec}.gen.i.{cta|sys}',
      [resultType('{i32|i64}'), argumentType(0, '{p0|p1|p3|p7}')],
      (name, level, integer, pointer) =>
        relaxedAtomic(name, level === 'cta' ? 'block' : 'system', integer, pointer),
    ),
    family('move.{i16|i32|i64|float|double}', (name) => {
      const type = name[0] === 'i' ? name : C_TYPE[name[0]];
      return expansion(`${type} -> ${type}`, (_, [operand]) => operand);
    }),
    family('move.ptr', [resultType(ANY_POINTER)], (type) =>
      expansion(`${type} -> ${type}`, (_, [pointer]) => pointer),
    ),
    family('texsurf.handle.internal', [argumentType(0, '{p1}')], (pointer) =>
      expansion(`${pointer} -> i64`, (build, [variable]) => build.cast(Op.PtrToInt, variable, I64)),
    ),
    family('internal.addrspace.wrap', [resultType('{p101}')], (type) =>
      expansion(`p0 -> ${type}`, wrapAddress),
    ),
    // These carry a message for NVIDIA's front end, and do nothing at run time.
    family('compiler.{warn|error}', [argumentType(0, ANY_POINTER)], (_, pointer) =>
      expansion(pointer, () => []),
    ),
  ];
}
