/** Prints function bodies that have left SSA and hold only PTX instructions and branches. */
import { type Block, type IrFunction, terminatorOf } from '../function.ts';
import type { Instruction } from '../instruction.ts';
import { Flag, Op } from '../operations.ts';
import { type Position, Rejection, type Source } from '../source.ts';
import { F32, F64, I32, type Type, TypeKind } from '../types.ts';
import { type Value, ValueKind } from '../values.ts';
import { LineTable } from './line-table.ts';
import { HoleKind, type Opcode, SlotKind } from './opcode.ts';
import { Registers } from './registers.ts';
import { demand, type Target } from './target.ts';

export interface PrintedBody {
  /** From the opening brace to the closing one. */
  readonly text: string;
  /** The names that it refers to, its own parameters and stack frame among them. */
  readonly symbols: ReadonlySet<string>;
}

function printImmediate(bits: bigint, type: Type, width: number): string {
  if (type === F32) return `0f${bits.toString(16).toUpperCase().padStart(8, '0')}`;
  if (type === F64) return `0d${bits.toString(16).toUpperCase().padStart(16, '0')}`;
  if (type.element.kind === TypeKind.Float) return `0x${bits.toString(16).toUpperCase()}`;
  const number = Number(bits);
  if (number >= 2 ** 53) return String(BigInt.asIntN(width, bits));
  return `${width === 1 || width > 32 ? number : (number << (32 - width)) >> (32 - width)}`;
}

/** One printer serves a module, and gathers what the module's header must declare. */
export class BodyPrinter {
  /** The PTX version that the target and all that was printed need. */
  version: number;
  /** Whether the texture fetches name samplers. Undefined until one is printed. */
  usesSamplers: boolean | undefined = undefined;
  readonly lineTable: LineTable;
  /** The rows that have been printed, each with its first place. */
  private readonly checked = new Map<Opcode, Position>();
  private functionCount = 0;
  private registers: Registers;
  private symbols = new Set<string>();

  constructor(
    private readonly target: Target,
    sources: readonly Source[],
  ) {
    this.version = target.ptx;
    this.registers = new Registers(0, target.layout);
    this.lineTable = new LineTable(sources);
  }

  print(fn: IrFunction): PrintedBody {
    const { blocks } = fn;
    this.registers = new Registers(fn.valueCount, this.target.layout);
    this.symbols = new Set();
    this.lineTable.startFunction();
    const labels = nameLabels(fn, this.functionCount++);
    // Joining makes one flat string. A rope of all the pieces would keep the garbage collector busy.
    const lines = [''];
    for (let index = 0; index < blocks.length; index++) {
      const block = blocks[index];
      if (labels[block.id]) lines.push(`${labels[block.id]}:\n`);
      if (block.noUnroll) lines.push('\t.pragma "nounroll";\n');
      const { instructions } = block;
      for (let n = 0; n < instructions.length - 1; n++) {
        lines.push(this.printInstruction(instructions[n] as Instruction<Op.Machine>));
      }
      lines.push(this.printTerminator(block, blocks[index + 1], labels));
    }
    const declarations = [...fn.declarations, ...this.registers.declarations()];
    const opening = declarations.map((line) => `\t${line}\n`).join('');
    lines[0] = `{\n${opening}${opening && '\n'}`;
    return { text: `${lines.join('')}}`, symbols: this.symbols };
  }

  /** This and `printOperand` name registers as in the function that was printed last. */
  printInstruction({ detail: row, results, operands, flags, at }: Instruction<Op.Machine>): string {
    if (!this.checked.has(row)) this.check(row, at);
    const { holes, slots, symbols } = row;
    const { registers, lineTable } = this;
    for (let n = 0; n < symbols.length; n++) this.symbols.add(symbols[n]);
    let text = lineTable.isEmpty ? '\t' : `${lineTable.directive(at)}\t`;
    if (flags & (Flag.IfTrue | Flag.IfFalse)) {
      text += `@${flags & Flag.IfFalse ? '!' : ''}${registers.nameOf(operands[operands.length - 1])} `;
    }
    text += row.leading;
    for (let n = 0; n < holes.length; n++) {
      const { kind, index, following } = holes[n];
      if (kind === HoleKind.Result) text += registers.nameOf(results[index]);
      else if (kind === HoleKind.PointerWidth) text += this.target.layout.pointerBits(index);
      else if (slots[index].kind === SlotKind.Address) text += this.printAddress(row, operands, index);
      else text += this.printOperand(operands[index], slots[index].type);
      text += following;
    }
    return `${text}\n`;
  }

