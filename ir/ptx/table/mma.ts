/** Warp-wide matrix products on fragments of a known layout, dense and sparse. */
import { needs, type Requirement } from '../target.ts';
import { type Family, family } from './family.ts';
import { accumulatorFor, elementBits, fragment, registerCount, resultFragment } from './fragments.ts';
import { collective, type Member, synchronizing } from './member.ts';
import { AMPERE, allOf, onlyOn, TURING } from './vocabulary.ts';

const SPARSITY = '[.sp|.sp.ordered.metadata]';
const ORDERED_SPARSITY = '[.sp.ordered.metadata]';
const NARROW_FLOAT = '{e4m3|e5m2|e3m2|e2m3|e2m1}';
const NARROW_INPUTS = `${NARROW_FLOAT}.${NARROW_FLOAT}`;
const BLOCK_SCALED = `mma${ORDERED_SPARSITY}.block.scale.m16n8`;

interface Product {
  readonly sparsity?: string;
  readonly shape: string;
  readonly layout?: string;
  /** The modifiers before the types, and those after them. */
  readonly before?: string;
  readonly after?: string;
  /** The operands that come last. */
  readonly scales?: string;
  readonly types: readonly [d: string, a: string, b: string, c: string];
  /** Whether a byte holds two floats of 4 bits. */
  readonly isPacked?: boolean;
  readonly requirement: Requirement;
}

function typesFor(a: string, b = a): Product['types'] {
  return [accumulatorFor(a), a, b, accumulatorFor(a)];
}

/** A product of f16 is named for the types of D and C. */
function halves(sums: string): Product['types'] {
  const [d, c] = sums.split('.');
  return [d, 'f16', 'f16', c];
}

/** The metadata, and the choice of the threads that hold it: the less there is, the more choices. */
function sparsityOperands(type: string, registersOfA: number): string {
  const choices = (elementBits(type) >= 16 ? 8 : 4) / registersOfA;
  return `, <i32>, <i32!0..${choices - 1}>`;
}

function product(given: Product): Member | undefined {
  const { sparsity = '', shape, layout = 'row.col', before = '', after = '', scales = '', types } = given;
  const [d, a, b, c] = types;
  // Four groups of eight threads each compute a product of this shape.
  const copies = shape === 'm8n8k4' && a === 'f16' ? 4 : 1;
  const input = given.isPacked ? 'packed' : a;
  const registersOfA = (registerCount(shape, 'a', input) * copies) / (sparsity ? 2 : 1);
  // Sparsity doubles k. With or without it, each type has the two shapes whose A fills 2 and 4 registers.
  if (shape.startsWith('m16') && a !== 'f64' && registersOfA !== 2 && registersOfA !== 4) return undefined;
  const fragments = [
    resultFragment(d, registerCount(shape, 'd', d) * copies),
    fragment(a, registersOfA),
    fragment(b, registerCount(shape, 'b', input) * copies),
    fragment(c, registerCount(shape, 'c', c) * copies),
  ];
  const extras = (sparsity && sparsityOperands(input, registersOfA)) + scales;
  const mnemonic = `mma${sparsity.replace('.ordered.', '::ordered_')}.sync.aligned.${shape}.${layout}`;
  const requirement = allOf(given.requirement, sparsity && needs(80, sparsity === '.sp' ? 71 : 85));
  return collective(
    `${mnemonic}${before}.${types.join('.')}${after} ${fragments.join(', ')}${extras}`,
    requirement,
  );
}

/** A product of these kinds has one shape: the one whose dense A fills four registers. */
function ofKind(
  kind: string,
  sparsity: string,
  k: string,
  types: Product['types'],
  rest: Partial<Product> = {},
): Member | undefined {
  const isPacked = kind.startsWith('mxf4');
  if (Number(k) !== (isPacked ? 64 : 32) * (sparsity ? 2 : 1)) return undefined;
  const requirement = onlyOn(isPacked && sparsity ? ['120a', '121a'] : ['120f'], 87);
  return product({
    sparsity,
    shape: `m16n8k${k}`,
    before: `.kind::${kind}`,
    types,
    isPacked,
    requirement,
    ...rest,
  });
}

/** A and B each take a register of scale factors, and the byte and the thread that supply them. */
function blockScaled(...[sparsity, k, kind, scale, a, b, factor]: string[]): Member | undefined {
  const bytes = Number(scale.at(-2) ?? (kind === 'mxf4' ? 2 : 1));
  const byte = `<i16?0..${4 - bytes}/${bytes}>`;
  return ofKind(kind, sparsity, k, ['f32', a, b, 'f32'], {
    before: `.kind::${kind}.block_scale${scale && `.scale_vec::${bytes}X`}`,
    after: `.${factor}`,
    scales: `, <i32>, {${byte}, <i16?0..1>}, <i32>, {${byte}, <i16?0..3>}`,
  });
}

