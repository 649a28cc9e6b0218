/**
 * Parses PTX from any compiler. It knows the grammar and the scopes, but no instruction: what a mnemonic
 * means is left to the reader of the tree. Debug directives are passed over.
 */
import { parseCount } from './parse-constants.ts';
import { parseCallOperand, parseInitializer, parseName, parseOperand } from './parse-operands.ts';
import { Tokens } from './parse-tokens.ts';
import type { Instruction, Name, PtxFunction, PtxModule, Scope, Signature, Variable } from './parse-tree.ts';

const SPACE = /^\.(reg|param|local|shared|global|const|tex)$/;
const LINKAGE = /^\.(visible|extern|weak|common)$/;
const TYPE = /^\.([bsuf]\d+(x2)?|bf16(x2)?|pred|texref|samplerref|surfref)$/;

interface Body {
  readonly instructions: Instruction[];
  readonly variables: Variable[];
}

type Qualifiers = Pick<Variable, 'space' | 'type' | 'lanes' | 'alignment' | 'isExtern'>;

function newScope(parent: Scope | undefined): Scope {
  return { parent, variables: new Map(), labels: new Map(), branchTargets: new Map() };
}

class Parser {
  private readonly scope = newScope(undefined);
  private readonly functions = new Map<string, PtxFunction>();
  private readonly aliases = new Map<string, string>();
  private addressBits: 32 | 64 = 32;

  constructor(private readonly tokens: Tokens) {}

  module(): PtxModule {
    const { tokens, scope, functions } = this;
    tokens.expect('.version');
    tokens.take('number', 'a version');
    while (!tokens.is('end')) this.topLevel();
    for (const [alias, name] of this.aliases) {
      functions.set(alias, functions.get(name) ?? tokens.fail(`the alias ${alias} names no function`));
    }
    return { addressBits: this.addressBits, scope, functions };
  }

  private topLevel(): void {
    const { tokens } = this;
    if (this.skipAnnotation()) return;
    if (tokens.accept('.target')) {
      tokens.separated(() => tokens.take('word', 'a target'));
    } else if (tokens.accept('.address_size')) {
      const bits = parseCount(tokens);
      this.addressBits = bits === 32 || bits === 64 ? bits : tokens.fail('addresses have 32 or 64 bits');
    } else if (tokens.accept('.alias')) {
      const alias = tokens.take('word', 'a name');
      tokens.expect(',');
      this.aliases.set(alias, tokens.take('word', 'a name'));
      tokens.expect(';');
    } else {
      const isExtern = LINKAGE.test(tokens.text) && tokens.next() === '.extern';
      if (tokens.at('.entry') || tokens.at('.func')) this.function();
      else this.declaration(this.scope, isExtern);
    }
  }

  /** Passes over a directive that has no bearing on what the code computes. */
  private skipAnnotation(): boolean {
    const { tokens } = this;
    if (tokens.accept('.file') || tokens.accept('.pragma')) {
      while (tokens.is('number') || tokens.is('string') || tokens.at(',')) tokens.next();
    } else if (tokens.accept('.loc')) {
      do {
        if (tokens.accept('function_name')) parseName(tokens);
        else tokens.accept('inlined_at');
        while (tokens.is('number')) tokens.next();
      } while (tokens.accept(','));
    } else if (tokens.accept('.section')) {
      this.skipPast('}');
    } else {
      return tokens.accept(';');
    }
    return true;
  }

  private skipPast(closing: string): void {
    const { tokens } = this;
    while (!tokens.at(closing) && !tokens.is('end')) tokens.next();
    tokens.expect(closing);
  }

  private skipAttribute(): boolean {
    if (!this.tokens.accept('.attribute')) return false;
    this.tokens.expect('(');
    this.tokens.listUntil(')', () => {
      this.tokens.take('directive', 'an attribute');
      if (this.tokens.accept('(')) this.skipPast(')');
    });
    return true;
  }

  private qualifiers(isExtern: boolean): Qualifiers {
    const { tokens } = this;
    if (!SPACE.test(tokens.text)) tokens.expected('a declaration');
    const space = tokens.next().slice(1);
    let type: string | undefined;
    let alignment: number | undefined;
    let lanes = 1;
    while (tokens.is('directive')) {
      if (tokens.accept('.align')) alignment = this.alignment();
      else if (/^\.v[248]$/.test(tokens.text)) lanes = Number(tokens.next().slice(2));
      else if (TYPE.test(tokens.text)) type = tokens.next().slice(1);
      else if (tokens.accept('.ptr')) this.skipPointee();
      else if (!this.skipAttribute()) tokens.expected('a type');
    }
    return { space, type: type ?? tokens.expected('a type'), lanes, alignment, isExtern };
  }

  private alignment(): number {
    const bytes = parseCount(this.tokens);
    return Number.isInteger(Math.log2(bytes)) ? bytes : this.tokens.fail('an alignment is a power of two');
  }

  private skipPointee(): void {
    if (SPACE.test(this.tokens.text)) this.tokens.next();
    if (this.tokens.accept('.align')) this.alignment();
  }

