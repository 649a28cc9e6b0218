/** Prints functions and modules of every language, in a notation close to LLVM's. */
import type { Block, IrFunction } from './function.ts';
import type { Access, Instruction, Synchronization } from './instruction.ts';
import type { FunctionSymbol, GlobalSymbol, Module, Parameter } from './module.ts';
import { Flag, Op } from './operations.ts';
import { I1, printType, TypeKind } from './types.ts';
import { type Scalar, signedValue, type Value, ValueKind } from './values.ts';

// biome-ignore format: a table
const FLAG_NAMES = [
  [Flag.NoUnsignedWrap, 'nuw'], [Flag.NoSignedWrap, 'nsw'], [Flag.Exact, 'exact'],
  [Flag.Disjoint, 'disjoint'], [Flag.InBounds, 'inbounds'], [Flag.IfTrue, 'if-true'],
  [Flag.IfFalse, 'if-false'], [Flag.NonNegative, 'nneg'], [Flag.NoNaNs, 'nnan'],
  [Flag.NoInfinities, 'ninf'], [Flag.NoSignedZeros, 'nsz'], [Flag.Reciprocal, 'arcp'],
  [Flag.Contract, 'contract'], [Flag.Approximate, 'afn'], [Flag.Reassociate, 'reassoc'],
  [Flag.Volatile, 'volatile'], [Flag.Invariant, 'invariant'], [Flag.SignExtend, 'signext'],
  [Flag.AnyUpperBits, 'anyext'],
] as const;

/** Joins the words that are there. */
function words(...parts: readonly (string | false | undefined)[]): string {
  return parts.filter(Boolean).join(' ');
}

function printName(name: string): string {
  return `@${/^[-\w$.]+$/.test(name) ? name : JSON.stringify(name)}`;
}

function printScalar(constant: Scalar): string {
  const { type, content } = constant;
  if (type === I1) return String(content === 1n);
  if (type.kind !== TypeKind.Float) return String(signedValue(constant));
  return `0x${content.toString(16).padStart(type.bits / 4, '0')}`;
}

export function printValue(value: Value): string {
  switch (value.kind) {
    case ValueKind.Variable:
      return `%${value.id}`;
    case ValueKind.Scalar:
      return printScalar(value);
    case ValueKind.Undefined:
      return 'undef';
    case ValueKind.Zero:
      return 'zeroinitializer';
    case ValueKind.Composite:
      return `{ ${printTyped(value.content)} }`;
    case ValueKind.Bytes:
      return `{ ${value.content.join(', ')} }`;
    case ValueKind.Symbol:
      return printName(value.content);
    case ValueKind.Expression: {
      const { op, element, operands } = value.content;
      return `${Op[op].toLowerCase()} (${element ? `${printType(element)}, ` : ''}${printTyped(operands)})`;
    }
  }
}

function printTyped(values: readonly Value[]): string {
  return values.map((value) => `${printType(value.type)} ${printValue(value)}`).join(', ');
}

function printAccess({ alignment, narrowBits }: Access): string {
  return words(`align ${alignment}`, narrowBits > 0 && `narrow i${narrowBits}`);
}

function printSynchronization({ ordering, scope }: Synchronization): string {
  return `${ordering} ${scope}`;
}