function integerProduct(
  sparsity: string,
  shape: string,
  before: string,
  a: string,
  b: string,
): Member | undefined {
  const isSmall = shape.startsWith('m8');
  if (b.slice(1) === a || (isSmall && sparsity)) return undefined;
  const types = typesFor(a, b.slice(1) || a);
  return product({ sparsity, shape, before, types, requirement: isSmall ? TURING : AMPERE });
}

export function mma(): Family<Member>[] {
  return [
    family('mma.m8n8k4.{row|col}.{row|col}.{f16.f16|f32.f16|f32.f32}', (a, b, sums) =>
      product({ shape: 'm8n8k4', layout: `${a}.${b}`, types: halves(sums), requirement: needs(70, 64) }),
    ),
    family(`mma${SPARSITY}.m16n8k{8|16|32}.row.col.{f16.f16|f32.f32}`, (sparsity, k, sums) =>
      product({
        sparsity,
        shape: `m16n8k${k}`,
        types: halves(sums),
        requirement: k === '8' ? TURING : AMPERE,
      }),
    ),
    family(`mma${SPARSITY}.m16n8k{4|8|16|32}.row.col.{bf16|tf32}`, (sparsity, k, type) =>
      product({ sparsity, shape: `m16n8k${k}`, types: typesFor(type), requirement: AMPERE }),
    ),
    family('mma.{m8n8k4|m16n8k4|m16n8k8|m16n8k16}.row.col.f64', (shape) =>
      product({ shape, types: typesFor('f64'), requirement: shape === 'm8n8k4' ? AMPERE : needs(90, 78) }),
    ),
    family(
      `mma${SPARSITY}.{m8n8k16|m16n8k16|m16n8k32|m16n8k64}.row.col[.satfinite].{s8|u8}[.s8|.u8]`,
      integerProduct,
    ),
    family(
      `mma${SPARSITY}.{m8n8k32|m16n8k32|m16n8k64|m16n8k128}.row.col[.satfinite].{s4|u4}[.s4|.u4]`,
      integerProduct,
    ),
    family('mma.{xor|and}.popc.{m8n8k128|m16n8k128|m16n8k256}.row.col.b1', (operation, shape) => {
      const requirement = allOf(
        shape === 'm8n8k128' ? needs(75, 70) : AMPERE,
        operation === 'and' && needs(80, 71),
      );
      return product({ shape, types: typesFor('b1'), after: `.${operation}.popc`, requirement });
    }),

    family('mma.m16n8k{16|32}.row.col.{f16|f32}.{e4m3|e5m2}.{e4m3|e5m2}.{f16|f32}', (k, d, a, b, c) => {
      const requirement = needs(89, k === '32' && d === 'f32' ? 84 : 87);
      return d === c ? product({ shape: `m16n8k${k}`, types: [d, a, b, c], requirement }) : undefined;
    }),
    family(
      'mma{.sp|.sp.ordered.metadata}.m16n8k64.row.col.f32.{e4m3|e5m2}.{e4m3|e5m2}.f32',
      (sparsity, a, b) =>
        product({ sparsity, shape: 'm16n8k64', types: ['f32', a, b, 'f32'], requirement: needs(89, 84) }),
    ),
    family(
      `mma${ORDERED_SPARSITY}.m16n8k{32|64}.row.col.kind.f8f6f4.{f16|f32}.${NARROW_INPUTS}.{f16|f32}`,
      (sparsity, k, d, a, b, c) => (d === c ? ofKind('f8f6f4', sparsity, k, [d, a, b, c]) : undefined),
    ),
    family(
      `${BLOCK_SCALED}k{32|64}.row.col.mxf8f6f4[.scale.1x].f32.${NARROW_INPUTS}.f32.ue8m0`,
      (sparsity, k, scale, a, b) => blockScaled(sparsity, k, 'mxf8f6f4', scale, a, b, 'ue8m0'),
    ),
    family(
      `${BLOCK_SCALED}k{64|128}.row.col.{mxf4|mxf4nvf4}[.scale.2x|.scale.4x].` +
        'f32.e2m1.e2m1.f32.{ue8m0|ue4m3}',
      (sparsity, k, kind, scale, factor) => {
        const isFine = scale === '.scale.4x';
        if (isFine !== (factor === 'ue4m3') || (kind === 'mxf4' ? isFine : !scale)) return undefined;
        return blockScaled(sparsity, k, kind, scale, 'e2m1', 'e2m1', factor);
      },
    ),

    // LLVM has no intrinsic for the warpgroup's product itself, which front ends write as inline asm.
    family('wgmma.{fence|commit_group|wait_group}.sync.aligned', (action) => {
      const pending = action === 'wait_group' ? ' <i64!0..2147483647>' : '';
      return synchronizing(`wgmma.${action}.sync.aligned${pending}`, onlyOn(['90a'], 80));
    }),
  ];
}