  private variable(qualifiers: Qualifiers): Variable {
    const { tokens } = this;
    const { line } = tokens;
    const name = tokens.take('word', 'a name');
    const [count] = tokens.accept('<') ? tokens.listUntil('>', () => parseCount(tokens)) : [];
    const dimensions: number[] = [];
    while (tokens.accept('[')) dimensions.push(tokens.listUntil(']', () => parseCount(tokens))[0] ?? 0);
    const hasValue = tokens.accept('=');
    const isOpaque = qualifiers.type.endsWith('ref');
    if (hasValue && isOpaque) this.skipPast('}');
    const initializer = hasValue && !isOpaque ? parseInitializer(tokens) : undefined;
    const { space, type, lanes, alignment, isExtern } = qualifiers;
    return { name, line, space, type, lanes, dimensions, count, alignment, isExtern, initializer };
  }

  private declaration(scope: Scope, isExtern: boolean): Variable[] {
    const qualifiers = this.qualifiers(isExtern);
    const variables = this.tokens.separated(() => this.variable(qualifiers));
    for (const variable of variables) this.declare(scope, variable);
    this.tokens.expect(';');
    return variables;
  }

  private declare(scope: Scope, variable: Variable): void {
    const key = variable.count === undefined ? variable.name : `${variable.name}<>`;
    const earlier = scope.variables.get(key);
    if (!earlier || earlier.isExtern) scope.variables.set(key, variable);
    else if (!variable.isExtern) this.tokens.fail(`${variable.name} is declared twice`, variable.line);
  }

  private parameters(): Variable[] {
    const { tokens } = this;
    return tokens.accept('(') ? tokens.listUntil(')', () => this.variable(this.qualifiers(false))) : [];
  }

  private signature(): Signature & { readonly name: string } {
    const { tokens } = this;
    this.skipAttribute();
    const results = this.parameters();
    const name = tokens.take('word', 'a name');
    const parameters = this.parameters();
    const directives = new Map<string, number[]>();
    while (tokens.is('directive')) {
      if (tokens.accept('.pragma')) this.skipPast(';');
      else directives.set(tokens.next().slice(1), this.counts());
    }
    return { name, results, parameters, directives };
  }

  private counts(): number[] {
    return this.tokens.is('number') ? this.tokens.separated(() => parseCount(this.tokens)) : [];
  }

  private function(): void {
    const { tokens, functions } = this;
    const { line } = tokens;
    const isKernel = tokens.next() === '.entry';
    const signature = this.signature();
    const { name } = signature;
    const isDefined = functions.get(name)?.instructions !== undefined;
    if (tokens.accept(';')) {
      if (!isDefined)
        functions.set(name, { ...signature, line, isKernel, instructions: undefined, variables: [] });
      return;
    }
    if (isDefined) tokens.fail(`${name} is defined twice`, line);
    const scope = newScope(this.scope);
    for (const variable of [...signature.results, ...signature.parameters]) this.declare(scope, variable);
    const body: Body = { instructions: [], variables: [] };
    this.block(scope, body);
    functions.set(name, { ...signature, line, isKernel, ...body });
  }

  private block(parent: Scope, body: Body): void {
    const scope = newScope(parent);
    this.tokens.expect('{');
    while (!this.tokens.accept('}')) this.statement(scope, body);
  }

  private statement(scope: Scope, body: Body): void {
    const { tokens } = this;
    if (this.skipAnnotation()) return;
    if (tokens.at('{')) {
      tokens.nested(() => this.block(scope, body));
    } else if (tokens.is('directive')) {
      for (const variable of this.declaration(scope, tokens.accept('.extern'))) body.variables.push(variable);
    } else {
      const { line } = tokens;
      const guard = tokens.accept('@') ? parseName(tokens) : undefined;
      const word = tokens.take('word', 'an instruction');
      if (!guard && tokens.accept(':')) this.label(word, line, scope, body.instructions.length);
      else body.instructions.push(this.instruction(line, scope, guard, word));
    }
  }

  private label(name: string, line: number, scope: Scope, index: number): void {
    const { tokens } = this;
    if (scope.labels.has(name)) tokens.fail(`the label ${name} is defined twice`, line);
    const names = (): string[] => tokens.listUntil(';', () => tokens.take('word', 'a name'));
    if (tokens.accept('.branchtargets')) scope.branchTargets.set(name, names());
    else if (tokens.accept('.calltargets')) names();
    else if (tokens.accept('.callprototype')) this.signature();
    else scope.labels.set(name, index);
  }

  private instruction(line: number, scope: Scope, guard: Name | undefined, mnemonic: string): Instruction {
    const { tokens } = this;
    const modifiers: string[] = [];
    while (tokens.is('directive')) modifiers.push(tokens.next().slice(1));
    const parse = mnemonic === 'call' ? parseCallOperand : parseOperand;
    return { line, scope, guard, mnemonic, modifiers, operands: tokens.listUntil(';', () => parse(tokens)) };
  }
}

/** Throws a `PtxSyntaxError` for text that is not PTX. */
export function parsePtx(text: string): PtxModule {
  return new Parser(new Tokens(text)).module();
}
