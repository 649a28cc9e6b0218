/** How a simulation fails. */
import type { Dimensions } from './dimensions.ts';

export type FailureKind =
  /** The text is not valid PTX. */
  | 'invalid'
  /** The launch is malformed, or does not suit the kernel. */
  | 'launch'
  /** An access is out of bounds, misaligned, or not allowed in its state space. */
  | 'memory'
  /** The program does something else that the PTX ISA leaves undefined. */
  | 'undefined'
  | 'deadlock'
  /** The run needs more steps, memory or stack than it may have. */
  | 'limit'
  | 'unmodelled'
  /** The program stops itself, by `trap` or a failed assertion. */
  | 'trap';

export interface ThreadId {
  readonly thread: Dimensions;
  readonly block: Dimensions;
}

/** A failure on its way out. Each level that it passes adds what it knows of the place. */
export class Fault extends Error {
  line: number | undefined;
  thread: ThreadId | undefined;

  constructor(
    readonly kind: FailureKind,
    reason: string,
  ) {
    super(reason);
  }
}

export function fail(kind: FailureKind, reason: string): never {
  throw new Fault(kind, reason);
}

/** Runs an action whose faults are due to this line of the PTX. */
export function atLine<T>(line: number, action: () => T): T {
  try {
    return action();
  } catch (error) {
    if (error instanceof Fault) error.line ??= line;
    throw error;
  }
}

function describeThread({ thread, block }: ThreadId): string {
  return `thread (${thread.join(', ')}) of block (${block.join(', ')})`;
}

const EXCERPT_WIDTH = 160;

function diagnostic({ line, thread, message }: Fault, ptx: string, fileName: string): string {
  if (line === undefined) return `error: ${message}`;
  const excerpt = ptx.split('\n', line).at(-1)?.trim().slice(0, EXCERPT_WIDTH).replace(/\s+/g, ' ');
  const lines = [`${fileName}:${line}: error: ${message}`, excerpt && `  ${excerpt}`];
  return [...lines, thread && `in ${describeThread(thread)}`].filter(Boolean).join('\n');
}

/** A kernel that cannot be run to its end. The message is the whole diagnostic, ready to print. */
export class SimulationError extends Error {
  override readonly name = 'SimulationError';
  readonly kind: FailureKind;
  readonly reason: string;
  /** The line of the PTX, unless the launch is at fault. */
  readonly line: number | undefined;
  readonly thread: ThreadId | undefined;

  constructor(
    fault: Fault,
    ptx: string,
    fileName: string,
    /** What the kernel had printed. */
    readonly output: string,
  ) {
    super(diagnostic(fault, ptx, fileName));
    this.kind = fault.kind;
    this.reason = fault.message;
    this.line = fault.line;
    this.thread = fault.thread;
  }
}
