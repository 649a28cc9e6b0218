/** The types that overload a name, as in `.v4f32.p1`. */
const TYPE_SUFFIXES = /\.((v|p|i|f|bf|a)\d|sl?_).*/;

/** The name of a generic intrinsic without `llvm.` and its types. */
export function stemOf(name: string): string {
  return name.replace('llvm.', '').replace(TYPE_SUFFIXES, '');
}
