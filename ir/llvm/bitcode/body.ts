/** Reads a function's block of bitcode. */

import type { IrFunction } from '../../function.ts';
import { mapped } from '../../lists.ts';
import type { FunctionSymbol } from '../../module.ts';
import { ANY_PROFILE, SHAPES, type Shape } from '../attachment-shapes.ts';
import { ATTACHMENTS } from '../attachments.ts';
import { NO_SLOT, takenBlock } from '../body.ts';
import { isNode, type Metadata, MetadataNode } from '../metadata.ts';
import type { ModuleContext } from '../module.ts';
import { BlockKind, type BlockSpan } from './bitstream.ts';
import { skipBundle } from './calls.ts';
import { hasLayout, type Layout } from './debug-records.ts';
import { DECODERS } from './instructions.ts';
import { checkLocalTables } from './integrity.ts';
import { MetadataTable } from './metadata.ts';
import type { ModuleTables } from './module.ts';
import { Operands } from './operands.ts';
import { type BitRecord, malformed } from './record.ts';

/** The records that are not instructions. */
// biome-ignore format: a table
enum Code { BlockCount = 1, SameLocation = 33, Location = 35, OperandBundle = 55, BlockAddressUsers = 60 }

/** The codes of `invoke`, `call`, `callbr` and a further bundle. */
const TAKE_BUNDLES = [13, 34, 57, Code.OperandBundle];

/** By code. Each starts with its location, and its variable or label. */
// biome-ignore format: a table
const DEBUG_RECORDS: Readonly<Record<number, Layout | undefined>> = {
  61: 'nnnn', 62: 'nnnn', 63: 'nnnnnnn', 64: 'nnn-', 65: 'nn', 66: 'nnnn',
};

/** From bitcode, LLVM drops a malformed `!tbaa`, and weights that do not suit their instruction. */
function shapeOf(kind: string, isOfFunction: boolean): Shape | undefined {
  if (kind === 'prof') return ANY_PROFILE;
  return kind === 'tbaa' || isOfFunction ? undefined : SHAPES.get(kind);
}

/** Stands for the function itself among the numbers of its instructions. */
const WHOLE_FUNCTION = -1;

class BodyDecoder {
  private readonly operands: Operands;
  private readonly records: readonly BitRecord[];
  private readonly blocks: readonly BlockSpan[];
  private readonly metadata: MetadataTable;
  /** Pairs of a kind and a node, by the number of the instruction. */
  private readonly attachments = new Map<number, BitRecord>();
  private instructionCount = 0;
  private blockCount = 0;
  private statedBlockCount = 0;
  private location: Metadata;

  constructor(module: ModuleTables, span: BlockSpan, symbol: FunctionSymbol, context: ModuleContext) {
    const { stream } = module;
    const { records, blocks } = stream.read(span);
    this.records = records;
    this.blocks = blocks;
    this.operands = new Operands(
      module,
      symbol,
      context,
      stream.recordsOf(blocks, BlockKind.Constants),
      records.length,
    );
    this.metadata = new MetadataTable(
      stream.recordsOf(blocks, BlockKind.Metadata),
      this.operands.constants,
      module.metadata,
    );
    for (const { id, typeEntry, at } of this.metadata.localValues)
      this.operands.body.mention(id - this.operands.firstId, typeEntry.type, at);
    for (const record of stream.recordsOf(blocks, BlockKind.Attachments)) {
      if (record.remaining === 0) malformed(record.at, 'an attachment is wrong');
      this.attachments.set(record.remaining % 2 === 0 ? WHOLE_FUNCTION : record.take(), record);
    }
  }

