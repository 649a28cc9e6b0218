/** Indexes a module of bitcode. A function's block is only skipped here, and read when it is asked for. */

import type { Linkage } from '../../module.ts';
import { NOWHERE, Rejection } from '../../source.ts';
import { POINTER, sameType } from '../../types.ts';
import { symbol } from '../../values.ts';
import { ShapeChecker } from '../attachment-shapes.ts';
import { Convention, checkedConvention } from '../conventions.ts';
import { checkedDataLayout } from '../data-layout.ts';
import { isIntrinsic } from '../intrinsics.ts';
import { type FunctionDraft, keyOfName, ModuleDraft, type SymbolDraft } from '../module.ts';
import { checkedPointer, sized, UNSIZED } from '../type-table.ts';
import { AttributeLists, checkSubjects } from './attributes.ts';
import { type Bitstream, type BlockContent, BlockKind, type BlockSpan } from './bitstream.ts';
import { readBody } from './body.ts';
import { Constants } from './constants.ts';
import {
  checkEpoch,
  checkExposure,
  checkFile,
  checkIndex,
  checkModuleBlocks,
  checkReferences,
  checkUseLists,
  namesIn,
} from './integrity.ts';
import { decodeAlignment } from './memory.ts';
import { MetadataTable, metadataKindsOf } from './metadata.ts';
import { type NameTaker, nameTaker } from './names.ts';
import { type BitRecord, malformed } from './record.ts';
import { Types } from './types.ts';

// biome-ignore format: a table
enum Code {
  Version = 1, Triple, DataLayout, Assembly, SectionName, Libraries, Variable, Function,
  CollectorName = 11, Comdat, SymbolTableOffset, Alias, MetadataCount, SourceName, Hash, IFunc,
}

/** Set in a variable's flags since LLVM 3.7. Before, its record gave the type of its address. */
const HAS_VALUE_TYPE = 2;
const CODE_MODEL_COUNT = 5;

/** Before LLVM 5 there were no others, and no block named them. */
const FIRST_SCOPES = ['singlethread', ''];

// biome-ignore format: a table
const LINKAGES: readonly Linkage[] = [
  'external', 'weak', 'appending', 'internal', 'linkonce', 'external', 'external', 'extern_weak', 'common',
  'private', 'weak_odr', 'linkonce_odr', 'available_externally', 'private', 'private', 'external',
  'weak', 'weak_odr', 'linkonce', 'linkonce_odr',
];

/** What the records of a function refer to. */
export interface ModuleTables {
  readonly stream: Bitstream;
  readonly types: Types;
  readonly attributes: AttributeLists;
  readonly constants: Constants;
  readonly metadata: MetadataTable;
  readonly metadataKinds: ReadonlyMap<number, string>;
  readonly shapes: ShapeChecker;
  readonly scopeNames: readonly string[];
  readonly bundleTags: readonly string[];
  readonly allocaSpace: number;
}

/** To pass over a record that is a global would give every later value the wrong number. */
function isGlobal({ code, at }: BitRecord): boolean {
  if (!(code in Code)) malformed(at, `a record of the module has the unknown code ${code}`);
  if (code === Code.IFunc) throw new Rejection(at, 'PTX has no ifunc');
  return code === Code.Variable || code === Code.Function || code === Code.Alias;
}

/** It is the first record. Bitcode of the first version has none. */
function versionOf({ records }: BlockContent): number {
  const last = records.findLastIndex(({ code }) => code === Code.Version);
  if (last > 0) malformed(records[last].at, 'a version is out of place');
  return last < 0 ? 0 : records[0].take();
}

class ModuleDecoder {
  private readonly module = new ModuleDraft();
  private readonly tables: ModuleTables;
  private readonly globals: readonly BitRecord[];
  private readonly sections: readonly string[];
  private readonly version: number;
  private readonly comdatCount: number;
  private readonly collectorCount: number;
  private readonly unclaimedBodies: BlockSpan[];
  private readonly claimedBodies = new Map<BitRecord, BlockSpan>();

