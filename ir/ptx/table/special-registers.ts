/** Special registers (PTX ISA, chapter 10). Those that cannot change while a thread runs are pure. */
import type { Bounds } from '../opcode.ts';
import { ANY_TARGET, CLUSTERS, needs, type Requirement } from '../target.ts';
import { type Family, family } from './family.ts';
import { type Member, pure, volatile } from './member.ts';
import { underscored } from './vocabulary.ts';

const MAX_BLOCK: Readonly<Record<string, number>> = { x: 1024, y: 1024, z: 64 };
const MAX_GRID: Readonly<Record<string, number>> = { x: 2 ** 31 - 1, y: 65535, z: 65535 };

function fixed(name: string, requirement = ANY_TARGET, range?: Bounds): Member {
  return pure(`mov.u32 <=i32>, ${name}`, requirement, { name, range });
}

function changing(name: string, bits: number, requirement = ANY_TARGET): Member {
  return volatile(`mov.u${bits} <=i${bits}>, ${name}`, requirement, { name });
}

/** An index lies below the greatest count, and a count is at least 1. The unused axis `w` has no limit. */
function coordinate(
  name: string,
  isCount: string,
  limit: number | undefined,
  requirement?: Requirement,
): Member {
  if (limit === undefined) return fixed(name, requirement);
  return fixed(name, requirement, isCount ? [1, limit] : [0, limit - 1]);
}

export function specialRegisters(): Family<Member>[] {
  return [
    family('read.ptx.sreg.[n]tid.{x|y|z|w}', (n, axis) => coordinate(`%${n}tid.${axis}`, n, MAX_BLOCK[axis])),
    family('read.ptx.sreg.[n]ctaid.{x|y|z|w}', (n, axis) =>
      coordinate(`%${n}ctaid.${axis}`, n, MAX_GRID[axis]),
    ),
    family('read.ptx.sreg.laneid', () => fixed('%laneid', ANY_TARGET, [0, 31])),
    family('read.ptx.sreg.warpsize', () => fixed('WARP_SZ')),
    family('read.ptx.sreg.lanemask.{eq|le|lt|ge|gt}', (relation) => fixed(`%lanemask_${relation}`)),
    family('read.ptx.sreg.{nwarpid|nsmid|gridid}', (name) => fixed(`%${name}`)),
    family('read.ptx.sreg.envreg[1|2|3]{0|1|2|3|4|5|6|7|8|9}', (tens, ones) =>
      Number(tens + ones) < 32 ? fixed(`%envreg${tens}${ones}`) : undefined,
    ),
    family('read.ptx.sreg.{dynamic|total}_smem_size', (part) => fixed(`%${part}_smem_size`, needs(20, 41))),
    family('read.ptx.sreg.aggr_smem_size', () => fixed('%aggr_smem_size', needs(90, 81))),

    family('read.ptx.sreg.[n]clusterid.{x|y|z|w}', (n, axis) =>
      coordinate(`%${n}clusterid.${axis}`, n, MAX_GRID[axis], CLUSTERS),
    ),
    family('read.ptx.sreg.cluster.[n]ctaid.{x|y|z|w}', (n, axis) =>
      coordinate(`%cluster_${n}ctaid.${axis}`, n, MAX_GRID[axis], CLUSTERS),
    ),
    family('read.ptx.sreg.cluster.[n]ctarank', (n) => fixed(`%cluster_${n}ctarank`, CLUSTERS)),
    family('is_explicit_cluster', () =>
      pure('mov.pred <=i1>, %is_explicit_cluster', CLUSTERS, { name: '%is_explicit_cluster' }),
    ),

    // A thread that is preempted may resume in another warp slot, or on another multiprocessor.
    family('read.ptx.sreg.{warpid|smid|pm0|pm1|pm2|pm3}', (name) => changing(`%${name}`, 32)),
    family('read.ptx.sreg.clock[64]', (wide) => changing(`%clock${wide}`, wide ? 64 : 32)),
    family('read.ptx.sreg.globaltimer[.lo]', (low) =>
      changing(underscored(`%globaltimer${low}`), low ? 32 : 64, needs(30)),
    ),
  ];
}
