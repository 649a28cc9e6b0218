/** Reads a function's block of bitcode. */

import type { IrFunction } from '../../function.ts';
import { mapped } from '../../lists.ts';
import type { FunctionSymbol } from '../../module.ts';
import { SHAPES } from '../attachment-shapes.ts';
import { ATTACHMENTS } from '../attachments.ts';
import { NO_SLOT } from '../body.ts';
import { isNode, type Metadata, MetadataNode } from '../metadata.ts';
import type { ModuleContext } from '../module.ts';
import { BlockKind, type BlockSpan } from './bitstream.ts';
import { DECODERS } from './instructions.ts';
import { checkLocalTables } from './integrity.ts';
import { MetadataTable } from './metadata.ts';
import type { ModuleTables } from './module.ts';
import { Operands } from './operands.ts';
import { type BitRecord, malformed } from './record.ts';

/** The records that are not instructions. */
// biome-ignore format: a table
enum Code {
  BlockCount = 1, SameLocation = 33, Location = 35, OperandBundle = 55, BlockAddressUsers = 60,
  FirstDebugRecord, LastDebugRecord = 66,
}

/** LLVM drops these attachments from bitcode if they are malformed. */
const FORGIVEN = ['tbaa', 'prof'];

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
    for (const record of stream.recordsOf(blocks, BlockKind.Attachments)) {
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
      if (decode === undefined) this.readOther(records[n]);
      else this.readInstruction(records[n], decode);
    }
    if (this.blockCount !== this.statedBlockCount) malformed(body.at, 'a body lacks its count of blocks');
    if (this.attachments.size > 0) malformed(body.at, 'an attachment has no instruction');
    checkLocalTables(this.operands.module.stream, this.blocks, this.operands.nextId, this.blockCount);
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

      const shape = FORGIVEN.includes(kind) || instruction === WHOLE_FUNCTION ? undefined : SHAPES.get(kind);
      if (shape) module.shapes.check(body, kind, shape, node, record.at);
    }
  }

  private readOther({ code, operands, at }: BitRecord): void {
    const { body } = this.operands;
    if (code === Code.BlockCount) {
      this.statedBlockCount = operands[0];
      return;
    }
    if (code === Code.Location) {
      const [line, column, scope, inlinedAt] = operands;
      const scopeNode = this.metadata.optional(scope);
      if (!isNode(scopeNode) || (inlinedAt && !isNode(this.metadata.optional(inlinedAt))))
        malformed(at, 'a location has no scope');
      this.location = new MetadataNode(() => ({ fields: { line, column, scope: scopeNode } }));
    }
    if (code === Code.Location || code === Code.SameLocation) {
      body.context.debugInfo?.attach(body.at, this.location);
    } else if (code >= Code.FirstDebugRecord && code <= Code.LastDebugRecord) {
      // Each starts with its location, and its variable or label.
      const isWhole = isNode(this.metadata.get(operands[0])) && isNode(this.metadata.get(operands[1]));
      if (!isWhole) malformed(at, 'a debug record has no location');
    } else if (code !== Code.OperandBundle && code !== Code.BlockAddressUsers) {
      malformed(at, `an instruction has the unknown code ${code}`);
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