  read(): IrFunction {
    const { records } = this;
    const { body } = this.operands;
    const parameters = mapped(body.symbol.signature.parameters, ({ type }, slot) => {
      body.slot = slot;
      return body.result(type);
    });
    this.attach(WHOLE_FUNCTION);
    for (let n = 0; n < records.length; n++) {
      const decode = DECODERS[records[n].code];
      if (decode === undefined) this.readOther(records[n], records[n + 1]);
      else this.readInstruction(records[n], decode);
    }
    if (this.blockCount !== this.statedBlockCount) malformed(body.at, 'a body lacks its count of blocks');
    if (this.attachments.size > 0) malformed(body.at, 'an attachment has no instruction');
    checkLocalTables(this.operands, this.blocks, this.blockCount);
    return body.finish(parameters);
  }

  private readInstruction(record: BitRecord, decode: (reader: Operands, record: BitRecord) => void): void {
    const { operands } = this;
    const { body } = operands;
    body.at = record.at;
    if (!body.isOpen) body.enter(this.blockCount++);
    body.slot = operands.nextId - operands.firstId;
    decode(operands, record);
    if (record.remaining > 0) malformed(record.at, 'a record is too long');
    if (body.slot === NO_SLOT) operands.nextId++;
    this.attach(this.instructionCount++);
  }

  private attach(instruction: number): void {
    const record = this.attachments.get(instruction);
    if (record === undefined) return;
    this.attachments.delete(instruction);
    const { body, module } = this.operands;
    while (record.remaining > 0) {
      const kind = module.metadataKinds.get(record.take());
      const node = this.metadata.get(record.take());
      // An instruction's location has a record of its own.
      const isMisplaced = kind === 'dbg' && instruction !== WHOLE_FUNCTION;
      if (kind === undefined || isMisplaced || !isNode(node)) malformed(record.at, 'an attachment is wrong');
      ATTACHMENTS.get(kind)?.(body, node);

      const shape = shapeOf(kind, instruction === WHOLE_FUNCTION);
      if (shape) module.shapes.check(body, kind, shape, node, record.at);
    }
  }

  /** Each is checked closely, since a damaged instruction that passed for one of these would be lost. */
  private readOther(record: BitRecord, next: BitRecord | undefined): void {
    const { code, operands, at } = record;
    const { body } = this.operands;
    switch (code) {
      case Code.BlockCount:
        if (this.instructionCount > 0 || operands.length !== 1)
          malformed(at, 'a count of blocks is out of place');
        this.statedBlockCount = operands[0];
        break;
      case Code.Location:
      case Code.SameLocation:
        if (this.instructionCount === 0) malformed(at, 'a location has no instruction');
        if (code === Code.Location) this.location = this.decodeLocation(record);
        else if (operands.length > 0) malformed(at, 'a record is too long');
        body.context.debugInfo?.attach(body.at, this.location);
        break;
      case Code.OperandBundle:
        if (!TAKE_BUNDLES.includes(next?.code ?? 0)) malformed(at, 'a bundle has no call');
        skipBundle(this.operands, record);
        break;
      case Code.BlockAddressUsers:
        throw takenBlock(at);
      default:
        this.checkDebugRecord(record);
    }
  }

  private decodeLocation({ operands: [line, column, scopeId, inlinedAt], at }: BitRecord): MetadataNode {
    const scope = this.metadata.optional(scopeId);
    const isWhole = isNode(scope) && (inlinedAt === 0 || this.metadata.isLocation(inlinedAt - 1));
    return isWhole
      ? new MetadataNode(() => ({ fields: { line, column, scope } }))
      : malformed(at, 'a location has no scope');
  }

  private checkDebugRecord({ code, operands, at }: BitRecord): void {
    const layout = DEBUG_RECORDS[code] ?? malformed(at, `an instruction has the unknown code ${code}`);
    if (this.instructionCount === 0 || !hasLayout(layout, operands, this.metadata)) {
      malformed(at, 'a debug record is wrong');
    }
  }
}

export function readBody(
  module: ModuleTables,
  span: BlockSpan,
  symbol: FunctionSymbol,
  context: ModuleContext,
): IrFunction {
  return new BodyDecoder(module, span, symbol, context).read();
}