function printDetail(instruction: Instruction): string | undefined {
  switch (instruction.op) {
    case Op.ICmp:
    case Op.FCmp:
      return instruction.detail;
    case Op.ShuffleVector:
    case Op.ExtractValue:
    case Op.InsertValue:
    case Op.Switch:
      return `[${instruction.detail.join(', ')}]`;
    case Op.AddressOf:
      return `${printName(instruction.detail.name)} align ${instruction.detail.alignment}`;
    case Op.Alloca:
      return `${printType(instruction.detail.element)} align ${instruction.detail.alignment},`;
    case Op.GetElementPtr:
      return `${printType(instruction.detail)},`;
    case Op.Load:
    case Op.Store:
      return printAccess(instruction.detail);
    case Op.AtomicLoad:
    case Op.AtomicStore:
    case Op.CmpXchg:
      return words(printSynchronization(instruction.detail), printAccess(instruction.detail));
    case Op.AtomicRmw:
      return words(
        instruction.detail.operation,
        printSynchronization(instruction.detail),
        printAccess(instruction.detail),
      );
    case Op.Fence:
      return printSynchronization(instruction.detail);
    case Op.Call:
      return instruction.detail.callee === undefined ? 'indirect' : printName(instruction.detail.callee);
    case Op.Intrinsic:
      return words(
        printName(instruction.detail.name),
        instruction.detail.alignments.length > 0 && `align [${instruction.detail.alignments.join(', ')}]`,
      );
    case Op.InlineAsm: {
      const { text, constraints, hasSideEffects } = instruction.detail;
      return words(hasSideEffects && 'sideeffect', JSON.stringify(text), JSON.stringify(constraints));
    }
    default:
      return undefined;
  }
}

export function printInstruction(instruction: Instruction): string {
  const { results, operands, flags } = instruction;
  return words(
    results.length > 0 && `${printTyped(results)} =`,
    instruction.op === Op.Machine ? instruction.detail.name : Op[instruction.op].toLowerCase(),
    ...FLAG_NAMES.map(([flag, name]) => (flags & flag) !== 0 && name),
    printDetail(instruction),
    printTyped(operands),
  );
}

function printBlock({ id, parameters, noUnroll, instructions, successors }: Block): string {
  const heading = words(
    `b${id}${parameters.length > 0 ? `(${printTyped(parameters)})` : ''}:`,
    noUnroll && 'nounroll',
  );
  const targets = successors.length > 0 ? ` -> b${successors.join(', b')}` : '';
  return `${[heading, ...instructions.map(printInstruction)].join('\n  ')}${targets}\n`;
}

function printParameter(parameter: Parameter): string {
  const { type, extension, byValue, alignment, stackAlignment, noAlias, readOnly, gridConstant } = parameter;
  return words(
    printType(type),
    extension,
    byValue && `byval(${printType(byValue)})`,
    alignment !== undefined && `align ${alignment}`,
    stackAlignment !== undefined && `alignstack(${stackAlignment})`,
    noAlias && 'noalias',
    readOnly && 'readonly',
    gridConstant && 'grid_constant',
  );
}

function printHeading({ name, linkage, isKernel, signature }: FunctionSymbol): string {
  const parameters = [...signature.parameters.map(printParameter), ...(signature.isVariadic ? ['...'] : [])];
  const declarator = `${printName(name)}(${parameters.join(', ')})`;
  return words(
    linkage !== 'external' && linkage,
    isKernel && 'ptx_kernel',
    printParameter(signature.result),
    declarator,
  );
}

export function printFunction({ symbol, declarations, blocks }: IrFunction): string {
  const opening = declarations.map((declaration) => `  ${declaration}\n`).join('');
  return `define ${printHeading(symbol)} {\n${opening}${blocks.map(printBlock).join('')}}\n`;
}

function printSymbol(symbol: GlobalSymbol): string {
  if (symbol.kind === 'function') {
    return symbol.readBody ? printFunction(symbol.readBody()) : `declare ${printHeading(symbol)}\n`;
  }
  const start = `${printName(symbol.name)} = ${symbol.linkage}`;
  if (symbol.kind === 'alias') return `${start} alias ${printTyped([symbol.aliasee])}\n`;
  const { space, isConstant, type, initializer, alignment } = symbol;
  const value = initializer ? printTyped([initializer]) : printType(type);
  const aligned = alignment !== undefined && `align ${alignment}`;
  return `${words(start, `addrspace(${space})`, isConstant ? 'constant' : 'global', value, aligned)}\n`;
}

export function printModule({ symbols }: Module): string {
  return Array.from(symbols.values(), printSymbol).join('\n');
}
