/** Indexes a module of bitcode. A function's block is only skipped here, and read when it is asked for. */

import { NOWHERE, Rejection } from '../../source.ts';
import { POINTER } from '../../types.ts';
import { symbol } from '../../values.ts';
import { ShapeChecker } from '../attachment-shapes.ts';
import { checkedDataLayout } from '../data-layout.ts';
import { keyOfName, ModuleDraft } from '../module.ts';
import { checkedPointer } from '../type-table.ts';
import { AttributeLists } from './attributes.ts';
import { type Bitstream, type BlockContent, BlockKind, type BlockSpan } from './bitstream.ts';
import { Constants } from './constants.ts';
import { checkEpoch, checkFile, checkIndex, checkModuleBlocks, checkUseLists, namesIn } from './integrity.ts';
import { MetadataTable, metadataKindsOf } from './metadata.ts';
import { type NameTaker, nameTaker } from './names.ts';
import { type BitRecord, malformed } from './record.ts';
import { SymbolDecoder } from './symbols.ts';
import { Types } from './types.ts';

// biome-ignore format: a table
enum Code {
  Version = 1, Triple, DataLayout, Assembly, SectionName, Libraries, Variable, Function,
  CollectorName = 11, Comdat, SymbolTableOffset, Alias, MetadataCount, SourceName, Hash, IFunc,
}

/** Before LLVM 5 there were no others, and no block named them. */
const FIRST_SCOPES = ['singlethread', ''];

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
  private readonly version: number;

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
    checkModuleBlocks(content.blocks);
    const types = new Types(recordsOf(BlockKind.Types), this.module.types);
    const constants = new Constants(types);
    this.version = versionOf(content);
    this.addGlobals(constants, nameTaker(stream, this.version, file, content.blocks));
    constants.addAll(recordsOf(BlockKind.Constants));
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
    const { content, module, tables } = this;
    const { stream, constants } = tables;
    const symbols = new SymbolDecoder(tables, this.bodies, {
      sections: this.texts(Code.SectionName),
      comdatCount: content.records.filter(({ code }) => code === Code.Comdat).length,
      collectorCount: this.texts(Code.CollectorName).length,
      bodies: content.blocks.filter(({ kind }) => kind === BlockKind.Function),
    });
    for (const [id, record] of this.globals.entries()) {
      const name = String(constants.get(id, record.at).content);
      if (record.code === Code.Function) module.add(symbols.decodeFunction(record, name));
      else if (record.code === Code.Variable) module.add(symbols.decodeVariable(record, name));
      else module.add(symbols.decodeAlias(record, name));
    }
    if (this.version === 2) {
      const offset = content.records.find(({ code }) => code === Code.SymbolTableOffset);
      const bodies = this.globals.map((record) => symbols.bodyOf(record));
      checkIndex(stream, content.blocks, offset, bodies);
      checkFile(stream, this.file);
    }
    symbols.checkAllClaimed();
    tables.metadata.addNamed(module);
    return module;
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
}

/** `bodies` gets the name of the function that each block is the body of. */
export function readBitcodeModule(stream: Bitstream, bodies: Map<BlockSpan, string>): ModuleDraft {
  const blocks = stream.readTopLevel();
  const content = stream.read(
    blocks.find(({ kind }) => kind === BlockKind.Module) ?? malformed(NOWHERE, 'it holds no module'),
  );
  return new ModuleDecoder(stream, content, blocks, bodies).read();
}
