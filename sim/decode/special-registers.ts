/** The special registers (PTX ISA, "Special Registers"). */
import { type Dimensions, positionOf, volume } from '../dimensions.ts';
import type { Thread } from '../machine/thread.ts';
import { WARP_SIZE } from '../machine/warp.ts';

type Reading = (thread: Thread) => number;

const VECTORS: Readonly<Record<string, (thread: Thread) => Dimensions>> = {
  '%tid': ({ position }) => position,
  '%ntid': ({ grid }) => grid.shape.block,
  '%ctaid': ({ block }) => block.position,
  '%nctaid': ({ grid }) => grid.shape.grid,
  '%clusterid': ({ block }) => block.cluster.position,
  '%nclusterid': ({ grid }) => grid.clusters,
  '%cluster_ctaid': ({ block, grid }) => positionOf(block.rank, grid.shape.cluster),
  '%cluster_nctaid': ({ grid }) => grid.shape.cluster,
};

const SCALARS: Readonly<Record<string, Reading>> = {
  '%laneid': ({ lane }) => lane,
  '%warpid': ({ index }) => Math.floor(index / WARP_SIZE),
  '%nwarpid': () => 64,
  '%smid': ({ block }) => block.rank,
  '%nsmid': ({ grid }) => volume(grid.shape.cluster),
  '%gridid': () => 1,
  '%lanemask_eq': ({ lane }) => 2 ** lane,
  '%lanemask_lt': ({ lane }) => 2 ** lane - 1,
  '%lanemask_le': ({ lane }) => 2 ** (lane + 1) - 1,
  '%lanemask_ge': ({ lane }) => 2 ** WARP_SIZE - 2 ** lane,
  '%lanemask_gt': ({ lane }) => 2 ** WARP_SIZE - 2 ** (lane + 1),
  '%cluster_ctarank': ({ block }) => block.rank,
  '%cluster_nctarank': ({ grid }) => volume(grid.shape.cluster),
  '%is_explicit_cluster': ({ grid }) => Number(grid.shape.hasClusters),
  '%dynamic_smem_size': ({ grid }) => grid.shape.sharedBytes,
};

/** How to read a special register that stays the same while a thread runs. */
export function constantRegister(name: string, component: string | undefined): Reading | undefined {
  if (!name.startsWith('%')) return undefined;
  if (component === undefined) return SCALARS[name];
  const vector = Object.hasOwn(VECTORS, name) ? VECTORS[name] : undefined;
  const axis = ['x', 'y', 'z', 'w'].indexOf(component);
  return vector && axis >= 0 ? (thread) => vector(thread)[axis] ?? 0 : undefined;
}

/** How to read a clock. Time is the number of instructions executed in the turns that have ended. */
export function clockRegister(name: string): Reading | undefined {
  if (!/^%(clock(64|_hi)?|globaltimer(_lo|_hi)?)$/.test(name)) return undefined;
  const unit = name.endsWith('_hi') ? 2 ** 32 : 1;
  return (thread) => {
    thread.turn = 0;
    return Math.floor(thread.grid.scheduler.instructions / unit);
  };
}

export function isUnmodelledRegister(name: string): boolean {
  return /^%(pm\d|envreg\d|(total|aggr)_smem_size|reserved_smem_offset|current_graph_exec)/.test(name);
}
