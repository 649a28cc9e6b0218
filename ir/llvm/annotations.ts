/** Upgrades `nvvm.annotations` to attributes: those of LLVM 22, and `nvvm.kernel` for a kernel. */
import type { Parameter, Signature } from '../module.ts';
import { type Position, Rejection } from '../source.ts';
import { ValueKind } from '../values.ts';
import { checkedAlignment } from './memory.ts';
import { constantOf, integerOf, type Metadata, operandsOf } from './metadata.ts';
import type { FunctionDraft, SymbolDraft } from './module.ts';

const COUNTS = new Map([
  ['minctasm', 'nvvm.minctasm'],
  ['maxnreg', 'nvvm.maxnreg'],
  ['maxclusterrank', 'nvvm.maxclusterrank'],
  ['cluster_max_blocks', 'nvvm.maxclusterrank'],
]);
const EXTENT = /^(maxntid|reqntid|cluster_dim)_?([xyz])$/;

/** Parameters count from 1, and 0 is the result. */
function changeParameter<Whole extends Signature>(
  signature: Whole,
  number: number,
  changes: Partial<Parameter>,
): Whole {
  if (number === 0) return { ...signature, result: { ...signature.result, ...changes } };
  const parameters = signature.parameters.map((old, index) =>
    index + 1 === number ? { ...old, ...changes } : old,
  );
  return { ...signature, parameters };
}

/** An entry of `align` or `!callalign` is a parameter's number above 16 bits of alignment. */
export function alignParameters<Whole extends Signature>(
  signature: Whole,
  entries: readonly Metadata[],
  at: Position,
): Whole {
  return entries.reduce((aligned: Whole, entry) => {
    const packed = integerOf(entry) ?? 0;
    return changeParameter(aligned, packed >>> 16, { stackAlignment: checkedAlignment(packed & 0xffff, at) });
  }, signature);
}

function setExtent(attributes: Map<string, string>, name: string, axis: number, size: number): void {
  const sizes = attributes.get(name)?.split(',') ?? [];
  while (sizes.length < axis) sizes.push('1');
  sizes[axis] = String(size);
  attributes.set(name, sizes.join(','));
}

function annotateFunction(fn: FunctionDraft, key: string, value: Metadata): void {
  const { attributes } = fn;
  const number = integerOf(value);
  if (key === 'grid_constant') {
    for (const entry of number === undefined ? operandsOf(value) : [value]) {
      fn.signature = changeParameter(fn.signature, integerOf(entry) || -1, { gridConstant: true });
    }
    return;
  }
  if (number === undefined) return;
  const [, extent, axis] = EXTENT.exec(key) ?? [];
  if (key === 'kernel') {
    if (number !== 0) attributes.set('nvvm.kernel', '');
  } else if (key === 'align') fn.signature = alignParameters(fn.signature, [value], fn.at);
  else if (extent !== undefined) setExtent(attributes, `nvvm.${extent}`, 'xyz'.indexOf(axis), number);
  else if (COUNTS.has(key)) attributes.set(COUNTS.get(key) ?? key, String(number));
  // The others, such as `rdoimage` and `sampler`, list parameters by their indices.
  else attributes.set(key, attributes.has(key) ? `${attributes.get(key)},${number}` : String(number));
}

export function applyAnnotations(
  symbols: ReadonlyMap<string, SymbolDraft>,
  nodes: readonly Metadata[],
): void {
  for (const node of new Set(nodes)) {
    const [subject, ...pairs] = operandsOf(node);
    let address = constantOf(subject);
    while (address?.kind === ValueKind.Expression) address = address.content.operands[0];
    const symbol = address?.kind === ValueKind.Symbol ? symbols.get(address.content) : undefined;
    if (symbol === undefined || symbol.kind === 'alias') continue;
    for (let n = 0; n < pairs.length; n += 2) {
      const key = pairs[n];
      if (typeof key !== 'string' || n + 1 === pairs.length) {
        throw new Rejection(
          symbol.at,
          `the nvvm.annotations of @${symbol.name} are not pairs of a name and a value`,
        );
      }
      if (symbol.kind === 'function') annotateFunction(symbol, key, pairs[n + 1]);
      else symbol.attributes.set(key, String(integerOf(pairs[n + 1]) ?? ''));
    }
  }
}
