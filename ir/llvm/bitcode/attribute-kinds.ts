/** How bitcode numbers the attributes, and the form in which it gives each one's value. */
import { type Attribute, attributeNamed, mayBeBare } from '../attribute-table.ts';
import { isListed } from '../word-list.ts';
import { type BitRecord, malformed, malformedOrNewer } from './record.ts';

// biome-ignore format: a table
export enum Form { Name, Integer, Text = 3, TextWithValue, Untyped, Typed, Range, Ranges }

/** From number 1 on. */
const NAMES = `
  align alwaysinline byval inlinehint inreg minsize naked nest noalias nobuiltin nocapture noduplicate
  noimplicitfloat noinline nonlazybind noredzone noreturn nounwind optsize readnone readonly returned
  returns_twice signext alignstack ssp sspreq sspstrong sret sanitize_address sanitize_thread
  sanitize_memory uwtable zeroext builtin cold optnone inalloca nonnull jumptable dereferenceable
  dereferenceable_or_null convergent safestack argmemonly swiftself swifterror norecurse inaccessiblememonly
  inaccessiblemem_or_argmemonly allocsize writeonly speculatable strictfp sanitize_hwaddress nocf_check
  optforfuzzing shadowcallstack speculative_load_hardening immarg willreturn nofree nosync sanitize_memtag
  preallocated nomerge null_pointer_is_valid noundef byref mustprogress nocallback hot noprofile
  vscale_range swiftasync nosanitize_coverage elementtype disable_sanitizer_instrumentation
  nosanitize_bounds allocalign allocptr allockind presplitcoroutine fn_ret_thunk_extern skipprofile memory
  nofpclass optdebug writable coro_only_destroy_when_complete dead_on_unwind range
  sanitize_numerical_stability initializes hybrid_patchable sanitize_realtime sanitize_realtime_blocking
  coro_elide_safe noext nodivergencesource sanitize_type captures dead_on_return sanitize_alloc_token
  nocreateundeforpoison
`;

const WITH_INTEGER = `
  align alignstack allockind allocsize captures dereferenceable dereferenceable_or_null memory nofpclass
  uwtable vscale_range`;
const WITH_TYPE = 'byref byval elementtype inalloca preallocated sret';

function hasForm(name: string, form: Form): boolean {
  if (form === Form.Name && mayBeBare(name)) return true;
  if (isListed(WITH_INTEGER, name)) return form === Form.Integer;
  if (isListed(WITH_TYPE, name)) return form === Form.Untyped || form === Form.Typed;
  return form === (name === 'range' ? Form.Range : name === 'initializes' ? Form.Ranges : Form.Name);
}

let names: readonly string[] | undefined;

export function takeKind(record: BitRecord, form: Form): Attribute {
  names ??= NAMES.trim().split(/\s+/);
  const name = names[record.take() - 1];
  const attribute = name && attributeNamed(name);
  if (!attribute) malformedOrNewer(record.at);
  return hasForm(name, form) ? attribute : malformed(record.at, `${name} has the wrong kind of value`);
}
