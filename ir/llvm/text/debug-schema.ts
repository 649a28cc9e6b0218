/**
 * The kinds of debug-info node, and the fields that they have had in any
 * version (LangRef, "Specialized Metadata Nodes").
 */
import { remembered } from '../../remembered.ts';
import { KEYWORDS, type Keywords } from './debug-keywords.ts';

/** A `size` or a `bound` is an integer or metadata. A `node` cannot be null. */
type Plain =
  'metadata' | 'node' | 'string' | 'boolean' | 'u16' | 'u32' | 'u64' | 'integer' | 'size' | 'bound' | 'list';
export type Syntax = Plain | Keywords;

export interface Field {
  readonly name: string;
  readonly syntax: Syntax;
  readonly isRequired: boolean;
}

export interface Schema {
  readonly name: string;
  readonly fields: ReadonlyMap<string, Field>;
  readonly required: readonly Field[];
  /** The fields that most nodes have, in the order in which LLVM prints them. */
  readonly usual: readonly Field[];
}

/** A field is named after its keywords, is listed here, or holds metadata. */
const SYNTAXES: readonly (readonly [Plain, names: string])[] = [
  ['string', 'name linkageName filename directory checksum source identifier producer splitDebugFilename'],
  ['string', 'sysroot isysroot sdk configMacros includePath apinotes targetFuncName header setter getter'],
  ['boolean', 'defaulted exportSymbols gnuPubnames keyInstructions rangesBaseAddress splitDebugInlining'],
  ['boolean', 'debugInfoForProfiling isArtificial isDecl isDefinition isImplicitCode isLocal isOptimized'],
  ['boolean', 'isUnsigned ptrAuthIsAddressDiscriminated ptrAuthIsaPointer ptrAuthAuthenticatesNullValues'],
  ['u16', 'column arg atomRank ptrAuthKey ptrAuthExtraDiscriminator'],
  ['u32', 'line scopeLine align virtualIndex runtimeVersion dwarfAddressSpace dataSize attributes'],
  ['u32', 'num_extra_inhabitants sourceLanguageVersion'],
  ['u64', 'dwoId atomGroup coroSuspendIdx'],
  ['integer', 'thisAdjustment factor numerator denominator'],
  ['size', 'size offset'],
  ['list', 'operands'],
  ['bound', 'count lowerBound upperBound stride bias rank'],
];

const LOCATION = 'line column scope:node! inlinedAt | isImplicitCode atomGroup atomRank';
const SUBRANGE = 'count lowerBound upperBound stride';

/**
 * The usual fields, and after `|` the others. A `!` marks one that is
 * required, and `:` a syntax of its own.
 */
const ROWS: Readonly<Record<string, string>> = {
  DILocation: LOCATION,
  MDLocation: LOCATION,
  DIFile: 'filename! directory! | checksumkind checksum source',
  DICompileUnit: `| file:node! language sourceLanguageName sourceLanguageVersion producer isOptimized
    flags:string runtimeVersion splitDebugFilename emissionKind enums retainedTypes subprograms globals
    imports macros dwoId splitDebugInlining debugInfoForProfiling gnuPubnames nameTableKind rangesBaseAddress
    sysroot sdk`,
  DISubprogram: `name linkageName scope file line type isLocal isDefinition scopeLine flags spFlags
    isOptimized unit templateParams declaration retainedNodes | containingType virtuality virtualIndex
    thisAdjustment function variables thrownTypes annotations targetFuncName keyInstructions`,
  DILexicalBlock: 'scope:node! file line column',
  DILexicalBlockFile: 'scope:node! file discriminator:u32!',
  DINamespace: 'name scope! exportSymbols | file line',
  DIModule: '| scope! name! configMacros includePath isysroot sysroot apinotes file line isDecl',
  DICommonBlock: '| scope! declaration name file line',
  DIImportedEntity: 'tag! name scope! entity file line | elements',

  DIBasicType: 'tag name size encoding | align dataSize num_extra_inhabitants flags',
  DIFixedPointType: '| tag name size align encoding flags kind factor numerator denominator',
  DIStringType: '| tag name stringLength stringLengthExpression stringLocationExpression size align encoding',
  DISubrangeType: '| name file line scope baseType size align flags lowerBound upperBound stride bias',
  DIDerivedType: `tag! name scope file line baseType! size align offset flags extraData dwarfAddressSpace
    | annotations ptrAuthKey ptrAuthIsAddressDiscriminated ptrAuthExtraDiscriminator ptrAuthIsaPointer
    ptrAuthAuthenticatesNullValues`,
  DICompositeType: `tag! name scope file line baseType size align flags elements templateParams identifier |
    offset runtimeLang:language enumKind vtableHolder discriminator dataLocation associated allocated rank
    annotations num_extra_inhabitants specification bitStride`,
  DISubroutineType: 'flags types! | cc',
  DISubrange: SUBRANGE,
  DIGenericSubrange: SUBRANGE,
  DIEnumerator: 'name! value:integer! isUnsigned',
  DITemplateTypeParameter: 'name type! defaulted',
  DITemplateValueParameter: 'tag name type defaulted value!',

  DIGlobalVariable: `name linkageName scope file line type isLocal isDefinition
    | declaration templateParams align annotations variable expr`,
  DIGlobalVariableExpression: '| var! expr',
  DILocalVariable: 'name arg scope:node! file line type flags | tag align annotations',
  DILabel: '| scope:node! name! file! line! column isArtificial coroSuspendIdx',
  DIObjCProperty: '| name file line setter getter attributes type',
  DIMacro: 'type:macro! line name! value:string',
  DIMacroFile: 'line file! nodes | type:macro',
  DIAssignID: '',
  GenericDINode: '| tag! header operands',
};

const syntaxes = new Map<string, Syntax>();

function listSyntaxes(): void {
  for (const [syntax, names] of SYNTAXES) for (const name of names.split(' ')) syntaxes.set(name, syntax);
  for (const [name, keywords] of Object.entries(KEYWORDS)) syntaxes.set(name, keywords);
}

function fieldOf(entry: string): Field {
  const isRequired = entry.endsWith('!');
  const parts = (isRequired ? entry.slice(0, -1) : entry).split(':');
  const own = parts[1] as Plain | undefined;
  return { name: parts[0], syntax: syntaxes.get(own ?? parts[0]) ?? own ?? 'metadata', isRequired };
}

function fieldsOf(list: string): Field[] {
  return list.replaceAll('\n', '').split(' ').filter(Boolean).map(fieldOf);
}

export const schemaNamed = remembered((name: string): Schema | undefined => {
  if (!Object.hasOwn(ROWS, name)) return undefined;
  if (syntaxes.size === 0) listSyntaxes();
  const [usual, others = []] = ROWS[name].split('|').map(fieldsOf);
  const all = usual.concat(others);
  const fields = new Map(all.map((field) => [field.name, field]));
  return { name, fields, usual, required: all.filter(({ isRequired }) => isRequired) };
});
