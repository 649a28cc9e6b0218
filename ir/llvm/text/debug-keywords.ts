/** The keywords of debug info: DWARF's constants, and LLVM's own of every version. */
import { isListed } from '../word-list.ts';

export interface Keywords {
  /** What they are, for messages. */
  readonly what: string;
  readonly prefix: string;
  /** What may follow the prefix, between spaces. */
  readonly names: string;
  /** Whether several may be joined by `|`. */
  readonly areFlags: boolean;
  /** The highest number that may stand for one. */
  readonly highest: number | undefined;
}

function keywords(what: string, prefix: string, highest: number | undefined, names: string): Keywords {
  return { what, prefix, names, areFlags: prefix.endsWith('Flag'), highest };
}

const U8 = 0xff;
const U16 = 0xffff;
const U32 = 0xffffffff;

const TAGS = `
  null array_type class_type entry_point enumeration_type formal_parameter imported_declaration label
  lexical_block member pointer_type reference_type compile_unit string_type structure_type subroutine_type
  typedef union_type unspecified_parameters variant common_block common_inclusion inheritance
  inlined_subroutine module ptr_to_member_type set_type subrange_type with_stmt access_declaration base_type
  catch_block const_type constant enumerator file_type friend namelist namelist_item packed_type subprogram
  template_type_parameter template_value_parameter thrown_type try_block variant_part variable volatile_type
  dwarf_procedure restrict_type interface_type namespace imported_module unspecified_type partial_unit
  imported_unit condition shared_type type_unit rvalue_reference_type template_alias coarray_type
  generic_subrange dynamic_type atomic_type call_site call_site_parameter skeleton_unit immutable_type
  format_label function_template class_template auto_variable arg_variable LLVM_ptrauth_type LLVM_annotation`;
const ENCODINGS = `
  address boolean complex_float float signed signed_char unsigned unsigned_char imaginary_float
  packed_decimal numeric_string edited signed_fixed unsigned_fixed decimal_float UTF UCS ASCII`;
const LANGUAGES = `
  Ada Ada83 Ada95 Ada2005 Ada2012 Assembly BLISS C C89 C99 C11 C17 C_plus_plus C_plus_plus_03 C_plus_plus_11
  C_plus_plus_14 C_plus_plus_17 C_plus_plus_20 C_sharp Cobol Cobol74 Cobol85 CPP_for_OpenCL Crystal D Dylan
  Fortran Fortran77 Fortran90 Fortran95 Fortran03 Fortran08 Fortran18 GLSL GLSL_ES Go Haskell HIP HLSL Hylo
  Java Julia Kotlin Metal Mips_Assembler Modula2 Modula3 Mojo Move ObjC ObjC_plus_plus OCaml OpenCL OpenCL_C
  OpenCL_CPP Pascal Pascal83 PLI Python RenderScript Ruby Rust Swift SYCL UPC Zig`;
const CONVENTIONS = `
  normal program nocall pass_by_reference pass_by_value LLVM_vectorcall LLVM_Win64 LLVM_X86_64SysV LLVM_AAPCS
  LLVM_AAPCS_VFP LLVM_IntelOclBicc LLVM_SpirFunction LLVM_OpenCLKernel LLVM_DeviceKernel LLVM_Swift
  LLVM_SwiftTail LLVM_PreserveMost LLVM_PreserveAll LLVM_PreserveNone LLVM_X86RegCall LLVM_M68kRTD
  LLVM_RISCVVectorCall LLVM_RISCVVLSCall`;
const OPERATIONS = `
  addr deref const1u const1s const2u const2s const4u const4s const8u const8s constu consts dup drop over pick
  swap rot xderef abs and div minus mod mul neg not or plus plus_uconst shl shr shra xor bra eq ge gt le lt
  ne skip regx fbreg bregx piece deref_size xderef_size nop push_object_address call2 call4 call_ref
  form_tls_address call_frame_cfa bit_piece implicit_value stack_value implicit_pointer addrx constx
  entry_value const_type regval_type deref_type xderef_type convert reinterpret LLVM_fragment LLVM_convert
  LLVM_tag_offset LLVM_entry_value LLVM_implicit_pointer LLVM_arg LLVM_extract_bits_sext
  LLVM_extract_bits_zext LLVM_user`;
const FLAGS = `
  Private Protected Public FwdDecl AppleBlock BlockByrefStruct ReservedBit4 Virtual Artificial Explicit
  Prototyped ObjcClassComplete ObjectPointer Vector StaticMember LValueReference RValueReference
  ExternalTypeRef Reserved ExportSymbols SingleInheritance MultipleInheritance VirtualInheritance
  IntroducedVirtual BitField NoReturn MainSubprogram ArgumentNotModified TypePassByValue TypePassByReference
  FixedEnum EnumClass Thunk Trivial NonTrivial BigEndian LittleEndian AllCallsDescribed NameIsSimplified
  IndirectVirtualBase`;
const SUBPROGRAM_FLAGS = `
  Virtual PureVirtual LocalToUnit Definition Optimized Pure Elemental Recursive MainSubprogram Deleted
  ObjCDirect`;

/** A subprogram that has this flag must be distinct. */
export const DEFINITION = 'DISPFlagDefinition';

export const KEYWORDS = {
  tag: keywords('a DWARF tag', 'DW_TAG_', U16, TAGS),
  encoding: keywords('a DWARF encoding', 'DW_ATE_', U8, ENCODINGS),
  language: keywords('a DWARF language', 'DW_LANG_', U16, LANGUAGES),
  sourceLanguageName: keywords('a DWARF language name', 'DW_LNAME_', U32, LANGUAGES),
  cc: keywords('a DWARF calling convention', 'DW_CC_', U8, CONVENTIONS),
  operation: keywords('a DWARF operation', 'DW_OP_', U16, OPERATIONS),
  virtuality: keywords('a DWARF virtuality', 'DW_VIRTUALITY_', 2, 'none virtual pure_virtual'),
  macro: keywords('a kind of macro', 'DW_MACINFO_', U8, 'define undef start_file end_file vendor_ext'),
  enumKind: keywords('a kind of enumeration', 'DW_APPLE_ENUM_KIND_', 1, 'Closed Open'),
  flags: keywords('a flag', 'DIFlag', U32, FLAGS),
  spFlags: keywords('a flag of a subprogram', 'DISPFlag', U32, SUBPROGRAM_FLAGS),
  checksumkind: keywords('a kind of checksum', 'CSK_', undefined, 'MD5 SHA1 SHA256'),
  emissionKind: keywords(
    'a kind of debug info',
    '',
    3,
    'NoDebug FullDebug LineTablesOnly DebugDirectivesOnly',
  ),
  nameTableKind: keywords('a kind of name table', '', 3, 'Default GNU None Apple'),
  kind: keywords('a kind of fixed point', '', 2, 'Binary Decimal Rational'),
} as const;

/** The operations that come in runs of 32. */
const NUMBERED = /^DW_OP_(?:lit|b?reg)(?:[12]?\d|3[01])$/;
/** Whatever follows the name of another vendor is taken on trust. */
const OF_VENDOR = /^DW_[A-Z]+_(?:ALTIUM|APPLE|BORLAND|GDB|GHS|GNU|GOOGLE|HP|INTEL|MIPS|PGI|SUN|UPC|WASM)_/;

export function isKeyword({ prefix, names }: Keywords, word: string): boolean {
  if (!word.startsWith(prefix)) return false;
  if (isListed(names, word.slice(prefix.length))) return true;
  return prefix !== '' && (NUMBERED.test(word) || OF_VENDOR.test(word));
}
