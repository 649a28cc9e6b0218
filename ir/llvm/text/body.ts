/** Reads a function's body. */

import type { IrFunction } from '../../function.ts';
import { mapped } from '../../lists.ts';
import type { FunctionSymbol } from '../../module.ts';
import { Flag, Op } from '../../operations.ts';
import { I1, withElement } from '../../types.ts';
import { isScalar, type Value } from '../../values.ts';
import { foreignInstruction, NO_SLOT, type Slot } from '../body.ts';
import { checkFastMath } from '../flags.ts';
import type { ModuleContext } from '../module.ts';
import { type Detail, isCast, shuffleMask } from '../operations.ts';
import type { AttachmentReader } from './attachments.ts';
import { readCall, readInvoke, readLandingPad } from './calls.ts';
import { readIndices, readPointee, readPredicate } from './constants.ts';
import { skipDebugRecord } from './hints.ts';
import { continues, readFlags } from './literals.ts';
import { readAlloca, readExchange, readFence, readLoad, readStore, readUpdate } from './memory.ts';
import type { ModuleReader } from './module.ts';
import { AND_COMMA, numberedSlot, OperandReader } from './operands.ts';
import { type Scanner, Token } from './scanner.ts';
import { skipUseLists } from './use-lists.ts';

/** A name, a number, or nothing where the next number is implied. */
export type ParameterName = string | number | undefined;

export interface BodyText {
  /** The offsets after the opening brace and after the closing one. */
  readonly start: number;
  readonly end: number;
  readonly names: readonly ParameterName[];
}

// biome-ignore format: a table
const FOREIGN_INSTRUCTIONS = [
  'indirectbr', 'callbr', 'catchswitch', 'catchpad', 'catchret', 'cleanuppad', 'cleanupret',
];

function readArithmetic(reader: OperandReader, op: Op, flags: Flag): void {
  const predicate = readPredicate(reader.scanner, op);
  const type = reader.types.readSized();
  const operands = [reader.value(type, AND_COMMA), reader.value(type)];
  reader.body.compute(op, predicate === undefined ? type : withElement(type, I1), operands, predicate, flags);
}

function readCast(reader: OperandReader, op: Op, flags: Flag): void {
  const operand = reader.typed();
  reader.scanner.expect('to');
  reader.body.cast(op, operand, reader.types.readSized(), flags);
}

/** Reads an operation in which each operand has its type before it. */
function readOperation(reader: OperandReader, op: Op, flags: Flag): void {
  const { scanner, body } = reader;
  let detail: Detail = op === Op.GetElementPtr ? readPointee(scanner, reader.types) : undefined;
  let operands: Value[];
  if (op === Op.ExtractValue || op === Op.InsertValue) {
    operands = op === Op.InsertValue ? [reader.typed(AND_COMMA), reader.typed()] : [reader.typed()];
    detail = readIndices(scanner);
  } else if (op === Op.ShuffleVector) {
    operands = [reader.typed(AND_COMMA), reader.typed(AND_COMMA)];
    detail = shuffleMask(reader.typed(), body.at);
  } else operands = readOperands(reader);
  if (op === Op.Select) checkFastMath(flags, operands[operands.length - 1].type, body.at);
  body.operate(op, operands, detail, flags);
}

/** Short lists are made at their final length, since an array that grows reserves room for many more. */
function readOperands(reader: OperandReader): Value[] {
  const first = reader.typed();
  if (!continues(reader.scanner)) return [first];
  const second = reader.typed();
  if (!continues(reader.scanner)) return [first, second];
  const operands = [first, second, reader.typed()];
  while (continues(reader.scanner)) operands.push(reader.typed());
  return operands;
}

function readPhi(reader: OperandReader): void {
  const { scanner, body } = reader;
  // A phi may have the flags of a select.
  const flags = readFlags(scanner, Op.Select);
  const type = reader.types.readSized();
  checkFastMath(flags, type, body.at);
  body.phi(type);
  if (!scanner.is('[')) return;
  do {
    scanner.expect('[');
    body.incoming(reader.value(type, AND_COMMA), reader.block());
    scanner.expect(']');
  } while (continues(reader.scanner));
}

function readBranch(reader: OperandReader): void {
  const { scanner, body } = reader;
  if (scanner.is('label')) {
    body.terminate(Op.Jump, [], [reader.target()]);
    return;
  }
  const condition = reader.typed(AND_COMMA);
  const ifTrue = reader.target();
  scanner.expect(',');
  body.terminate(Op.Branch, [condition], [ifTrue, reader.target()]);
}

function readSwitch(reader: OperandReader): void {
  const { scanner, body } = reader;
  const value = reader.typed(AND_COMMA);
  const targets = [reader.target()];
  const cases: bigint[] = [];
  scanner.expect('[');
  while (!scanner.accept(']')) {
    const { at } = scanner;
    const constant = reader.typed(AND_COMMA);
    const isCase = isScalar(constant) && constant.type === value.type;
    cases.push(isCase ? constant.content : scanner.fail("a case is a constant of the value's type", at));
    targets.push(reader.target());
  }
  body.terminate(Op.Switch, [value], targets, cases);
}

function readReturn(reader: OperandReader): void {
  const { scanner, body } = reader;
  const { start } = scanner;
  // `void` may also begin the type of a pointer to a function.
  const isVoid = scanner.accept('void') && !scanner.is('(');
  if (!isVoid) scanner.seek(start);
  body.terminate(Op.Return, isVoid ? [] : [reader.typed()], []);
}