  constructor(
    stream: Bitstream,
    private readonly content: BlockContent,
    private readonly file: readonly BlockSpan[],
    private readonly bodies: Map<BlockSpan, string>,
  ) {
    const recordsOf = (kind: BlockKind): readonly BitRecord[] => stream.recordsOf(content.blocks, kind);
    // Reading this block gives the stream the abbreviations of the others.
    recordsOf(BlockKind.Info);
    this.module.triple = this.onlyText(Code.Triple);
    this.module.dataLayout = checkedDataLayout(this.onlyText(Code.DataLayout) ?? '', NOWHERE);
    for (const text of this.texts(Code.Assembly)) this.module.addAssembly(text);
    this.globals = content.records.filter(isGlobal);
    this.sections = this.texts(Code.SectionName);
    this.comdatCount = content.records.filter(({ code }) => code === Code.Comdat).length;
    this.collectorCount = this.texts(Code.CollectorName).length;
    checkModuleBlocks(content.blocks);
    const types = new Types(recordsOf(BlockKind.Types), this.module.types);
    const constants = new Constants(types);
    this.version = versionOf(content);
    this.addGlobals(constants, nameTaker(stream, this.version, file, content.blocks));
    constants.addAll(recordsOf(BlockKind.Constants));
    this.unclaimedBodies = content.blocks.filter(({ kind }) => kind === BlockKind.Function).reverse();
    const scopeNames = namesIn(stream, content.blocks, BlockKind.ScopeNames);

    checkEpoch(stream, file);
    checkUseLists(stream, content.blocks, constants.nextId, 0);
    this.tables = {
      stream,
      types,
      attributes: new AttributeLists(
        recordsOf(BlockKind.AttributeGroups),
        recordsOf(BlockKind.AttributeLists),
        types,
      ),
      constants,
      metadata: new MetadataTable(recordsOf(BlockKind.Metadata), constants),
      metadataKinds: metadataKindsOf(recordsOf(BlockKind.MetadataKinds)),
      shapes: new ShapeChecker(),

      bundleTags: namesIn(stream, content.blocks, BlockKind.BundleTags),
      scopeNames: scopeNames.length > 0 ? scopeNames : FIRST_SCOPES,
      allocaSpace: Number(/(?:^|-)A(\d+)/.exec(this.module.dataLayout ?? '')?.[1] ?? 0),
    };
  }

  read(): ModuleDraft {
    const { stream, constants } = this.tables;
    for (const [id, record] of this.globals.entries()) {
      this.module.add(this.decodeGlobal(record, String(constants.get(id, record.at).content)));
    }
    if (this.version === 2) {
      const offset = this.content.records.find(({ code }) => code === Code.SymbolTableOffset);
      const bodies = this.globals.map((record) => this.claimedBodies.get(record));
      checkIndex(stream, this.content.blocks, offset, bodies);
      checkFile(stream, this.file);
    }
    if (this.unclaimedBodies.length > 0) malformed(NOWHERE, 'a body has no function');
    this.tables.metadata.addNamed(this.module);
    return this.module;
  }

  private texts(code: Code): string[] {
    return this.content.records
      .filter((record) => record.code === code)
      .map((record) => record.from(0).takeText());
  }

  private onlyText(code: Code): string | undefined {
    const texts = this.texts(code);
    return texts.length > 1 ? malformed(NOWHERE, 'the target is stated twice') : texts[0];
  }

  /** Globals without names are numbered, as in LLVM's text. */
  private addGlobals(constants: Constants, takeName: NameTaker): void {
    let unnamedCount = 0;
    for (const record of this.globals) {
      const name = keyOfName(takeName(record, constants.nextId)) || String(unnamedCount++);
      const spaceAndFlags = record.peek(1);
      const space = record.code === Code.Variable ? spaceAndFlags >>> 2 : spaceAndFlags;
      const type = record.code === Code.Function ? POINTER : checkedPointer(space, record.at);
      constants.addGlobal(symbol(type, name), record);
    }
  }

  private decodeGlobal(record: BitRecord, name: string): SymbolDraft {
    if (record.code === Code.Function) return this.decodeFunction(record, name);
    if (record.code === Code.Variable) return this.decodeVariable(record, name);
    return this.decodeAlias(record, name);
  }

  private decodeAlias(record: BitRecord, name: string): SymbolDraft {
    const { at } = record;
    this.tables.types.take(record);
    const pointer = checkedPointer(record.take(), at);
    const aliasee = this.tables.constants.get(record.take(), at);
    if (aliasee.type !== pointer) malformed(at, 'an alias does not stand for a pointer of its space');
    const linkage = record.takeOneOf(LINKAGES, 'linkage');
    const [visibility, storage, , , isLocal] = record.takeMany();
    checkExposure(record, { visibility, storage, isLocal }, linkage === 'available_externally');
    return { kind: 'alias', name, linkage, at, aliasee };
  }

