/** Upgrades the calls of intrinsics that older LLVMs wrote to the names and operands of LLVM 22. */
import type { IntrinsicCall } from '../instruction.ts';
import { FALSE, isScalar, type Value } from '../values.ts';
import { upgradeNvvm } from './upgrade-nvvm.ts';

/** A typed pointer in a mangled name, such as `p1i8` or `p0s_struct.Names`. */
const TYPED_POINTER = /(\.(?:v\d+)?p\d+)(?:(?:p\d+)*s_.*?s(?=\.[pifv]\d|$)|(?:[ifpav]\d|bf16|sl_|f_)\w*)/g;

const RENAMES: readonly (readonly [RegExp, string])[] = [
  [/^llvm\.experimental\.vector\.reduce\.(?:v2\.)?(\w+)\.(?:\w+\.)?(v\w+)$/, 'llvm.vector.reduce.$1.$2'],
  [
    /^llvm\.experimental\.(vector\.(?:insert|extract|reverse|splice|(?:de)?interleave2)|stepvector)/,
    'llvm.$1',
  ],
  [/^llvm\.invariant\.group\.barrier/, 'llvm.launder.invariant.group'],
  [/^llvm\.flt\.rounds$/, 'llvm.get.rounding'],
];

/** Calls that say nothing about what a program computes. */
const DROPPED = /^llvm\.(?:dbg\.|experimental\.(?:noalias\.scope\.decl|convergence\.))/;

/** Changes a call's operands in place, and its alignments if those were an operand. */
type OperandUpgrade = (operands: Value[], alignments: number[]) => void;

function appendFalse(count: number): OperandUpgrade {
  return (operands) => {
    while (operands.length > 0 && operands.length < count) operands.push(FALSE);
  };
}

/** Before LLVM 7, the fourth of five operands was the alignment of all the pointers. */
function moveAlignment(pointerCount: number): OperandUpgrade {
  return (operands, alignments) => {
    if (operands.length !== 5 || !isScalar(operands[3])) return;
    const alignment = Number(operands[3].content);
    operands.splice(3, 1);
    alignments.length = 0;
    for (let n = 0; n < operands.length; n++) alignments.push(n < pointerCount ? alignment & -alignment : 0);
  };
}

/** Before LLVM 22, a size stood before the pointer. */
function dropSize(operands: Value[], alignments: number[]): void {
  if (operands.length !== 2) return;
  operands.shift();
  alignments.shift();
}

/** Before LLVM 22, the alignment of a masked access was the operand after its address. */
function moveMaskedAlignment(address: number): OperandUpgrade {
  return (operands, alignments) => {
    if (operands.length !== 4 || !isScalar(operands[address + 1])) return;
    const alignment = Number(operands.splice(address + 1, 1)[0].content);
    alignments.splice(
      0,
      alignments.length,
      ...operands.map((_, n) => (n === address ? alignment & -alignment : 0)),
    );
  };
}

const OPERAND_UPGRADES = new Map([
  ['ctlz', appendFalse(2)],
  ['cttz', appendFalse(2)],
  ['objectsize', appendFalse(4)],
  ['memcpy', moveAlignment(2)],
  ['memmove', moveAlignment(2)],
  ['memset', moveAlignment(1)],
  ['lifetime', dropSize],
  ['masked.load', moveMaskedAlignment(0)],
  ['masked.gather', moveMaskedAlignment(0)],
  ['masked.store', moveMaskedAlignment(1)],
  ['masked.scatter', moveMaskedAlignment(1)],
]);

export interface Intrinsic {
  /** The detail of its calls that have no alignments. */
  readonly plain: IntrinsicCall;
  readonly isDropped: boolean;
  readonly upgradeOperands: OperandUpgrade | undefined;
}

function upgrade(written: string): Intrinsic {
  const opaque = written.replace(TYPED_POINTER, '$1');
  const [name, own] = upgradeNvvm(RENAMES.reduce((latest, [old, now]) => latest.replace(old, now), opaque));
  const upgradeOperands = own ?? OPERAND_UPGRADES.get(/^llvm\.((?:masked\.)?\w+)/.exec(name)?.[1] ?? '');
  return { plain: { name, alignments: [] }, isDropped: DROPPED.test(name), upgradeOperands };
}

/** The intrinsics of one module, by the names that it calls them. */
export class IntrinsicNames {
  private readonly known = new Map<string, Intrinsic>();

  get(written: string): Intrinsic {
    let intrinsic = this.known.get(written);
    if (intrinsic === undefined) {
      intrinsic = upgrade(written);
      this.known.set(written, intrinsic);
    }
    return intrinsic;
  }
}