function readVaArg(reader: OperandReader): void {
  const list = reader.typed(AND_COMMA);
  reader.body.compute(Op.VaArg, reader.types.readSized(), [list], undefined, Flag.None);
}

function readResume(reader: OperandReader): void {
  reader.typed();
  reader.body.terminate(Op.Unreachable, [], []);
}

function readTailCall(reader: OperandReader, mustBeTail = false): void {
  reader.scanner.expect('call');
  readCall(reader, mustBeTail);
}

/** The instructions that are not operations on values. */
const INSTRUCTIONS = new Map(
  Object.entries<(reader: OperandReader) => void>({
    phi: readPhi,
    alloca: readAlloca,
    load: readLoad,
    store: readStore,
    atomicrmw: readUpdate,
    cmpxchg: readExchange,
    fence: readFence,
    va_arg: readVaArg,
    call: readCall,
    tail: readTailCall,
    musttail: (reader) => readTailCall(reader, true),
    notail: readTailCall,
    invoke: readInvoke,
    landingpad: readLandingPad,
    resume: readResume,
    br: readBranch,
    switch: readSwitch,
    ret: readReturn,
    unreachable: ({ body }) => body.terminate(Op.Unreachable, [], []),
  }),
);

function readInstruction(reader: OperandReader): void {
  const { scanner } = reader;
  const { op, spelling } = scanner.word;
  if (op === undefined) {
    const read = INSTRUCTIONS.get(spelling) ?? rejectInstruction(scanner);
    scanner.next();
    read(reader);
    return;
  }
  scanner.next();
  const flags = scanner.word.flag === undefined ? Flag.None : readFlags(scanner, op);
  if (op <= Op.FRem || op === Op.ICmp || op === Op.FCmp) readArithmetic(reader, op, flags);
  else if (isCast(op)) readCast(reader, op, flags);
  else readOperation(reader, op, flags);
}

function rejectInstruction(scanner: Scanner): never {
  if (FOREIGN_INSTRUCTIONS.includes(scanner.token)) throw foreignInstruction(scanner.token, scanner.at);
  return scanner.expected('an instruction');
}

class BodyReader {
  /** The slot of the next value or block that is given no name. */
  private nextNumbered = numberedSlot(0);
  private readonly isNameClaimed: boolean[] = [];

  constructor(
    private readonly operands: OperandReader,
    private readonly attachments: AttachmentReader,
  ) {}

  read({ start, end, names }: BodyText): IrFunction {
    const { scanner, body } = this.operands;
    const parameters = mapped(names, (name, index) => {
      body.slot = this.claim(this.slotOfParameter(name));
      return body.result(body.symbol.signature.parameters[index].type);
    });
    scanner.restart(start);
    while (scanner.end < end) {
      body.at = scanner.at;
      const { token } = scanner;
      if (body.isOpen && token === Token.Local) this.readDefinition(true);
      else this.readStatement();
    }
    body.at = scanner.at;
    if (!scanner.is('}')) scanner.expected("'}'");
    return body.finish(parameters);
  }

  private slotOfParameter(name: ParameterName): Slot {
    if (name === undefined) return this.nextNumbered;
    return typeof name === 'number' ? numberedSlot(name) : this.operands.namedSlot(name);
  }

  /** Values and blocks share their names. Numbers may have gaps, but they rise. */
  private claim(slot: Slot): Slot {
    const { operands } = this;
    if (slot & 1) {
      if (this.isNameClaimed[slot >> 1]) operands.body.reject(`${operands.nameOf(slot)} is defined twice`);
      this.isNameClaimed[slot >> 1] = true;
    } else if (slot < this.nextNumbered) {
      const next = operands.nameOf(this.nextNumbered);
      operands.body.reject(
        `${operands.nameOf(slot)} is defined twice or out of order: the next number is ${next}`,
      );
    } else this.nextNumbered = slot + 2;
    return slot;
  }

  private readStatement(): void {
    const { operands } = this;
    const { scanner, body } = operands;
    const { token } = scanner;
    if (token === Token.Label) {
      if (body.isOpen) scanner.fail('the block before this label has no terminator');
      body.enter(this.claim(operands.slot()));
      scanner.next();
    } else if (token === 'uselistorder') skipUseLists(operands);
    else if (!body.isOpen) body.enter(this.claim(this.nextNumbered));
    else if (token === Token.DebugRecord) skipDebugRecord(operands);
    else this.readDefinition(false);
  }

  private readDefinition(isNamed: boolean): void {
    const { operands } = this;
    const { scanner, body } = operands;
    body.slot = isNamed ? this.claim(operands.slot()) : this.nextNumbered;
    if (isNamed) scanner.nextPast('=');
    body.at = scanner.at;
    readInstruction(operands);
    if (isNamed !== (body.slot === NO_SLOT)) {
      if (isNamed) body.reject('this instruction has no result to name');
      this.claim(this.nextNumbered);
    }
    while (scanner.token === ',') this.attachments.read(body);
  }
}

export function readBody(
  module: ModuleReader,
  symbol: FunctionSymbol,
  context: ModuleContext,
  text: BodyText,
): IrFunction {
  const operands = new OperandReader(module, symbol, context, text.end - text.start);
  return new BodyReader(operands, module.attachments).read(text);
}
