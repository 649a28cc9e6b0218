/** Reads the properties that end the line of a variable, an alias or a function. */
import type { Comdats } from './comdats.ts';
import type { ConstantReader } from './constants.ts';
import { readAlignment, readKind, readString } from './literals.ts';
import type { MetadataReader } from './metadata.ts';
import { type Scanner, Token } from './scanner.ts';

// biome-ignore format: a table
const SANITIZER_PROPERTIES = [
  'no_sanitize_address', 'no_sanitize_hwaddress', 'sanitize_address_dyninit', 'sanitize_memtag',
];
const CODE_MODELS = ['tiny', 'small', 'kernel', 'medium', 'large'];
const CONSTANT_PROPERTIES = ['prefix', 'prologue', 'personality'];

/** The symbol whose properties are read. Those that are strings join its attributes. */
export interface Holder {
  readonly name: string;
  readonly isDefinition: boolean;
  readonly attributes: Map<string, string>;
}

export class PropertyReader {
  constructor(
    private readonly scanner: Scanner,
    private readonly constants: ConstantReader,
    private readonly metadata: MetadataReader,
    private readonly comdats: Comdats,
  ) {}

  /** Gives the alignment. */
  readOfVariable(variable: Holder): number | undefined {
    const { scanner } = this;
    let alignment: number | undefined;
    while (scanner.accept(',')) {
      if (scanner.accept('align')) alignment = readAlignment(scanner);
      else if (scanner.is(Token.Metadata)) this.skipAttachment();
      else if (scanner.is('code_model')) this.readCodeModel(variable);
      else if (SANITIZER_PROPERTIES.includes(scanner.token)) scanner.next();
      else if (!this.acceptPlacement(variable)) scanner.expected('a property of the variable');
    }
    return alignment;
  }

  readOfFunction(fn: Holder): void {
    const { scanner } = this;
    while (this.acceptPlacement(fn));
    if (scanner.accept('align')) fn.attributes.set('align', `${readAlignment(scanner)}`);
    this.acceptString('gc', fn);
    for (const property of CONSTANT_PROPERTIES) if (scanner.accept(property)) this.constants.readTyped();
  }

  skipOfAlias(): void {
    while (this.scanner.accept(',')) {
      this.scanner.expect('partition');
      this.scanner.expect(Token.String);
    }
  }

  private skipAttachment(): void {
    readKind(this.scanner);
    this.metadata.skipNode();
  }

  private readCodeModel(variable: Holder): void {
    const { at } = this.scanner;
    this.acceptString('code_model', variable);
    const model = variable.attributes.get('code_model') ?? '';
    if (!CODE_MODELS.includes(model)) this.scanner.fail('there is no such code model', at);
  }

  /** Reads a section, a partition or a comdat, and tells whether there was one. */
  private acceptPlacement(holder: Holder): boolean {
    const { scanner } = this;
    if (!scanner.is('comdat'))
      return this.acceptString('section', holder) || this.acceptString('partition', holder);
    if (!holder.isDefinition) scanner.fail('a declaration cannot be in a comdat');
    this.comdats.use(holder.name);
    return true;
  }

  private acceptString(property: string, { attributes }: Holder): boolean {
    const isThere = this.scanner.accept(property);
    if (isThere) attributes.set(property, readString(this.scanner));
    return isThere;
  }
}
