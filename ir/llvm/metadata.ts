/** Metadata, as both readers present it. A node is read when it is first looked at. */
import { type Type, TypeKind } from '../types.ts';
import { isScalar, signedValue, type Value } from '../values.ts';

export type Metadata = MetadataNode | Value | string | number | undefined;

export interface NodeContent {
  /** The members of a tuple. */
  readonly operands?: readonly Metadata[];
  /** The fields of a debug-info node, by their names in LLVM's text. */
  readonly fields?: Readonly<Record<string, Metadata>>;
}

export class MetadataNode {
  private content: NodeContent | undefined = undefined;

  constructor(private readonly read: () => NodeContent) {}

  open(): NodeContent {
    this.content ??= this.read();
    return this.content;
  }
}

export function isNode(metadata: Metadata): metadata is MetadataNode {
  return metadata instanceof MetadataNode;
}

export function operandsOf(node: Metadata): readonly Metadata[] {
  return (isNode(node) && node.open().operands) || [];
}

export function fieldOf(node: Metadata, name: string): Metadata {
  return isNode(node) ? node.open().fields?.[name] : undefined;
}

export function constantOf(metadata: Metadata): Value | undefined {
  return typeof metadata === 'object' && !isNode(metadata) ? metadata : undefined;
}

export function integerOf(metadata: Metadata): number | undefined {
  if (typeof metadata === 'number') return metadata;
  const constant = constantOf(metadata);
  if (constant === undefined || !isScalar(constant)) return undefined;
  return Number(constant.type.bits === 1 ? constant.content : signedValue(constant));
}

/** The exact value of a constant integer, which must have the type if one is given. */
export function integerIn(metadata: Metadata, type?: Type): bigint | undefined {
  const constant = constantOf(metadata);
  const isInteger = constant?.type.kind === TypeKind.Integer && constant.type === (type ?? constant.type);
  return isInteger && isScalar(constant) ? signedValue(constant) : undefined;
}
