/** Warp-wide matrix products on fragments of an opaque layout, and the loads and stores of those. */
import { needs, type Requirement } from '../target.ts';
import { argumentType, type Family, family, sincePtx } from './family.ts';
import { accumulatorFor, fragment, type Matrix, registerCount, resultFragment } from './fragments.ts';
import { collective, collectiveRead, collectiveWrite, type Member } from './member.ts';
import { AMPERE, allOf, spaceOf } from './vocabulary.ts';

const SUB_BYTE = needs(75, 63);
const K16 = '{m16n16k16|m32n8k16|m8n32k16}';
const LAYOUT = '{row|col}';

function before(ptx: number): Requirement {
  return { sm: 0, ptx: 0, removed: { sm: 0, ptx } };
}

function k16Needs(shape: string, type: string): Requirement {
  if (type === 'bf16') return AMPERE;
  return type[0] === 'f' ? needs(70, shape === 'm16n16k16' ? 60 : 61) : needs(72, 63);
}

function requirementOf(shape: string, type: string, aligned: string): Requirement {
  const k = Number(shape.split('k')[1]);
  const base = k === 16 ? k16Needs(shape, type) : k > 16 ? SUB_BYTE : AMPERE;
  return allOf(base, aligned ? needs(70, 63) : before(63));
}

/** A and B of f16 take eight registers in every shape. */
function sizeOf(shape: string, matrix: Matrix, type: string): number {
  return type === 'f16' && matrix < 'c' ? 8 : registerCount(shape, matrix, type);
}

/** The loads of the matrices of these shapes and types, or for D its stores. */
function accesses(shapes: string, matrices: string, layouts: string, types: string): Family<Member> {
  return family(
    `wmma.${shapes}.${matrices}.${layouts}[.stride].${types}`,
    [argumentType(0, '{p0|p1|p3}'), sincePtx(63, '.aligned')],
    (shape, access, layout, stride, type, pointer, aligned) => {
      const matrix = access.slice(-1) as Matrix;
      const count = sizeOf(shape, matrix, type);
      const mnemonic = `wmma.${access}.sync${aligned}.${layout}.${shape}${spaceOf(pointer)}.${type}`;
      const last = stride && ', <i32?>';
      const requirement = requirementOf(shape, type, aligned);
      return matrix === 'd'
        ? collectiveWrite(`${mnemonic} <@${pointer}>, ${fragment(type, count)}${last}`, requirement)
        : collectiveRead(`${mnemonic} ${resultFragment(type, count)}, <@${pointer}>${last}`, requirement);
    },
  );
}

function operands(shape: string, d: string, type: string, c: string): string {
  return [
    resultFragment(d, sizeOf(shape, 'd', d)),
    fragment(type, sizeOf(shape, 'a', type)),
    fragment(type, sizeOf(shape, 'b', type)),
    fragment(c, sizeOf(shape, 'c', c)),
  ].join(', ');
}

/** A product of any type but f16. `head` runs up to the types, and `tail` follows them. */
function product(head: string, shape: string, type: string, tail = '', requirement = SUB_BYTE): Member {
  const sum = accumulatorFor(type);
  const syntax = `wmma.mma${head}.${sum}.${type}.${type}.${sum}${tail} ${operands(shape, sum, type, sum)}`;
  return collective(syntax, requirement);
}

export function wmma(): Family<Member>[] {
  const [inputs, sums] = ['{load.a|load.b}', '{load.c|store.d}'];
  return [
    accesses(K16, inputs, LAYOUT, '{f16|bf16|s8|u8}'),
    accesses(K16, sums, LAYOUT, '{f16|f32|s32}'),
    accesses('{m16n16k8}', inputs, LAYOUT, '{tf32}'),
    accesses('{m16n16k8}', sums, LAYOUT, '{f32}'),
    accesses('{m8n8k4}', '{load.a|load.b|load.c|store.d}', LAYOUT, '{f64}'),
    accesses('{m8n8k32}', '{load.a}', '{row}', '{s4|u4}'),
    accesses('{m8n8k32}', '{load.b}', '{col}', '{s4|u4}'),
    accesses('{m8n8k128}', '{load.a}', '{row}', '{b1}'),
    accesses('{m8n8k128}', '{load.b}', '{col}', '{b1}'),
    accesses('{m8n8k32|m8n8k128}', sums, LAYOUT, '{s32}'),

    family(
      `wmma.${K16}.mma.${LAYOUT}.${LAYOUT}.{f16|f32}.{f16|f32}[.satfinite]`,
      [sincePtx(63, '.aligned')],
      (shape, a, b, d, c, finite, aligned) =>
        collective(
          `wmma.mma.sync${aligned}.${a}.${b}.${shape}.${d}.${c}${finite} ${operands(shape, d, 'f16', c)}`,
          allOf(requirementOf(shape, 'f16', aligned), finite && before(65)),
        ),
    ),
    family(`wmma.${K16}.mma.${LAYOUT}.${LAYOUT}.{s8|u8}[.satfinite]`, (shape, a, b, type, finite) =>
      product(`.sync.aligned.${a}.${b}.${shape}`, shape, type, finite, needs(72, 63)),
    ),
    family(`wmma.${K16}.mma.${LAYOUT}.${LAYOUT}.bf16`, (shape, a, b) =>
      product(`.sync.aligned.${a}.${b}.${shape}`, shape, 'bf16', '', AMPERE),
    ),
    family(`wmma.m16n16k8.mma.${LAYOUT}.${LAYOUT}.tf32`, (a, b) =>
      product(`.sync.aligned.${a}.${b}.m16n16k8`, 'm16n16k8', 'tf32', '', AMPERE),
    ),
    family(`wmma.m8n8k4.mma.${LAYOUT}.${LAYOUT}[.rn|.rz|.rm|.rp].f64`, (a, b, rounding) =>
      product(`.sync.aligned.${a}.${b}.m8n8k4${rounding}`, 'm8n8k4', 'f64', '', AMPERE),
    ),
    family('wmma.m8n8k32.mma.row.col.{s4|u4}[.satfinite]', (type, finite) =>
      product('.sync.aligned.row.col.m8n8k32', 'm8n8k32', type, finite),
    ),
    family('wmma.m8n8k128.mma.{xor|and}.popc.row.col.b1', (operation) => {
      const requirement = operation === 'and' ? needs(80, 71) : SUB_BYTE;
      return product(`.${operation}.popc.sync.aligned.row.col.m8n8k128`, 'm8n8k128', 'b1', '', requirement);
    }),
  ];
}