  /** Refuses an instruction that was dropped from the version that later ones have come to need. */
  checkVersion(): void {
    const target = { ...this.target, ptx: this.version };
    for (const [{ requirement, name }, at] of this.checked)
      if (requirement.removed) demand(target, requirement, name, at);
  }

  private check(row: Opcode, at: Position): void {
    demand(this.target, row.requirement, row.name, at);
    this.version = Math.max(this.version, row.requirement.ptx);
    const { hasSampler } = row.requirement;
    this.usesSamplers ??= hasSampler;
    if (hasSampler !== undefined && hasSampler !== this.usesSamplers) {
      throw new Rejection(at, 'a module cannot fetch from textures both with and without separate samplers');
    }
    this.checked.set(row, at);
  }

  /** The offsets of the addresses follow the other operands, in order. */
  private printAddress({ slots }: Opcode, operands: readonly Value[], index: number): string {
    const base = this.printOperand(operands[index], slots[index].type);
    let position = slots.length;
    for (let n = 0; n < index; n++) if (slots[n].kind === SlotKind.Address) position++;
    const offset = position < operands.length ? this.printOperand(operands[position], I32) : '0';
    return offset === '0' ? `[${base}]` : `[${base}+${offset}]`;
  }

  printOperand(value: Value, type: Type): string {
    if (value.kind === ValueKind.Scalar)
      return printImmediate(value.content, type, this.target.layout.bitsOf(type));
    if (value.kind !== ValueKind.Symbol) return this.registers.nameOf(value);
    this.symbols.add(value.content);
    return value.content;
  }

  private printTerminator(block: Block, next: Block | undefined, labels: readonly string[]): string {
    const { op, operands, at } = terminatorOf(block);
    const [first, second] = block.successors;
    const isJump = op === Op.Jump || (op === Op.Branch && first === second);
    if (isJump && first === next?.id) return '';
    const location = this.lineTable.directive(at);
    if (op === Op.Return) return `${location}\tret;\n`;
    // ptxas takes a block without a terminator to fall through, which can widen divergence.
    if (op === Op.Unreachable) return `${location}\texit;\n`;
    if (isJump) return `${location}\tbra.uni ${labels[first]};\n`;
    if (op === Op.JumpTable) {
      const table = `${labels[block.id]}_table`;
      const targets = block.successors.map((id) => labels[id]).join(', ');
      const index = this.registers.nameOf(operands[0]);
      return `${table}: .branchtargets ${targets};\n${location}\tbrx.idx ${index}, ${table};\n`;
    }
    const condition = this.registers.nameOf(operands[0]);
    if (first === next?.id) return `${location}\t@!${condition} bra ${labels[second]};\n`;
    const otherwise = second === next?.id ? '' : `\tbra.uni ${labels[second]};\n`;
    return `${location}\t@${condition} bra ${labels[first]};\n${otherwise}`;
  }
}

/** Labels by block id, for the blocks that are reached by more than falling through. */
function nameLabels({ blocks, blockCount }: IrFunction, functionNumber: number): string[] {
  const labels = new Array<string>(blockCount).fill('');
  const isNamed = new Uint8Array(blockCount);
  for (let index = 0; index < blocks.length; index++) {
    const { id, successors } = blocks[index];
    const isTable = terminatorOf(blocks[index]).op === Op.JumpTable;
    if (isTable) isNamed[id] = 1;
    for (let n = 0; n < successors.length; n++) {
      if (isTable || successors[n] !== blocks[index + 1]?.id) isNamed[successors[n]] = 1;
    }
  }
  for (let index = 0; index < blocks.length; index++) {
    if (isNamed[blocks[index].id]) labels[blocks[index].id] = `$L${functionNumber}_${index}`;
  }
  return labels;
}
