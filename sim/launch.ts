/** The description of a launch, which usually comes from a JSON file, and its validation. */
import type { PtxFunction, PtxModule } from '../ir/ptx/parse-tree.ts';
import { type Dimensions, volume } from './dimensions.ts';
import { ELEMENT_TYPES, type Element, type ElementType } from './elements.ts';
import { fail } from './errors.ts';
import type { Shape } from './machine/grid.ts';

/** An argument has exactly one of `value`, `data` and `length`. */
export interface LaunchArgument {
  readonly name: string;
  readonly type: ElementType;
  /** A scalar, or the elements of a struct that is passed by value. */
  readonly value?: Element | readonly Element[];
  /** The contents of a global buffer. */
  readonly data?: readonly Element[];
  /** The number of elements in a zeroed global buffer. */
  readonly length?: number;
}

export interface Launch {
  readonly kernel: string;
  /** Each size has one to three extents. */
  readonly grid: readonly number[];
  readonly block: readonly number[];
  readonly cluster?: readonly number[];
  /** The size of a block's dynamic shared memory. */
  readonly sharedBytes?: number;
  /** In the order of the kernel's parameters. */
  readonly args: readonly LaunchArgument[];
}

const MAX_BLOCK_THREADS = 1024;
const MAX_CLUSTER_BLOCKS = 16;
const MAX_SHARED_BYTES = 2 ** 20;

export function refuse(field: string, problem: string): never {
  return fail('launch', `${field ? `launch.${field}` : 'the launch'} ${problem}`);
}

function checkFields(field: string, value: unknown, known: readonly string[]): void {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) refuse(field, 'must be an object');
  const unknown = Object.keys(value).find((key) => !known.includes(key));
  if (unknown === undefined) return;
  refuse(field ? `${field}.${unknown}` : unknown, `is not a field; the fields are ${known.join(', ')}`);
}

function checkCount(field: string, value: unknown, least: number, greatest: number): void {
  if (typeof value === 'number' && Number.isInteger(value) && value >= least && value <= greatest) return;
  refuse(field, `must be an integer from ${least} to ${greatest}`);
}

function dimensionsOf(field: string, extents: readonly number[]): Dimensions {
  if (!Array.isArray(extents) || extents.length < 1 || extents.length > 3) {
    refuse(field, 'must be an array of one to three sizes');
  }
  for (const [axis, extent] of extents.entries()) checkCount(`${field}[${axis}]`, extent, 1, 2 ** 31 - 1);
  const [x, y = 1, z = 1] = extents;
  return [x, y, z];
}

function checkArgument(field: string, argument: LaunchArgument): void {
  checkFields(field, argument, ['name', 'type', 'value', 'data', 'length']);
  const { name, type, value, data, length } = argument;
  if (typeof name !== 'string') refuse(`${field}.name`, 'must be a string');
  if (!ELEMENT_TYPES.includes(type)) refuse(`${field}.type`, `must be one of ${ELEMENT_TYPES.join(', ')}`);
  if ([value, data, length].filter((given) => given !== undefined).length !== 1) {
    refuse(field, 'must have exactly one of value, data and length');
  }
  if (data !== undefined && !Array.isArray(data)) refuse(`${field}.data`, 'must be an array');
  if (length !== undefined) checkCount(`${field}.length`, length, 0, Number.MAX_SAFE_INTEGER);
}

function checkArguments(args: readonly LaunchArgument[], { name, parameters }: PtxFunction): void {
  if (!Array.isArray(args)) refuse('args', 'must be an array');
  const names = new Set<string>();
  for (const [index, argument] of args.entries()) {
    checkArgument(`args[${index}]`, argument);
    if (names.has(argument.name)) refuse(`args[${index}].name`, 'is the name of an earlier argument');
    names.add(argument.name);
  }
  if (args.length !== parameters.length) {
    refuse('args', `has ${args.length} arguments, but ${name} takes ${parameters.length}`);
  }
}

function findKernel(name: string, { functions }: PtxModule): PtxFunction {
  if (typeof name !== 'string') refuse('kernel', 'must be a string');
  const kernels = [...functions.values()].filter(({ isKernel, instructions }) => isKernel && instructions);
  const names = kernels.slice(0, 10).map((kernel) => kernel.name);
  return (
    kernels.find((kernel) => kernel.name === name) ??
    refuse('kernel', `is ${name}, but the kernels in the PTX are: ${names.join(', ') || 'none'}`)
  );
}

function checkRequired(field: string, given: Dimensions, required: readonly number[] | undefined): void {
  if (required && given.some((extent, axis) => extent !== (required[axis] ?? 1))) {
    refuse(field, `must be [${required.join(', ')}], as the kernel requires`);
  }
}

function shapeOf(launch: Launch, { directives }: PtxFunction): Shape {
  const { sharedBytes = 0, cluster: clusterSize = directives.get('reqnctapercluster') } = launch;
  const grid = dimensionsOf('grid', launch.grid);
  const block = dimensionsOf('block', launch.block);
  const cluster = dimensionsOf('cluster', clusterSize === undefined ? [1] : clusterSize);
  const maxThreads = Math.min(
    directives.get('maxntid')?.reduce((a, b) => a * b, 1) ?? Infinity,
    MAX_BLOCK_THREADS,
  );
  if (volume(block) > maxThreads) refuse('block', `has ${volume(block)} threads; the limit is ${maxThreads}`);
  if (volume(cluster) > MAX_CLUSTER_BLOCKS) refuse('cluster', `has more than ${MAX_CLUSTER_BLOCKS} blocks`);
  if (grid.some((extent, axis) => extent % cluster[axis] !== 0)) refuse('cluster', 'must divide the grid');
  checkRequired('block', block, directives.get('reqntid'));
  checkRequired('cluster', cluster, directives.get('reqnctapercluster'));
  checkCount('sharedBytes', sharedBytes, 0, MAX_SHARED_BYTES);
  return { grid, block, cluster, hasClusters: clusterSize !== undefined, sharedBytes };
}

/** Checks everything about a launch but the values of its arguments. */
export function checkLaunch(launch: Launch, module: PtxModule): { kernel: PtxFunction; shape: Shape } {
  checkFields('', launch, ['kernel', 'grid', 'block', 'cluster', 'sharedBytes', 'args']);
  const kernel = findKernel(launch.kernel, module);
  checkArguments(launch.args, kernel);
  return { kernel, shape: shapeOf(launch, kernel) };
}
