/** Takes the operands of a function's instructions from their records. */
import type { FunctionSymbol } from '../../module.ts';
import { sameType, type Type } from '../../types.ts';
import type { Value } from '../../values.ts';
import type { BlockDraft } from '../blocks.ts';
import { Body } from '../body.ts';
import type { ModuleContext } from '../module.ts';
import { Constants } from './constants.ts';
import type { ModuleTables } from './module.ts';
import { type BitRecord, malformed } from './record.ts';

/** Ids count the module's values, then the function's parameters, constants and results. */
export class Operands {
  readonly body: Body;
  readonly constants: Constants;
  /** The id of the next result. An operand says how far before it its value is. */
  nextId: number;
  /** The id of the first parameter, which has slot 0. */
  readonly firstId: number;

  constructor(
    readonly module: ModuleTables,
    symbol: FunctionSymbol,
    context: ModuleContext,
    constantRecords: readonly BitRecord[],
    recordCount: number,
  ) {
    this.firstId = module.constants.nextId;
    this.constants = new Constants(
      module.types,
      this.firstId + symbol.signature.parameters.length,
      module.constants,
    );
    this.constants.addAll(constantRecords);
    this.nextId = this.constants.nextId;
    this.body = new Body(
      symbol,
      context,
      this.nextId - this.firstId + recordCount,
      (slot) => `local ${slot}`,
    );
  }

  /** Distances wrap around at 32 bits, which is how they reach forward. */
  takeId(record: BitRecord): number {
    return (this.nextId - record.take()) | 0;
  }

  valueOf(id: number, type: Type): Value {
    const { body, constants } = this;
    if (id >= this.firstId && !constants.has(id)) return body.use(id - this.firstId, type, body.at);
    const value = constants.get(id, body.at);
    return sameType(value.type, type) ? value : malformed(body.at, 'an operand is not of its type');
  }

  /** Takes an operand whose type is implied. */
  value(record: BitRecord, type: Type): Value {
    return this.valueOf(this.takeId(record), type);
  }

  /** Takes an operand, and its type if it is defined later. */
  typed(record: BitRecord, id = this.takeId(record)): Value {
    if (id >= this.nextId) return this.valueOf(id, this.module.types.takeSized(record));
    return (id >= this.firstId && this.body.find(id - this.firstId)) || this.constants.get(id, record.at);
  }

  /** As `typed`, for an operand that is dropped. */
  mention(record: BitRecord): void {
    const id = this.takeId(record);
    if (id < 0) malformed(record.at, 'a constant is missing');
    if (id >= this.nextId) this.body.mention(id - this.firstId, this.module.types.take(record), record.at);
  }

  block(record: BitRecord): BlockDraft {
    return this.body.label(record.take(), record.at);
  }
}
