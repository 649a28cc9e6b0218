/** Masked loads and stores. Each lane gets a branch, since an address that is masked off may be invalid. */
import type { Builder } from '../../../ir/builder.ts';
import { alignmentAtOffset } from '../../../ir/layout.ts';
import { Space, type Type, TypeKind } from '../../../ir/types.ts';
import { isScalar, NO_VALUES, scalar, type Value } from '../../../ir/values.ts';
import { rejectParameterStore } from '../../abi/refuse-parameter-stores.ts';
import { lanesOf, times, type Values } from '../idioms.ts';
import { isBitPacked } from '../lanes.ts';
import type { Lowering, Table } from './lowering.ts';

interface Location {
  readonly address: Value;
  readonly alignment: number;
}

/** Where each lane lies. `stride` is a lane's size, and `alignment` that of the pointer operand. */
type Addressing = (
  build: Builder,
  pointer: Value,
  mask: Values,
  stride: number,
  alignment: number,
) => Location[];

const consecutive: Addressing = (build, pointer, mask, stride, alignment) =>
  times(mask.length, (n) => ({
    address: build.offset(pointer, n * stride),
    alignment: alignmentAtOffset(alignment, n * stride),
  }));

const scattered: Addressing = (build, pointers, _mask, _stride, alignment) =>
  lanesOf(build, pointers).map((address) => ({ address, alignment }));

/** Only the active lanes take up memory. */
const compressed: Addressing = (build, pointer, mask, stride, alignment) => {
  const step = scalar(build.layout.offsetType(pointer.type.space), stride);
  let next = pointer;
  return mask.map((isActive) => {
    const address = next;
    next = build.offset(address, build.select(isActive, step, 0));
    return { address, alignment: alignmentAtOffset(alignment, stride) };
  });
};

function locate(
  build: Builder,
  addressing: Addressing,
  pointer: Value,
  mask: Values,
  vector: Type,
  given = 0,
): Location[] {
  const isGather = pointer.type.kind === TypeKind.Vector;
  const lane = vector.element;
  if (!isGather && isBitPacked(vector, build)) {
    build.reject(`cannot mask an access to ${vector.name}, whose lanes have no addresses of their own`);
  }
  const alignment = given || (isGather ? build.layout.alignmentOf(lane) : 1);
  return addressing(build, pointer, mask, build.layout.sizeOf(lane), alignment);
}

function guarded(build: Builder, isActive: Value, action: () => Values, otherwise: Values): Values {
  if (isScalar(isActive)) return isActive.content === 1n ? action() : otherwise;
  const types = otherwise.map(({ type }) => type);
  return build.choose(isActive, types, action, () => otherwise);
}

function load(addressing: Addressing): Lowering {
  return (build, [pointer, masks, passedThrough], { type, detail }) => {
    const [mask, fallbacks] = [lanesOf(build, masks), lanesOf(build, passedThrough)];
    const locations = locate(build, addressing, pointer, mask, type, detail.alignments[0]);
    const lanes = locations.flatMap(({ address, alignment }, n) =>
      guarded(build, mask[n], () => [build.load(type.element, address, alignment)], [fallbacks[n]]),
    );
    return build.compose(type, lanes);
  };
}

function store(addressing: Addressing): Lowering {
  return (build, [vector, pointer, masks], { detail }) => {
    if (pointer.type.element.space === Space.Parameter) rejectParameterStore(build);
    const [mask, lanes] = [lanesOf(build, masks), lanesOf(build, vector)];
    const locations = locate(build, addressing, pointer, mask, vector.type, detail.alignments[1]);
    return locations.flatMap(({ address, alignment }, n) => {
      const action = (): Values => {
        build.store(address, lanes[n], alignment);
        return NO_VALUES;
      };
      return guarded(build, mask[n], action, NO_VALUES);
    });
  };
}

export function maskedIntrinsics(): Table {
  return {
    'masked.load': ['address, bool, vector -> vector', load(consecutive)],
    'masked.expandload': ['address, bool, vector -> vector', load(compressed)],
    'masked.gather': ['ptr, bool, vector -> vector', load(scattered)],
    'masked.store': ['vector, address, bool', store(consecutive)],
    'masked.compressstore': ['vector, address, bool', store(compressed)],
    'masked.scatter': ['vector, ptr, bool', store(scattered)],
  };
}
