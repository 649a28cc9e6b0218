/** The `.file` and `.loc` directives that tie instructions to the lines of the original program. */
import { type Position, type Source, sourceAt } from '../source.ts';

/** A PTX string: anything that could end it or break its line is written as octal bytes. */
function quote(text: string): string {
  const escaped = Array.from(new TextEncoder().encode(text), (byte) =>
    byte < 32 || byte > 126 || byte === 34 || byte === 92
      ? `\\${byte.toString(8).padStart(3, '0')}`
      : String.fromCharCode(byte),
  );
  return `"${escaped.join('')}"`;
}

export class LineTable {
  private readonly files = new Map<string, number>();
  readonly isEmpty: boolean;
  private current = '';

  constructor(private readonly sources: readonly Source[]) {
    this.isEmpty = sources.every(({ origin }) => origin === undefined);
  }

  startFunction(): void {
    this.current = '';
  }

  /** The `.loc` line for an instruction, or nothing if the last one still holds. */
  directive(at: Position): string {
    const place = this.isEmpty ? undefined : sourceAt(this.sources, at)?.origin?.(at);
    if (!place) return '';
    if (!this.files.has(place.file)) this.files.set(place.file, this.files.size + 1);
    const directive = `\t.loc ${this.files.get(place.file)} ${place.line} ${place.column}\n`;
    if (directive === this.current) return '';
    this.current = directive;
    return directive;
  }

  /** The `.file` lines for all that `directive` has named. */
  fileDirectives(): string[] {
    return Array.from(this.files, ([file, number]) => `.file ${number} ${quote(file)}`);
  }
}
