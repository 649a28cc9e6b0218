/** Intrinsics that LLVM has replaced by instructions. The reader upgrades those that were only renamed. */
import type { Builder } from '../../ir/builder.ts';
import { Flag, Op } from '../../ir/operations.ts';
import { blockReduction } from '../../ir/ptx/table/barriers.ts';
import { argumentType, type Family, family, resultType } from '../../ir/ptx/table/family.ts';
import { C_TYPE, holeFor } from '../../ir/ptx/table/vocabulary.ts';
import { I32, I64, pointerType, Space, type Type } from '../../ir/types.ts';
import { isScalar, scalar, type Value } from '../../ir/values.ts';
import { ANY_POINTER, type Expansion, expansion, relaxedAtomic } from './expansions.ts';

/** An alignment promises its lowest set bit. 0 stands for the type's own, and a variable one for 1. */
function loadInvariant(build: Builder, [pointer, alignment]: readonly Value[], type: Type): Value {
  const stated = isScalar(alignment) ? Number(alignment.content) : 1;
  const address = build.cast(Op.AddrSpaceCast, pointer, pointerType(Space.Global));
  const lowestBit = (stated & -stated) >>> 0;
  return build.load(type, address, lowestBit || build.layout.alignmentOf(type), Flag.Invariant);
}

function invariantLoads(kind: string, types: string): Family<Expansion> {
  return family(`ldg.global.${kind}`, [resultType(types), argumentType(0, '{p1|p0}')], (type, pointer) =>
    expansion(`${pointer} i32 -> ${type}`, loadInvariant),
  );
}

function cast(op: Op.BitCast | Op.AddrSpaceCast, from: string, to: string): Expansion {
  return expansion(`${from} -> ${to}`, (build, [operand], type) => build.cast(op, operand, type));
}

export function retired(): Family<Expansion>[] {
  const spaces = '{global|shared|constant|local|param}';
  return [
    invariantLoads('i', '[v2|v4|v8|v16]i{8|16|32|64}'),
    invariantLoads('f', '[v2|v4|v8]{f16|bf16|f32|f64}'),
    invariantLoads('p', ANY_POINTER),
    family(`ptr.gen.to.${spaces}`, [resultType(ANY_POINTER)], (_, to) => cast(Op.AddrSpaceCast, 'p0', to)),
    family(`ptr.${spaces}.to.gen`, [argumentType(0, ANY_POINTER)], (_, from) =>
      cast(Op.AddrSpaceCast, from, 'p0'),
    ),
    family('bitcast.{f2i|i2f|d2ll|ll2d}', (direction) => {
      const [from, to] = direction.split('2').map((letters) => holeFor(C_TYPE[letters]));
      return cast(Op.BitCast, from, to);
    }),
    family('{clz|popc}.ll', (name) => {
      const op = name === 'clz' ? Op.LeadingZeros : Op.PopCount;
      return expansion('i64 -> i32', (build, [operand]) => build.resize(build.unary(op, operand), I32));
    }),
    family('rotate[.right].b64', (right) => {
      const op = right ? Op.FunnelRight : Op.FunnelLeft;
      return expansion('i64 i32 -> i64', (build, [bits, amount]) =>
        build.value(op, I64, [bits, bits, build.resize(amount, I64)], undefined),
      );
    }),
    family('atomic.load.{inc|dec}.32', [argumentType(0, '{p0|p1|p3}')], (name, pointer) =>
      relaxedAtomic(name, 'device', 'i32', pointer),
    ),
    family('barrier0.{popc|and|or}', (operation) =>
      expansion('i32 -> i32', (build, [vote]) => {
        const { row } = blockReduction(operation, '.aligned', 'all');
        const [outcome] = build.machine(row, [scalar(I32, 0), build.icmp('ne', vote, 0)]);
        return build.resize(outcome, I32);
      }),
    ),
  ];
}
