/**
 * The shapes of the nodes that tell which accesses may alias (LangRef,
 * "tbaa Metadata", "noalias Metadata").
 */
import { nextPowerOfTwo } from '../layout.ts';
import { NESTING } from './limits.ts';
import { constantOf, integerIn, isNode, type Metadata, type MetadataNode, operandsOf } from './metadata.ts';

/** Many tags share a type, and many types their ancestors, so each is checked once. */
const validTypes = new WeakSet<MetadataNode>();
const validScalars = new WeakSet<MetadataNode>();

/** All the offsets that meet have one width, which is that of `like`. */
function isInteger(metadata: Metadata, like?: Metadata): boolean {
  return integerIn(metadata, constantOf(like)?.type) !== undefined;
}

/** A name, and then pairs of a type and its offset, in order. A scalar's one offset may be left out. */
function isType(type: Metadata): type is MetadataNode {
  if (!isNode(type)) return false;
  if (validTypes.has(type)) return true;
  const [name, ...members] = operandsOf(type);
  const isPaired = members.length === 1 || (members.length > 0 && members.length % 2 === 0);
  const arePairs =
    isPaired && members.every((part, n) => (n % 2 === 0 ? isNode(part) : isInteger(part, members[1])));
  const offsets = members.filter((_, n) => n % 2 === 1).map((offset) => integerIn(offset) ?? 0n);
  const isOrdered = offsets.every((offset, n) => n === 0 || offset >= offsets[n - 1]);
  if (typeof name === 'string' && arePairs && isOrdered) validTypes.add(type);
  return validTypes.has(type);
}

/** Its one member is its parent, and so on up to a root, which has none. */
function isScalarType(type: Metadata): boolean {
  const lineage = new Set<MetadataNode>();
  let next = type;
  do {
    const operands = operandsOf(next);
    if (!isType(next) || lineage.has(next) || operands.length > 3 || integerIn(operands[2])) return false;
    if (validScalars.has(next)) break;
    lineage.add(next);
    next = operands[1];
  } while (operandsOf(next).length >= 2);
  for (const ancestor of lineage) validScalars.add(ancestor);
  return true;
}

/** Where the last member that starts at or before an offset stands among a type's operands. */
function memberAt(operands: readonly Metadata[], offset: bigint): number {
  let member = 1;
  for (let step = nextPowerOfTwo(operands.length); step >= 2; step >>= 1) {
    const start = integerIn(operands[member + step + 1]);
    if (start !== undefined && start <= offset) member += step;
  }
  return member;
}

/** Whether the members that hold an offset, from a base down, have the accessed type among them. */
function leadsTo(base: Metadata, offset: Metadata, accessed: Metadata): boolean {
  let remaining = integerIn(offset) ?? 0n;
  let type = base;
  let isFound = false;
  for (let depth = 0; depth <= NESTING.most && isType(type); depth++) {
    const operands = operandsOf(type);
    if (!isInteger(offset, operands[2])) return false;
    if (type === accessed && remaining !== 0n) return false;
    isFound ||= type === accessed;
    const member = memberAt(operands, remaining);
    remaining -= integerIn(operands[member + 1]) ?? 0n;
    type = operands[member];
  }
  return isFound;
}

/** Before LLVM 3.4 a tag was its type. In the format that has sizes, a type starts with its parent. */
export function isAccessTag([base, accessed, offset, ...rest]: readonly Metadata[]): boolean {
  if (!isNode(base)) return typeof base === 'string' && isNode(accessed) && rest.length === 0;
  if (!isNode(accessed) || ![offset, ...rest].every((number) => isInteger(number))) return false;
  if (isNode(operandsOf(accessed)[0])) return rest.length === 1 || rest.length === 2;

  return rest.length <= 1 && isScalarType(accessed) && leadsTo(base, offset, accessed);
}

/** A scope and a domain each start with a name or with themselves, and may end with a description. */
function isIdentified(node: Metadata, length: number): boolean {
  const operands = operandsOf(node);
  const isDescribed = operands.length === length + 1 && typeof operands[length] === 'string';
  return (
    (operands[0] === node || typeof operands[0] === 'string') && (operands.length === length || isDescribed)
  );
}

export function areScopes(scopes: readonly Metadata[]): boolean {
  return scopes.every((scope) => isIdentified(scope, 2) && isIdentified(operandsOf(scope)[1], 1));
}
