/** Places in the input, and the errors that point at them. */

/** A place in one of a module's sources. Each source owns a range of positions. */
export type Position = number;
export const NOWHERE: Position = -1;

export interface Place {
  readonly file: string;
  /** Line and column count from 1, and are 0 where the input has no lines. */
  readonly line: number;
  readonly column: number;
}

export interface Excerpt extends Place {
  /** Where the input has no lines, this says which part of it is meant, or is empty. */
  readonly sourceLine: string;
}

export interface Source {
  readonly name: string;
  readonly start: Position;
  readonly end: Position;
  excerpt(at: Position): Excerpt;
  /** Where debug info says that the instruction at a position came from. Absent without debug info. */
  readonly origin: ((at: Position) => Place | undefined) | undefined;
}

export function sourceAt(sources: readonly Source[], at: Position): Source | undefined {
  return sources.find(({ start, end }) => start <= at && at <= end);
}

/** Thrown for input that cannot be compiled. `compile` turns it into a `CompileError`. */
export class Rejection extends Error {
  constructor(
    readonly at: Position,
    reason: string,
    readonly help?: string,
  ) {
    super(reason);
  }
}

const EXCERPT_WIDTH = 160;

function underline({ sourceLine, column }: Excerpt): string[] {
  const start = Math.max(0, column - EXCERPT_WIDTH + 40);
  const shown = sourceLine.slice(start, start + EXCERPT_WIDTH);
  return [shown, `${shown.slice(0, column - 1 - start).replace(/[^\t]/g, ' ')}^`];
}

/** Input that cannot be compiled. The message is the whole diagnostic, ready to print. */
export class CompileError extends Error implements Excerpt {
  override readonly name = 'CompileError';
  readonly file: string;
  readonly line: number;
  readonly column: number;
  readonly sourceLine: string;

  constructor(
    excerpt: Excerpt,
    readonly reason: string,
    readonly help?: string,
  ) {
    const { file, line, column, sourceLine } = excerpt;
    const heading = `${line > 0 ? `${file}:${line}:${column}` : file}: error: ${reason}`;
    const context = line > 0 ? underline(excerpt) : sourceLine ? [sourceLine] : [];
    super([heading, ...context, ...(help ? [`help: ${help}`] : [])].join('\n'));
    this.file = file;
    this.line = line;
    this.column = column;
    this.sourceLine = sourceLine;
  }
}

export function locate(rejection: Rejection, sources: readonly Source[]): CompileError {
  const { at, message, help } = rejection;
  const excerpt = sourceAt(sources, at)?.excerpt(at);
  return new CompileError(
    excerpt ?? { file: sources[0].name, line: 0, column: 0, sourceLine: '' },
    message,
    help,
  );
}
