/** Turns the loads and stores of cells into SSA values, after Cytron, Ferrante, Rosen, Wegman and Zadeck. */

import { Builder } from '../../ir/builder.ts';
import { ControlFlow } from '../../ir/control-flow.ts';
import {
  type Block,
  type BlockId,
  type IrFunction,
  terminatorOf,
  withParameters,
} from '../../ir/function.ts';
import { type Instruction, withOperands } from '../../ir/instruction.ts';
import { mapped } from '../../ir/lists.ts';
import { Op } from '../../ir/operations.ts';
import type { Target } from '../../ir/ptx/target.ts';
import { Substitution } from '../../ir/substitution.ts';
import type { Type } from '../../ir/types.ts';
import { undefinedValue, type Value, type Variable } from '../../ir/values.ts';

/** By the ids of variables that only plain loads and stores of that type use. */
export type CellTypes = readonly (Type | undefined)[];

/** Blocks are named by their positions, as in `ControlFlow`. */
interface Cell {
  readonly type: Type;
  readonly writers: number[];
  /** A block that writes the cell before, and dominates, all other accesses; else the entry. */
  scope: number;
  /** What it holds at the point that renaming has reached. */
  value: Value;
}

/** A block parameter that a cell may need, where paths with different values meet. */
interface Merge {
  readonly cell: Cell;
  readonly parameter: Variable;
  /** By predecessor. */
  readonly incoming: Map<number, Value>;
  isRead: boolean;
}

/**
 * Dominance frontiers, less what their iteration finds anyway: an edge that leaves a loop is listed
 * for the loop's header alone, so that a deep nest does not take quadratic space.
 */
function findFrontiers({ predecessors, dominators, loops }: ControlFlow): number[][] {
  const frontiers: number[][] = predecessors.map(() => []);
  for (let join = 1; join < predecessors.length; join++) {
    const top = dominators[join];
    for (const source of predecessors[join]) {
      for (let block = source; block !== top; block = dominators[block]) {
        if (loops[block] > top && loops[block] !== join) block = loops[block];
        if (frontiers[block].at(-1) === join) break;
        frontiers[block].push(join);
      }
    }
  }
  return frontiers;
}

/** Negative unless it loads or stores through a variable. */
function addressIdOf({ op, operands }: Instruction): number {
  return op === Op.Load || op === Op.Store ? operands[0].id : -1;
}

class Promotion {
  private readonly flow: ControlFlow;
  /** By the id of their address. */
  private readonly cellsById: (Cell | undefined)[];
  private readonly cells: Cell[] = [];
  /** By block. */
  private readonly merges: Merge[][];
  private readonly mergesByParameter = new Map<Value, Merge>();
  /** Each block's instructions, once renamed. */
  private readonly bodies: Instruction[][];
  private readonly substitution: Substitution;
  /** The values that cells held before the blocks now being renamed overwrote them. */
  private readonly overwritten: { readonly cell: Cell; readonly value: Value }[] = [];

  constructor(
    private readonly fn: IrFunction,
    private readonly build: Builder,
  ) {
    this.flow = ControlFlow.of(fn);
    this.cellsById = new Array(fn.valueCount);
    this.merges = fn.blocks.map(() => []);
    this.bodies = new Array(fn.blocks.length);
    this.substitution = new Substitution(fn.valueCount);
  }

  findCells(cellTypes: CellTypes): void {
    this.fn.blocks.forEach(({ instructions }, block) => {
      for (let n = 0; n < instructions.length; n++) {
        const { op } = instructions[n];
        const id = addressIdOf(instructions[n]);
        const type = id < 0 ? undefined : cellTypes[id];
        if (!type) continue;
        let cell = this.cellsById[id];
        if (!cell) {
          const isStore = op === Op.Store;
          cell = {
            type,
            writers: isStore ? [block] : [],
            scope: isStore ? block : 0,
            value: undefinedValue(type),
          };
          this.cellsById[id] = cell;
          this.cells.push(cell);
        }
        if (!this.flow.dominates(cell.scope, block)) cell.scope = 0;
        if (op === Op.Store && cell.writers.at(-1) !== block) cell.writers.push(block);
      }
    });
  }

  /** A cell needs no merge outside its scope, since every path back in writes it first. */
  placeMerges(): void {
    const frontiers = findFrontiers(this.flow);
    for (const cell of this.cells) {
      const pending = cell.writers;
      for (let block = pending.pop(); block !== undefined; block = pending.pop()) {
        for (const join of frontiers[block]) {
          const isInScope = join !== cell.scope && this.flow.dominates(cell.scope, join);
          if (!isInScope || this.merges[join].at(-1)?.cell === cell) continue;
          const merge = {
            cell,
            parameter: this.build.variable(cell.type),
            incoming: new Map(),
            isRead: false,
          };
          this.merges[join].push(merge);
          this.mergesByParameter.set(merge.parameter, merge);
          pending.push(join);
        }
      }
    }
  }

