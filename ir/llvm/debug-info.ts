/** Finds the places in the user's source that debug info gives for instructions and functions. */
import type { Place, Position } from '../source.ts';
import { fieldOf, integerOf, type Metadata } from './metadata.ts';

function textOf(node: Metadata, field: string): string {
  const text = fieldOf(node, field);
  return typeof text === 'string' ? text : '';
}

function pathOf(file: Metadata): string {
  const name = textOf(file, 'filename');
  const directory = textOf(file, 'directory');
  const isAbsolute = /^(?:[a-zA-Z]:)?[/\\]/.test(name);
  return isAbsolute || directory === '' ? name : `${directory.replace(/\/$/, '')}/${name}`;
}

/** Whether a compile unit asks for line tables. */
export function emitsLines(unit: Metadata): boolean {
  const kind = fieldOf(unit, 'emissionKind');
  return kind !== undefined && kind !== 0 && kind !== 'NoDebug';
}

export class DebugInfo {
  /** The `DILocation` of each instruction that has been read, and the `DISubprogram` of each function. */
  private readonly nodes = new Map<Position, Metadata>();
  private readonly paths = new Map<Metadata, string>();

  attach(at: Position, node: Metadata): void {
    this.nodes.set(at, node);
  }

  origin(at: Position): Place | undefined {
    const node = this.nodes.get(at);
    const file = fieldOf(node, 'file') ?? fieldOf(fieldOf(node, 'scope'), 'file');
    if (file === undefined) return undefined;
    const path = this.paths.get(file) ?? pathOf(file);
    this.paths.set(file, path);
    const line = integerOf(fieldOf(node, 'scopeLine')) || integerOf(fieldOf(node, 'line'));
    return { file: path, line: line ?? 0, column: integerOf(fieldOf(node, 'column')) ?? 0 };
  }
}
