import { type Definitions, findDefinitions, type IrFunction } from '../../ir/function.ts';
import type { Instruction } from '../../ir/instruction.ts';
import { type GlobalVariable, type Module, symbolNamed } from '../../ir/module.ts';
import { Op } from '../../ir/operations.ts';
import { isScalar, type Value } from '../../ir/values.ts';

function keepsAddress({ op, operands, detail }: Instruction): boolean {
  if (op === Op.GetElementPtr)
    return operands.slice(1).every((index) => isScalar(index) && index.content === 0n);
  return op === Op.Intrinsic
    ? detail.name.startsWith('llvm.nvvm.ptr.')
    : op === Op.AddrSpaceCast || op === Op.BitCast;
}

/** Finds the global variable whose start a pointer is, through casts. It costs nothing until asked. */
export class VariableFinder {
  private definitions: Definitions | undefined;

  constructor(
    private readonly fn: IrFunction,
    private readonly module: Module,
  ) {}

  find(pointer: Value | undefined): GlobalVariable | undefined {
    this.definitions ??= findDefinitions(this.fn);
    let source = pointer && this.definitions[pointer.id];
    while (source?.operands[0] && keepsAddress(source)) source = this.definitions[source.operands[0].id];
    const symbol = source?.op === Op.AddressOf ? symbolNamed(this.module, source.detail.name) : undefined;
    return symbol?.kind === 'variable' ? symbol : undefined;
  }
}