  /** Walks the dominator tree. ~n on the stack undoes all but the first n writes. */
  rename(): void {
    const children: number[][] = this.fn.blocks.map(() => []);
    for (let block = 1; block < children.length; block++) children[this.flow.dominators[block]].push(block);
    const stack = [0];
    for (let block = stack.pop(); block !== undefined; block = stack.pop()) {
      if (block < 0) {
        for (const { cell, value } of this.overwritten.splice(~block).reverse()) cell.value = value;
        continue;
      }
      stack.push(~this.overwritten.length);
      this.renameBlock(block);
      for (const child of children[block]) stack.push(child);
    }
  }

  private renameBlock(block: number): void {
    const { instructions, successors } = this.fn.blocks[block];
    for (const { cell, parameter } of this.merges[block]) this.assign(cell, parameter);
    const body: Instruction[] = [];
    for (let n = 0; n < instructions.length; n++) {
      const instruction = instructions[n];
      const { op, operands, results } = instruction;
      const id = addressIdOf(instruction);
      const cell = id < 0 ? undefined : this.cellsById[id];
      if (!cell) body.push(this.substitution.apply(instruction));
      else if (op === Op.Store) this.assign(cell, this.substitution.get(operands[1]));
      else {
        this.substitution.set(results[0], cell.value);
        const merge = this.mergesByParameter.get(cell.value);
        if (merge) merge.isRead = true;
      }
    }
    this.bodies[block] = body;
    for (const successor of successors) {
      for (const { cell, incoming } of this.mergesAt(successor)) incoming.set(block, cell.value);
    }
  }

  private assign(cell: Cell, value: Value): void {
    this.overwritten.push({ cell, value: cell.value });
    cell.value = value;
  }

  private mergesAt(id: BlockId): readonly Merge[] {
    return this.merges[this.flow.positions[id]];
  }

  /** Keeps the merges that a load reads, directly or through other merges. */
  pruneMerges(): void {
    const pending = this.merges.flat().filter((merge) => merge.isRead);
    for (let merge = pending.pop(); merge !== undefined; merge = pending.pop()) {
      for (const value of merge.incoming.values()) {
        const source = this.mergesByParameter.get(value);
        if (!source || source.isRead) continue;
        source.isRead = true;
        pending.push(source);
      }
    }
    this.merges.forEach((merges, block) => {
      this.merges[block] = merges.filter((merge) => merge.isRead);
    });
  }

  private argumentsFor(successor: BlockId, block: number): Value[] {
    return mapped(
      this.mergesAt(successor),
      ({ cell, incoming }) => incoming.get(block) ?? undefinedValue(cell.type),
    );
  }

  /** Only a jump passes arguments, so a branch gets a block on each edge that needs them. */
  emitBlock(old: Block, block: number): void {
    const { build } = this;
    const body = this.bodies[block];
    const parameters = [...old.parameters, ...this.merges[block].map((merge) => merge.parameter)];
    build.at = terminatorOf(old).at;
    build.enter(withParameters(old, parameters), body);
    const terminator = body[body.length - 1];
    if (terminator.op === Op.Jump) {
      const added = this.argumentsFor(old.successors[0], block);
      body[body.length - 1] = withOperands(terminator, [...terminator.operands, ...added]);
      build.close(old.successors);
      return;
    }
    const merging = new Set(old.successors.filter((successor) => this.mergesAt(successor).length > 0));
    const edges = new Map(Array.from(merging, (successor) => [successor, build.newLabel()]));
    build.close(Array.from(old.successors, (successor) => edges.get(successor)?.id ?? successor));
    for (const [successor, edge] of edges) {
      build.enter(edge);
      build.jump(successor, this.argumentsFor(successor, block));
    }
  }
}

export function promoteCells(fn: IrFunction, cellTypes: CellTypes, target: Target): IrFunction {
  const build = new Builder(fn, target);
  const promotion = new Promotion(fn, build);
  promotion.findCells(cellTypes);
  promotion.placeMerges();
  promotion.rename();
  promotion.pruneMerges();
  for (let block = 0; block < fn.blocks.length; block++) promotion.emitBlock(fn.blocks[block], block);
  return build.finish();
}
