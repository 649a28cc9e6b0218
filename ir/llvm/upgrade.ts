/** Upgrades the calls of intrinsics that older LLVMs wrote to the names and operands of LLVM 22. */

import type { IntrinsicCall } from '../instruction.ts';
import { remembered } from '../remembered.ts';
import { FALSE, isScalar, type Value } from '../values.ts';
import { type FixedOperands, fixedOperandsOf } from './fixed-operands.ts';
import { upgradeNvvm } from './upgrade-nvvm.ts';

/** A typed pointer in a mangled name, such as `p1i8` or `p0s_struct.Names`. */
const TYPED_POINTER = /(\.(?:v\d+)?p\d+)(?:(?:p\d+)*s_.*?s(?=\.[pifv]\d|$)|(?:[ifpav]\d|bf16|sl_|f_)\w*)/g;

/** What has since left `llvm.experimental`. */
const GRADUATED =
  /^llvm\.experimental\.(?=stepvector|vector\.(?:insert|extract|reverse|splice|(?:de)?interleave2)\.)/;
/** A reduction was also mangled with the type of its result. */
const OLD_REDUCTION = /^llvm\.experimental\.(vector\.reduce\.)(?:v2\.)?(\w+\.)(?:\w+\.)?(?=v\w+$)/;

/** Old prefixes, and today's. */
const RENAMES = Object.entries({
  'llvm.invariant.group.barrier': 'llvm.launder.invariant.group',
  'llvm.flt.rounds': 'llvm.get.rounding',
});

/** The prefixes of the calls that say nothing about what a program computes. */
const DROPPED = ['llvm.dbg.', 'llvm.experimental.noalias.scope.decl', 'llvm.experimental.convergence.'];

/** Changes a call's operands in place, and its alignments if those were an operand. */
type OperandUpgrade = (operands: Value[], alignments: number[]) => void;

function appendFalse(count: number): OperandUpgrade {
  return (operands) => {
    while (operands.length > 0 && operands.length < count) operands.push(FALSE);
  };
}

/** In a call with `count` operands, the one at `index` was the alignment of those at `pointers`. */
function moveAlignment(count: number, index: number, pointers: readonly number[]): OperandUpgrade {
  return (operands, alignments) => {
    const given = operands[index];
    if (operands.length !== count || !isScalar(given)) return;
    const alignment = Number(given.content & -given.content);
    operands.splice(index, 1);
    alignments.length = 0;
    for (let n = 0; n < operands.length; n++) alignments.push(pointers.includes(n) ? alignment : 0);
  };
}

/** Before LLVM 22, a size stood before the pointer. */
function dropSize(operands: Value[], alignments: number[]): void {
  if (operands.length !== 2) return;
  operands.shift();
  alignments.shift();
}

/** By the prefixes of today's names. */
const OPERAND_UPGRADES = Object.entries({
  'llvm.ctlz': appendFalse(2),
  'llvm.cttz': appendFalse(2),
  'llvm.objectsize': appendFalse(4),
  'llvm.memcpy': moveAlignment(5, 3, [0, 1]),
  'llvm.memmove': moveAlignment(5, 3, [0, 1]),
  'llvm.memset': moveAlignment(5, 3, [0]),
  'llvm.masked.load': moveAlignment(4, 1, [0]),
  'llvm.masked.gather': moveAlignment(4, 1, [0]),
  'llvm.masked.store': moveAlignment(4, 2, [1]),
  'llvm.masked.scatter': moveAlignment(4, 2, [1]),
  'llvm.lifetime': dropSize,
});

export interface Upgrade {
  /** The detail of its calls that have no alignments. */
  readonly plain: IntrinsicCall;
  readonly isDropped: boolean;
  readonly upgradeOperands: OperandUpgrade | undefined;
  /** What some of the upgraded operands must be. */
  readonly fixed: FixedOperands | undefined;
}

/** A pattern takes long to compile, so each is tried only on a name that it may match. */
function rename(written: string): string {
  const name = written.includes('.p') ? written.replace(TYPED_POINTER, '$1') : written;
  if (name.startsWith('llvm.experimental.'))
    return name.replace(GRADUATED, 'llvm.').replace(OLD_REDUCTION, 'llvm.$1$2');
  return RENAMES.reduce((latest, [old, now]) => latest.replace(old, now), name);
}

function upgrade(written: string): Upgrade {
  const [name, own] = upgradeNvvm(rename(written));
  const upgradeOperands = own ?? OPERAND_UPGRADES.find(([prefix]) => name.startsWith(prefix))?.[1];
  const isDropped = DROPPED.some((prefix) => name.startsWith(prefix));
  return { plain: { name, alignments: [] }, isDropped, upgradeOperands, fixed: fixedOperandsOf(name) };
}

export const upgradeOf = remembered(upgrade);
