/** The names and the operands that older LLVMs gave to NVVM's intrinsics. */
import { I1, I32, I64 } from '../types.ts';
import { FALSE, scalar, type Value } from '../values.ts';

/** Today's name of an intrinsic, and what changes a call's operands in place. */
export type NvvmUpgrade = readonly [name: string, upgradeOperands?: (operands: Value[]) => void];

const BARRIER = 'llvm.nvvm.barrier.cta.sync';
const TYPES: Readonly<Record<string, string>> = { s: 'i16', i: 'i32', ll: 'i64', f: 'f32', d: 'f64' };

/** A rotation is a funnel shift of a value with itself. */
function repeatFirst(operands: Value[]): void {
  operands.unshift(...operands.slice(0, 1));
}

function swapHalves(operands: Value[]): void {
  operands.push(...operands, scalar(I64, 32));
}

function appendZero(operands: Value[]): void {
  operands.push(scalar(I32, 0));
}

/** Since LLVM 21, the group of blocks to signal follows the flags. */
function appendGroup(operands: Value[]): void {
  if (operands.at(-1)?.type === I1) appendZero(operands);
}

/** Each pattern is for the name after its prefix, and its groups are the function's arguments. */
// biome-ignore format: a table
const UPGRADES: readonly (readonly [RegExp, (...groups: string[]) => NvvmUpgrade])[] = [
  [/^(?:barrier0|syncthreads)$/, () => [`${BARRIER}.aligned.all`, appendZero]],
  [/^(?:barrier\.n|bar\.sync)$/, () => [`${BARRIER}.aligned.all`]],
  [/^barrier$/, () => [`${BARRIER}.aligned.count`]],
  [/^barrier\.sync(\.cnt)?$/, (count) => [`${BARRIER}.${count ? 'count' : 'all'}`]],
  [/^read\.(.*)/, (register) => [`llvm.nvvm.read.ptx.sreg.${register}`]],
  [/^((?:fabs|ex2\.approx)(?:\.ftz)?)\.([fd])$/, (stem, type) => [`llvm.nvvm.${stem}.${TYPES[type]}`]],
  [/^(min|max)\.(u?)(s|i|ll)$/, (stem, unsigned, type) => [`llvm.${unsigned || 's'}${stem}.${TYPES[type]}`]],
  [/^abs\.(i|ll)$/, (type) => [`llvm.abs.${TYPES[type]}`, (operands) => operands.push(FALSE)]],
  [/^clz\.i$/, () => ['llvm.ctlz.i32', (operands) => operands.push(FALSE)]],
  [/^popc\.i$/, () => ['llvm.ctpop.i32']],
  [/^brev(32|64)$/, (bits) => [`llvm.bitreverse.i${bits}`]],
  [/^h2f$/, () => ['llvm.convert.from.fp16.f32']],
  [/^rotate\.b32$/, () => ['llvm.fshl.i32', repeatFirst]],
  [/^swap\.lo\.hi\.b64$/, () => ['llvm.fshl.i64', swapHalves]],
  [/^texsurf\.handle(\.p\d+|)$/, (pointer) => [`llvm.nvvm.texsurf.handle.internal${pointer}`]],
  [/^(cp\.async\.bulk\.tensor\.g2s\.\w+\.\dd)$/, (name) => [`llvm.nvvm.${name}`, appendGroup]],
];

/** Any name comes here once a module, with its pointers mangled as `pN`. */
export function upgradeNvvm(name: string): NvvmUpgrade {
  const [, rest] = /^llvm\.(?:nvvm|ptx|cuda)\.(?!read\.ptx)(.*)/.exec(name) ?? [];
  for (const [pattern, upgrade] of rest ? UPGRADES : []) {
    const groups = pattern.exec(rest)?.slice(1);
    if (groups) return upgrade(...groups);
  }
  return [name];
}
