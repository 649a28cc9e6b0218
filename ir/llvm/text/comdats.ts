/** Checks the comdats of a module's text. PTX has none, so nothing else is kept of them. */
import type { Position } from '../../source.ts';
import { readName, readOneOf } from './literals.ts';
import { type Scanner, Token } from './scanner.ts';

const SELECTIONS = ['any', 'exactmatch', 'largest', 'nodeduplicate', 'noduplicates', 'samesize'];

export class Comdats {
  private readonly defined = new Set<string>();
  private readonly forwardUses: [name: string, at: Position][] = [];

  constructor(private readonly scanner: Scanner) {}

  /** Reads `$name = comdat any`. */
  define(): void {
    const { scanner } = this;
    const { at } = scanner;
    const name = readName(scanner, Token.Comdat);
    if (this.defined.has(name)) scanner.fail(`$${name} is defined twice`, at);
    this.defined.add(name);
    scanner.expect('=');
    scanner.expect('comdat');
    readOneOf(scanner, SELECTIONS, 'a kind of comdat');
  }

  /** Reads `comdat($name)`, or `comdat` for the one that has the name of its owner. */
  use(owner: string): void {
    const { scanner } = this;
    const { at } = scanner;
    let name = owner;
    scanner.expect('comdat');
    if (scanner.accept('(')) {
      name = readName(scanner, Token.Comdat);
      scanner.expect(')');
    }
    if (!this.defined.has(name)) this.forwardUses.push([name, at]);
  }

  checkReferences(): void {
    for (const [name, at] of this.forwardUses) {
      if (!this.defined.has(name)) this.scanner.fail(`$${name} is not defined`, at);
    }
  }
}
