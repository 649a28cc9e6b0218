/** Blackwell's matrix products, which accumulate in tensor memory. */
import { needs, type Requirement } from '../target.ts';
import { constant, type Family, family, flag, type Selector } from './family.ts';
import { type Member, ordered } from './member.ts';
import { allOf, onlyOn, TENSOR_MEMORY } from './vocabulary.ts';

const HEAD = '[.sp].{shared|tensor}';

/** Which operands a product has, besides those that all have. */
interface Operands {
  readonly sparse: string;
  /** Where A lies. */
  readonly source: string;
  readonly scalesD?: string;
  readonly scalesBlocks?: boolean;
  /** How many words mask the lanes of the output. */
  readonly laneWords?: number;
  readonly masksColumns?: string;
}

/** The constants that choose the modifiers follow the operands: three, or two if the name fixes one. */
function product(modifiers: string, has: Operands, requirement: Requirement): Member {
  const types: string[] = [];
  const take = (type: string, hole = type): string => `<${types.push(type) - 1}:${hole}>`;
  const address = (): string => take('p6', '@p6');
  const matrices = [address(), has.source === 'tensor' ? address() : take('i64'), take('i64')];
  const [descriptor, accumulates] = [take('i32'), take('i1')];
  const metadata = has.sparse && address();
  const scale = has.scalesD && take('i64', 'i64!0..15');
  const factors = has.scalesBlocks && `${address()}, ${address()}`;
  const lanes = has.laneWords && `{${take(`v${has.laneWords}i32`, `i32*${has.laneWords}`)}}`;
  const columns = has.masksColumns && take('i64');
  const operands = [...matrices, metadata, descriptor, factors, lanes, accumulates, scale, columns];
  return ordered(`tcgen05.mma${modifiers} ${operands.filter(Boolean).join(', ')}`, requirement, {
    signature: `${types.join(' ')} i32*${factors || lanes ? 2 : 3}`,
  });
}

function kindAt(position: number): Selector {
  return flag(position, 'f16', 'tf32', 'f8f6f4', 'i8');
}

function kindNeeds(kind: string): Requirement {
  return kind === 'i8' ? onlyOn(['100a', '110a'], 86) : TENSOR_MEMORY;
}

function unscaled(
  has: Operands,
  shift: string,
  kind: string,
  group: string,
  use: string,
): Member | undefined {
  if (shift && (has.source === 'shared' || use === 'fill' || use === 'use')) return undefined;
  if (has.scalesD && kind !== 'f16' && kind !== 'tf32') return undefined;
  const collector = `.collector::a::${use}`;
  const last = has.laneWords ? shift + collector : collector + shift;
  const requirement = has.scalesD ? onlyOn(['100f'], 86) : kindNeeds(kind);
  return product(`${has.sparse}.cta_group::${group}.kind::${kind}${last}`, has, requirement);
}

export function tensorProducts(): Family<Member>[] {
  const usage = flag(-1, 'discard', 'lastuse', 'fill', 'use');
  return [
    family(
      `tcgen05.mma${HEAD}[.scale_d][.ashift]`,
      [kindAt(-3), constant(-2, 1, 2), usage],
      (sparse, source, scalesD, shift, kind, group, use) =>
        unscaled({ sparse, source, scalesD }, shift, kind, group, use),
    ),
    family(
      `tcgen05.mma${HEAD}[.scale_d].disable_output_lane.cg{1|2}[.ashift]`,
      [kindAt(-2), usage],
      (sparse, source, scalesD, group, shift, kind, use) =>
        unscaled({ sparse, source, scalesD, laneWords: 4 * Number(group) }, shift, kind, group, use),
    ),
    family(
      `tcgen05.mma${HEAD}.{mxf8f6f4|mxf4|mxf4nvf4}.block_scale[.block16|.block32]`,
      [constant(-2, 1, 2), usage],
      (sparse, source, kind, block, group, use) => {
        if (kind === 'mxf4nvf4' ? !block : block === '.block16') return undefined;
        const targets = sparse && kind !== 'mxf8f6f4' ? onlyOn(['100a', '103a', '110a'], 86) : TENSOR_MEMORY;
        return product(
          `${sparse}.cta_group::${group}.kind::${kind}.block_scale${block}.collector::a::${use}`,
          { sparse, source, scalesBlocks: true },
          allOf(targets, needs(100, 88)),
        );
      },
    ),
    family(
      `tcgen05.mma.ws${HEAD}[.zero_col_mask]`,
      [kindAt(-3), constant(-2, 0, 3), usage],
      (sparse, source, masksColumns, kind, buffer, use) =>
        product(
          `.ws${sparse}.cta_group::1.kind::${kind}.collector::b${buffer}::${use}`,
          { sparse, source, masksColumns },
          kindNeeds(kind),
        ),
    ),
  ];
}
