/** The layouts of the records of debug-info nodes, from LLVM 3.8 to 22. */

/**
 * A letter for each operand: `s` is a string, `l` a location and `m` any metadata, each of which may be null;
 * `n` is a node or a value, and `-` a number. Those after `|` came in later versions. `*` repeats the last.
 */
export type Layout = string;

/** The first operand's flags tell the versions apart where the length does not. An unknown one has `''`. */
type Row = Layout | ((flags: number, length: number) => Layout);

/** Set in a subprogram's flags since LLVM 8, which moved its later operands. */
export const HAS_PACKED_FLAGS = 4;
/** Set in them since LLVM 3.9. */
const HAS_UNIT = 2;

function subprogramLayout(flags: number): Layout {
  if (!(flags & HAS_PACKED_FLAGS)) return '-mssm-m---m----mmm|m-m';
  return flags & HAS_UNIT ? '-mssm-m-m---mmmm-m|ms-' : '';
}

/** Since LLVM 21, each size and offset, `z`, may be metadata. */
function withSizes(layout: Layout, flag: number): (flags: number) => Layout {
  const [asNumbers, asMetadata] = ['-', 'm'].map((letter) => layout.replaceAll('z', letter));
  return (flags) => (flags & flag ? asMetadata : asNumbers);
}

// biome-ignore format: a table
export enum DebugCode {
  Location = 7, Generic = 12, Subrange, Enumerator, BasicType, File, DerivedType, CompositeType,
  SubroutineType, CompileUnit, Subprogram, LexicalBlock, LexicalBlockFile, Namespace, TemplateType,
  TemplateValue, GlobalVariable, LocalVariable, Expression, ObjCProperty, ImportedEntity, Module, Macro,
  MacroFile, GlobalVariableExpression = 37, Label = 40, StringType, CommonBlock = 44, GenericSubrange,
  ArgumentList, AssignId, SubrangeType, FixedPointType,
}

/** Since LLVM 14, which added an operand in the middle. */
const STRING_TYPE = withSizes('--smmmz--', 2);

const ROWS: Readonly<Record<DebugCode, Row>> = {
  [DebugCode.Location]: '---nl|---',
  [DebugCode.File]: (_, length) => (length > 3 ? '-ss-s|s' : '-ss'),
  [DebugCode.CompileUnit]: '--ms-s-s-mmmmm|-m----ss-',
  [DebugCode.Subprogram]: subprogramLayout,
  [DebugCode.LexicalBlock]: '-mm--',
  [DebugCode.LexicalBlockFile]: '-mm-',
  [DebugCode.Namespace]: (_, length) => (length > 3 ? '-mms-' : '-ms'),
  [DebugCode.Module]: '-mmmm|m---',
  [DebugCode.CommonBlock]: '-mmsm-',
  [DebugCode.ImportedEntity]: '--mm-s|mm',

  [DebugCode.BasicType]: withSizes('--sz--|---', 2),
  [DebugCode.FixedPointType]: withSizes('--sz-------*', 2),
  [DebugCode.StringType]: (flags, length) => (length > 8 ? STRING_TYPE(flags) : '--smm---'),
  [DebugCode.SubrangeType]: withSizes('-sm-mz--mmmmm', 2),
  [DebugCode.DerivedType]: withSizes('--sm-mmz-z-m|-m-', 2),
  [DebugCode.CompositeType]: withSizes('--sm-mmz-z-m-mms|mmmmmm-m-m', 4),
  [DebugCode.SubroutineType]: (flags) => (flags >> 1 <= 1 ? '--m|-' : ''),
  [DebugCode.Subrange]: (flags) => ['---', '-m-', '-mmmm'][flags >> 1] ?? '',
  [DebugCode.GenericSubrange]: '-mmmm',
  [DebugCode.Enumerator]: '--s|-*',
  [DebugCode.TemplateType]: '-sm|-',
  [DebugCode.TemplateValue]: (_, length) => (length > 5 ? '--sm-m' : '--smm'),

  [DebugCode.GlobalVariable]: (flags) => (flags >> 1 <= 2 ? '-mssm-m--mm|-m' : ''),
  [DebugCode.GlobalVariableExpression]: '-mm',
  [DebugCode.LocalVariable]: '-msm-m--|-m',
  [DebugCode.Label]: '-msm-|--',
  [DebugCode.ObjCProperty]: '-sm-ss-m',
  [DebugCode.Macro]: '---ss',
  [DebugCode.MacroFile]: '---mm',
  [DebugCode.Expression]: '-*',
  [DebugCode.ArgumentList]: '|n*',
  [DebugCode.AssignId]: '-',
  [DebugCode.Generic]: '---s|m*',
};

/** What the operands of a record refer to. */
export interface Referents {
  has(id: number): boolean;
  isString(id: number): boolean;
  isLocation(id: number): boolean;
}

/** Where an operand may be null, it is one more than the id. */
function fits(letter: string, operand: number, table: Referents): boolean {
  if (letter === '-') return true;
  if (letter === 'n') return table.has(operand) && !table.isString(operand);
  if (operand === 0) return true;
  if (letter === 'm') return table.has(operand - 1);
  return letter === 's' ? table.isString(operand - 1) : table.isLocation(operand - 1);
}

export function hasLayout(layout: Layout, operands: readonly number[], table: Referents): boolean {
  let index = 0;
  let isComplete = false;
  for (let n = 0; n < operands.length; n++, index++) {
    if (layout[index] === '*') index--;
    else if (layout[index] === '|') {
      isComplete = true;
      index++;
    }
    if (index === layout.length || !fits(layout[index], operands[n], table)) return false;
  }
  return isComplete || index === layout.length || '|*'.includes(layout[index]);
}

export function isDebugNode(code: DebugCode, operands: readonly number[], table: Referents): boolean {
  const row: Row | undefined = ROWS[code];
  if (row === undefined) return false;
  return hasLayout(typeof row === 'string' ? row : row(operands[0], operands.length), operands, table);
}
