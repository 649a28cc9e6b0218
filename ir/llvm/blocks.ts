/** Turns LLVM's blocks and phis into blocks with parameters, in reverse postorder. */
import { positionsById, sortBlocks } from '../control-flow.ts';
import { type Block, type BlockId, makeBlock } from '../function.ts';
import { type Instruction, makeInstruction } from '../instruction.ts';
import { Flag, Op } from '../operations.ts';
import { type Position, Rejection } from '../source.ts';
import { NO_VALUES, type Value, ValueKind, type Variable } from '../values.ts';

/** What the phis of a block take from one predecessor. */
interface Edge {
  readonly target: BlockDraft;
  readonly values: Value[];
  /** The block that passes the values, once there is one. */
  passer: BlockId;
  /** The phis' entries for it, less those that its branches call for: one a phi for each. */
  surplus: number;
}

const UNPLACED = -1;

/** For two values of one type. */
function isSame(a: Value, b: Value): boolean {
  if (a === b) return true;
  if (a.kind === ValueKind.Composite && b.kind === ValueKind.Composite) {
    return a.content.every((member, index) => isSame(member, b.content[index]));
  }
  if (a.kind === ValueKind.Bytes && b.kind === ValueKind.Bytes) {
    return a.content.every((byte, index) => byte === b.content[index]);
  }
  return a.id < 0 && a.kind === b.kind && a.content === b.content;
}

export class BlockDraft {
  /** Its place in the input, once it has been defined. */
  id: BlockId = UNPLACED;
  parameters: readonly Variable[] = NO_VALUES;
  noUnroll = false;
  instructions: Instruction[] = [];
  targets: readonly BlockDraft[] = NO_VALUES;
  /** Whether it closes a loop that must not be unrolled. */
  forbidsUnrolling = false;
  /** Nothing unwinds in PTX, so the edges into a landing pad are never made. */
  isLandingPad = false;
  /** Whether it starts with a `landingpad`, so that only unwinding may lead to it. */
  catches = false;
  /** How many operands of terminators in text have named it. */
  useCount = 0;
  private edges: Edge[] | undefined = undefined;
  private phis: { variables: Variable[]; positions: Position[] } | undefined = undefined;
  /** The edge from the predecessor that is being linked. */
  private incoming: Edge | undefined = undefined;

  /** `at` is where it was first named. */
  constructor(readonly at: Position) {}

  get isDefined(): boolean {
    return this.id !== UNPLACED;
  }

  addPhi(variable: Variable, at: Position): void {
    if (this.id === 0) throw new Rejection(at, 'the entry block cannot have a phi');
    if (this.instructions.length > 0) throw new Rejection(at, 'the phis of a block stand before all else');
    this.phis ??= { variables: [], positions: [] };
    this.phis.variables.push(variable);
    this.phis.positions.push(at);
    this.parameters = this.phis.variables;
  }

  /** Gives the latest phi its value for the edge from `source`. */
  addIncoming(source: BlockDraft, value: Value): void {
    const phi = this.parameters.length - 1;
    source.edges ??= [];
    if (source.edges.at(-1)?.target !== this)
      source.edges.push({ target: this, values: [], passer: UNPLACED, surplus: 0 });
    const edge = source.edges[source.edges.length - 1];
    const { values } = edge;
    edge.surplus++;
    if (values.length === phi) values.push(value);
    else if (values.length < phi) this.rejectPhi(phi, 'names a block that an earlier phi leaves out');
    else if (!isSame(values[phi], value)) this.rejectPhi(phi, 'has two values for one predecessor');
  }

  private rejectPhi(phi: number, fault: string): never {
    throw new Rejection(this.phis?.positions[phi] ?? this.at, `this phi ${fault}`);
  }

  /** Appends the finished block, then one for each edge that needs it, with ids from `nextId`. */
  link(blocks: Block[], nextId: BlockId): BlockId {
    const { edges = NO_VALUES, instructions, targets } = this;
    const { op, at } = instructions[instructions.length - 1];
    const successors = idsOf(targets);
    let id = nextId;
    blocks.push(makeBlock(this, instructions, successors));
    for (let n = 0; n < edges.length; n++) edges[n].target.incoming = edges[n];
    for (let n = 0; n < targets.length; n++) {
      if (targets[n].id === 0) throw new Rejection(at, 'no branch can lead to the entry block');
      if (targets[n].catches) throw new Rejection(at, 'only unwinding can lead to a landingpad');
      const edge = targets[n].takeIncoming();
      if (edge === undefined) continue;
      edge.surplus -= edge.values.length;
      if (edge.passer === UNPLACED) {
        const jump = makeInstruction(Op.Jump, NO_VALUES, edge.values, Flag.None, undefined, at);
        edge.passer = op === Op.Jump ? this.id : id++;
        if (op === Op.Jump) instructions[instructions.length - 1] = jump;
        else blocks.push(edgeBlock(edge.passer, jump, successors[n]));
      }
      if (op !== Op.Jump) successors[n] = edge.passer;
    }
    for (let n = 0; n < edges.length; n++) edges[n].target.releaseIncoming(edges[n]);
    return id;
  }

  private takeIncoming(): Edge | undefined {
    const count = this.incoming?.values.length ?? 0;
    if (this.phis && count < this.parameters.length) this.rejectPhi(count, 'has no value for a predecessor');
    return this.incoming;
  }

  private releaseIncoming({ passer, surplus }: Edge): void {
    if (passer === UNPLACED && !this.isLandingPad)
      this.rejectPhi(0, 'names a block that is not a predecessor');
    if (passer !== UNPLACED && surplus !== 0)
      this.rejectPhi(0, 'or one after it lacks one entry for each edge');
    this.incoming = undefined;
  }
}

function edgeBlock(id: BlockId, jump: Instruction, target: BlockId): Block {
  return makeBlock({ id, parameters: NO_VALUES, noUnroll: false }, [jump], [target]);
}

/** A literal has no spare room, and nearly every block has one or two successors. */
function idsOf(targets: readonly BlockDraft[]): BlockId[] {
  if (targets.length === 1) return [targets[0].id];
  return targets.length === 2 ? [targets[0].id, targets[1].id] : Array.from(targets, ({ id }) => id);
}

/** A loop's header is the nearest block that its latch branches back to. */
function markHeaders(blocks: Block[], blockCount: number, latches: readonly BlockDraft[]): void {
  const positions = positionsById(blocks, blockCount);
  for (const { id, targets } of latches) {
    const earlier = targets.map((target) => positions[target.id]).filter((place) => place <= positions[id]);
    const header = earlier.reduce((a, b) => Math.max(a, b), 0);
    if (header === 0) continue;
    const block = blocks[header];
    const label = { id: block.id, parameters: block.parameters, noUnroll: true };
    blocks[header] = makeBlock(label, block.instructions, block.successors);
  }
}

export interface LinkedBlocks {
  readonly blocks: readonly Block[];
  readonly blockCount: number;
  readonly unreachable: readonly Block[];
}

export function linkBlocks(drafts: readonly BlockDraft[]): LinkedBlocks {
  const all: Block[] = [];
  let blockCount = drafts.length;
  for (let n = 0; n < drafts.length; n++) blockCount = drafts[n].link(all, blockCount);
  const blocks = sortBlocks(all, blockCount);
  const reached = blocks.length < all.length ? new Set(blocks) : undefined;
  const unreachable = reached ? all.filter((block) => !reached.has(block)) : [];
  const latches = drafts.filter((draft) => draft.forbidsUnrolling);
  if (latches.length > 0) markHeaders(blocks, blockCount, latches);
  return { blocks, blockCount, unreachable };
}
