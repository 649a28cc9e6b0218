/** The options of `compile`. */
import type { Extractor } from '../egraph/index.ts';
import type { Experiment } from './experiment.ts';
import type { Observer } from './observer.ts';
import type { CostModel } from './select/cost-models.ts';
import type { Rule } from './select/rule.ts';

export interface LinkedModule {
  /** LLVM text or bitcode. */
  readonly source: string | Uint8Array;
  readonly fileName?: string;
}

export interface CompileOptions {
  /** The input's name in error messages. */
  readonly fileName?: string;
  /** 64- or 32-bit addressing. By default the module's triple decides. */
  readonly march?: 'nvptx64' | 'nvptx';
  /** Such as `sm_90`. By default the module's `target-cpu` attributes decide, else it is sm_75. */
  readonly mcpu?: string;
  /** Such as `+ptx80`. By default the PTX version is the lowest that the module can do with. */
  readonly mattr?: string;
  /** 2 by default. */
  readonly optLevel?: 0 | 1 | 2 | 3;
  /** 32-bit pointers into shared, constant and local memory. By default the data layout decides. */
  readonly shortPointers?: boolean;
  /** Fuse multiplies and adds everywhere, where the IR allows it (the default), or nowhere. */
  readonly fpContract?: 'fast' | 'on' | 'off';
  /** f32 division: 0 is `div.approx`, 1 is `div.full`, 2 and 3 are `div.rn` with and without `.ftz`. */
  readonly divisionPrecision?: 0 | 1 | 2 | 3;
  /** Whether f32 square roots are rounded correctly. By default they are, unless marked `afn`. */
  readonly preciseSqrt?: boolean;
  /** Reads system-wide `seq_cst` read-modify-writes as relaxed and device-wide, as nvcc does. */
  readonly relaxedAtomics?: boolean;
  /** Modules, such as libdevice, from which the definitions that are needed are taken. */
  readonly link?: readonly LinkedModule[];
  /** What instruction selection minimises: `machineCost` by default. */
  readonly costModel?: CostModel;
  /** The rules of instruction selection: `RULES` by default. */
  readonly rules?: readonly Rule[];
  /** Picks the instructions from the e-graph: `extractDag` by default. */
  readonly extractor?: Extractor;
  /** How many rule applications each instruction pays for. By default the level decides. */
  readonly fuel?: number;
  /** Changes the passes, and the four options above where they are not given. */
  readonly experiment?: Experiment;
  /** Verifies the IR and its language after every pass, or none. By default, after an experiment's. */
  readonly verifyEach?: boolean;
  /** The passes after which the IR is dumped. */
  readonly printAfter?: readonly string[] | 'all';
  readonly timePasses?: boolean;
  readonly measureCost?: boolean;
  readonly observer?: Observer;
}
