/** Decodes the records of a module's functions, variables and aliases. */

import type { Linkage } from '../../module.ts';
import { NOWHERE, Rejection } from '../../source.ts';
import { sameType } from '../../types.ts';
import { checkedConvention } from '../conventions.ts';
import { isIntrinsic } from '../intrinsics.ts';
import type { FunctionDraft, SymbolDraft } from '../module.ts';
import { checkedPointer, sized, UNSIZED } from '../type-table.ts';
import { checkSubjects } from './attributes.ts';
import type { BlockSpan } from './bitstream.ts';
import { readBody } from './body.ts';
import { checkExposure, checkReferences } from './integrity.ts';
import { decodeAlignment } from './memory.ts';
import type { ModuleTables } from './module.ts';
import { type BitRecord, malformed } from './record.ts';

/** Set in a variable's flags since LLVM 3.7. Before, its record gave the type of its address. */
const HAS_VALUE_TYPE = 2;
const CODE_MODEL_COUNT = 5;

// biome-ignore format: a table
const LINKAGES: readonly Linkage[] = [
  'external', 'weak', 'appending', 'internal', 'linkonce', 'external', 'external', 'extern_weak', 'common',
  'private', 'weak_odr', 'linkonce_odr', 'available_externally', 'private', 'private', 'external',
  'weak', 'weak_odr', 'linkonce', 'linkonce_odr',
];

/** What the records count through. */
interface Lists {
  readonly sections: readonly string[];
  readonly comdatCount: number;
  readonly collectorCount: number;
  readonly bodies: readonly BlockSpan[];
}

export class SymbolDecoder {
  private readonly claimedBodies = new Map<BitRecord, BlockSpan>();

  constructor(
    private readonly tables: ModuleTables,
    /** Gets the name of the function that each block is the body of. */
    private readonly owners: Map<BlockSpan, string>,
    private readonly lists: Lists,
  ) {}

  decodeAlias(record: BitRecord, name: string): SymbolDraft {
    const { at } = record;
    this.tables.types.take(record);
    const pointer = checkedPointer(record.take(), at);
    const aliasee = this.tables.constants.get(record.take(), at);
    if (aliasee.type !== pointer) malformed(at, 'an alias does not stand for a pointer of its space');
    const linkage = record.takeOneOf(LINKAGES, 'linkage');
    const [visibility, storage, , , isLocal] = record.takeMany();
    checkExposure(record, { linkage, visibility, storage, isLocal }, false);
    return { kind: 'alias', name, linkage, at, aliasee };
  }

  decodeVariable(record: BitRecord, name: string): SymbolDraft {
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
    checkExposure(record, { linkage, visibility, storage, isLocal }, !initializer);
    checkReferences(record, [
      [section, this.lists.sections.length, 'section'],
      [comdat, initializer ? this.lists.comdatCount : 0, 'comdat'],
      [codeModel, CODE_MODEL_COUNT, 'code model'],
    ]);
    const attributes = new Map<string, string>();
    if (isExternallyInitialized) attributes.set('externally_initialized', '');
    if (section) attributes.set('section', this.lists.sections[section - 1]);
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

  decodeFunction(record: BitRecord, name: string): FunctionDraft {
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
      attributes: new Map(tables.attributes.ofFunction(list, at)),
      read,
    };
  }

  bodyOf(record: BitRecord): BlockSpan | undefined {
    return this.claimedBodies.get(record);
  }

  checkAllClaimed(): void {
    if (this.claimedBodies.size < this.lists.bodies.length) malformed(NOWHERE, 'a body has no function');
  }

  /** The rest of a function's record means nothing to PTX. */
  private checkProperties(record: BitRecord, isDeclaration: boolean, linkage: Linkage): void {
    decodeAlignment(record.takeOptional(), record);
    const [section, visibility, collector, , prologue, storage, comdat, prefix, personality, isLocal, space] =
      record.takeMany();
    if (space) throw new Rejection(record.at, 'a function lies in address space 0');
    checkReferences(record, [
      [section, this.lists.sections.length, 'section'],
      [collector, this.lists.collectorCount, 'garbage collector'],
      [comdat, isDeclaration ? 0 : this.lists.comdatCount, 'comdat'],
      [personality, isDeclaration ? 0 : Infinity, 'personality'],
    ]);
    checkExposure(record, { linkage, visibility, storage, isLocal }, isDeclaration);
    for (const number of [prologue, prefix, personality].filter(Boolean)) {
      const { content } = this.tables.constants.get(number - 1, record.at);
      if (typeof content === 'string' && isIntrinsic(content))
        malformed(record.at, 'an intrinsic is not called');
    }
  }

  /** Bodies stand in the order of the definitions. */
  private claimBody(name: string, record: BitRecord): FunctionDraft['read'] {
    const span = this.lists.bodies[this.claimedBodies.size] ?? malformed(record.at, `@${name} has no body`);
    const { tables } = this;
    this.claimedBodies.set(record, span);
    this.owners.set(span, name);
    return (definition, context) => readBody(tables, span, definition, context);
  }
}