  private decodeVariable(record: BitRecord, name: string): SymbolDraft {
    const { types, constants } = this.tables;
    const { at } = record;
    const type = types.take(record);
    const [spaceAndFlags, initializerNumber] = record.takeMany(2);
    const initializer = initializerNumber === 0 ? undefined : constants.get(initializerNumber - 1, at);
    if (initializer && !sameType(initializer.type, type)) malformed(at, 'an initialiser is not of its type');
    if (type !== UNSIZED) sized(type, at);
    const linkage = record.takeOneOf(LINKAGES, 'linkage');
    const alignment = decodeAlignment(record.take(), record);
    if ((spaceAndFlags & HAS_VALUE_TYPE) === 0) malformed(at, 'a variable lacks the type of its value');
    const [section, visibility, , , isExternallyInitialized, storage, comdat, , isLocal, , , , codeModel] =
      record.takeMany();
    checkExposure(
      record,
      { visibility, storage, isLocal },
      !initializer || linkage === 'available_externally',
    );
    checkReferences(record, [
      [section, this.sections.length, 'section'],
      [comdat, initializer ? this.comdatCount : 0, 'comdat'],
      [codeModel, CODE_MODEL_COUNT, 'code model'],
    ]);
    const attributes = new Map<string, string>();
    if (isExternallyInitialized) attributes.set('externally_initialized', '');
    if (section) attributes.set('section', this.sections[section - 1]);
    const [space, isConstant] = [spaceAndFlags >>> 2, (spaceAndFlags & 1) === 1];
    return {
      kind: 'variable',
      name,
      linkage,
      at,
      type,
      space,
      isConstant,
      alignment,
      initializer,
      attributes,
    };
  }

  private decodeFunction(record: BitRecord, name: string): FunctionDraft {
    const { tables } = this;
    const { at } = record;
    const type = tables.types.takeFunction(record);
    const [convention, isDeclaration] = record.takeMany(2);
    const linkage = record.takeOneOf(LINKAGES, 'linkage');
    const list = tables.attributes.take(record);
    checkSubjects(list, type.parameters.length, at);
    this.checkProperties(record, isDeclaration !== 0, linkage);
    const signature = {
      result: tables.attributes.parameter(list, 0, { type: type.result }, at),
      parameters: type.parameters.map((entry, index) =>
        tables.attributes.parameter(list, index + 1, entry, at),
      ),
      isVariadic: type.isVariadic,
    };
    const read = isDeclaration ? undefined : this.claimBody(name, record);
    return {
      kind: 'function',
      name,
      linkage,
      at,
      signature,
      convention: checkedConvention(convention, at),
      isKernel: convention === Convention.ptx_kernel,
      attributes: new Map(tables.attributes.ofFunction(list, at)),
      read,
    };
  }

  /** The rest of a function's record means nothing to PTX. */
  private checkProperties(record: BitRecord, isDeclaration: boolean, linkage: Linkage): void {
    decodeAlignment(record.takeOptional(), record);
    const [section, visibility, collector, , prologue, storage, comdat, prefix, personality, isLocal, space] =
      record.takeMany();
    if (space) throw new Rejection(record.at, 'a function lies in address space 0');
    checkReferences(record, [
      [section, this.sections.length, 'section'],
      [collector, this.collectorCount, 'garbage collector'],
      [comdat, isDeclaration ? 0 : this.comdatCount, 'comdat'],
      [personality, isDeclaration ? 0 : Infinity, 'personality'],
    ]);
    checkExposure(
      record,
      { visibility, storage, isLocal },
      isDeclaration || linkage === 'available_externally',
    );
    for (const number of [prologue, prefix, personality].filter(Boolean)) {
      const { content } = this.tables.constants.get(number - 1, record.at);
      if (typeof content === 'string' && isIntrinsic(content))
        malformed(record.at, 'an intrinsic is not called');
    }
  }

  /** Bodies stand in the order of the definitions. */
  private claimBody(name: string, record: BitRecord): FunctionDraft['read'] {
    const span = this.unclaimedBodies.pop() ?? malformed(record.at, `@${name} has no body`);
    const { tables } = this;
    this.claimedBodies.set(record, span);
    this.bodies.set(span, name);
    return (definition, context) => readBody(tables, span, definition, context);
  }
}

/** `bodies` gets the name of the function that each block is the body of. */
export function readBitcodeModule(stream: Bitstream, bodies: Map<BlockSpan, string>): ModuleDraft {
  const blocks = stream.readTopLevel();
  const content = stream.read(
    blocks.find(({ kind }) => kind === BlockKind.Module) ?? malformed(NOWHERE, 'it holds no module'),
  );
  return new ModuleDecoder(stream, content, blocks, bodies).read();
}
