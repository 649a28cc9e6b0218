/**
 * LLVM's attributes: what each may stand on, and the types that it
 * suits (LangRef, "Parameter Attributes").
 */
import { laneKind } from '../type-rules/rule.ts';
import { type Type, TypeKind, VOID } from '../types.ts';
import { holdsFloats } from './flags.ts';
import { markOf } from './marks.ts';
import { isListed } from './word-list.ts';

/** What an attribute may stand on, as a bit mask. */
export enum Subject {
  Function = 1,
  Parameter = 2,
  Result = 4,
  Value = Parameter | Result,
}

export interface Attribute {
  readonly name: string;
  readonly subjects: Subject;
  /** The values that can have it, in words and as a test. */
  readonly bearer: string;
  readonly suits: (type: Type) => boolean;
  readonly mark: number;
}

type Bearer = readonly [words: string, suits: (type: Type) => boolean];

const ANYTHING: Bearer = ['anything', () => true];
const VALUE: Bearer = ['a value', (type) => type !== VOID];
const POINTER: Bearer = ['a pointer', ({ kind }) => kind === TypeKind.Pointer];
const POINTERS: Bearer = ['a pointer', (type) => laneKind(type) === TypeKind.Pointer];
const INTEGER: Bearer = ['an integer', ({ kind }) => kind === TypeKind.Integer];
const INTEGERS: Bearer = ['an integer', (type) => laneKind(type) === TypeKind.Integer];
const FLOATS: Bearer = ['a float', holdsFloats];

const OF_FUNCTIONS = `
  allockind allocsize alwaysinline argmemonly builtin cold convergent coro_elide_safe
  coro_only_destroy_when_complete disable_sanitizer_instrumentation fn_ret_thunk_extern hot hybrid_patchable
  inaccessiblemem_or_argmemonly inaccessiblememonly inlinehint jumptable memory minsize mustprogress naked
  nobuiltin nocallback nocf_check nocreateundeforpoison nodivergencesource noduplicate noimplicitfloat
  noinline nomerge nonlazybind noprofile norecurse noredzone noreturn nosanitize_bounds nosanitize_coverage
  nosync nounwind null_pointer_is_valid optdebug optforfuzzing optnone optsize presplitcoroutine
  returns_twice safestack sanitize_address sanitize_alloc_token sanitize_hwaddress sanitize_memory
  sanitize_memtag sanitize_numerical_stability sanitize_realtime sanitize_realtime_blocking sanitize_thread
  sanitize_type shadowcallstack skipprofile speculatable speculative_load_hardening ssp sspreq sspstrong
  strictfp uwtable vscale_range willreturn
`;
const OF_POINTER_PARAMETERS = `
  allocptr byref byval captures dead_on_return dead_on_unwind elementtype inalloca initializes nest nocapture
  sret swifterror writable
`;

const ROWS: readonly (readonly [names: string, Subject, Bearer])[] = [
  [OF_FUNCTIONS, Subject.Function, ANYTHING],
  [OF_POINTER_PARAMETERS, Subject.Parameter, POINTER],
  ['allocalign', Subject.Parameter, INTEGER],
  ['immarg returned swiftasync swiftself', Subject.Parameter, ANYTHING],
  ['dereferenceable dereferenceable_or_null noalias nonnull', Subject.Value, POINTER],
  ['signext zeroext', Subject.Value, INTEGER],
  ['range', Subject.Value, INTEGERS],
  ['nofpclass', Subject.Value, FLOATS],
  ['noundef', Subject.Value, VALUE],
  ['inreg noext', Subject.Value, ANYTHING],
  ['preallocated readnone readonly', Subject.Function | Subject.Parameter, POINTER],
  ['nofree writeonly', Subject.Function | Subject.Parameter, ANYTHING],
  ['align', Subject.Function | Subject.Value, POINTERS],
  ['alignstack', Subject.Function | Subject.Value, ANYTHING],
];

export function attributeNamed(name: string): Attribute | undefined {
  const row = ROWS.find(([names]) => isListed(names, name));
  return row && { name, subjects: row[1], bearer: row[2][0], suits: row[2][1], mark: markOf(name) };
}

/** A string such as "optnone" is not the attribute that it spells, and means nothing. */
export function mimicsKeyword(key: string): boolean {
  return !key.includes('-') && attributeNamed(key) !== undefined;
}

/** Whether some version of LLVM wrote it without the argument that it takes now. */
export function mayBeBare(name: string): boolean {
  return isListed('byval inalloca sret uwtable', name);
}

/** The parts of a pointer that `captures` may name. */
export const CAPTURES = ['address', 'address_is_null', 'provenance', 'read_provenance'];
