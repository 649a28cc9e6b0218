/** Launches and times kernels on the first GPU. After an error, only a new process can use the GPU again. */
import { decodeElements, type Element, encodeElements, type Launch } from '../../index.ts';
import { medianOf } from '../statistics.ts';
import {
  ALLOWS_LARGE_CLUSTERS,
  CLUSTER_DIMENSION,
  Driver,
  type Handle,
  MAX_DYNAMIC_SHARED_BYTES,
  STACK_SIZE_LIMIT,
} from './driver.ts';

export interface Execution {
  /** After the first launch. */
  readonly buffers: Record<string, Element[]>;
  readonly microseconds: number;
}

/** What `cudaMalloc` guarantees. */
const BUFFER_ALIGNMENT = 256;
/** The default of 1 KiB is too little for most recursion. */
const STACK_BYTES = 8192;
/** A series is as long as all three of these allow. */
const SERIES = { launches: 100, bytes: 2 ** 28, microseconds: 10_000 };
const ROUNDS = 21;

/** A launch's buffers as one block of memory. */
interface Image {
  readonly bytes: Uint8Array;
  /** For each argument, a value's own bytes, or a buffer's part of the block. */
  readonly parts: readonly Uint8Array[];
}

function imageOf({ args }: Launch): Image {
  const encoded = args.map(({ type, value, data, length = 0 }) =>
    encodeElements(type, data ?? (value === undefined ? new Array(length).fill(0) : [value].flat())),
  );
  const roomFor = ({ length }: Uint8Array): number => Math.ceil(length / BUFFER_ALIGNMENT) * BUFFER_ALIGNMENT;
  const bytes = new Uint8Array(encoded.reduce((sum, part) => sum + roomFor(part), BUFFER_ALIGNMENT));
  let end = 0;
  const parts = encoded.map((part) => {
    const start = end;
    end += roomFor(part);
    bytes.set(part, start);
    return bytes.subarray(start, start + part.length);
  });
  return { bytes, parts };
}

function inThreeDimensions([x, y = 1, z = 1]: readonly number[]): number[] {
  return [x, y, z];
}

export class Device {
  private readonly driver = new Driver();
  private readonly stream: Handle;
  private readonly events: readonly Handle[];

  constructor() {
    const { driver } = this;
    driver.call('cuInit', 0);
    driver.call('cuCtxSetCurrent', driver.make('cuDevicePrimaryCtxRetain', 0));
    driver.call('cuCtxSetLimit', STACK_SIZE_LIMIT, STACK_BYTES);
    this.stream = driver.make('cuStreamCreate', 0);
    this.events = [driver.make('cuEventCreate', 0), driver.make('cuEventCreate', 0)];
  }

  describe(): string {
    const name = Buffer.alloc(256);
    this.driver.call('cuDeviceGetName', name, name.length, 0);
    const version = Number(this.driver.make('cuDriverGetVersion'));
    const release = `${Math.floor(version / 1000)}.${(version % 1000) / 10}`;
    return `${name.toString('utf8', 0, name.indexOf(0))} with CUDA ${release}`;
  }

  execute(ptx: string, launch: Launch): Execution {
    const { driver } = this;
    const module = driver.make('cuModuleLoadData', ptx);
    const kernel = driver.make('cuModuleGetFunction', module, launch.kernel);
    if (launch.sharedBytes)
      driver.call('cuFuncSetAttribute', kernel, MAX_DYNAMIC_SHARED_BYTES, launch.sharedBytes);
    if (launch.cluster) driver.call('cuFuncSetAttribute', kernel, ALLOWS_LARGE_CLUSTERS, 1);
    const { buffers, microseconds } = this.launchOnce(kernel, launch);
    const execution = { buffers, microseconds: this.timeSeries(kernel, launch, microseconds) };
    driver.call('cuModuleUnload', module);
    return execution;
  }

  private launchOnce(kernel: Handle, launch: Launch): Execution {
    const { driver } = this;
    const image = imageOf(launch);
    const { bytes, parts } = image;
    const address = driver.make('cuMemAlloc_v2', bytes.length);
    driver.call('cuMemcpyHtoD_v2', address, bytes, bytes.length);
    const microseconds = this.time(() => this.enqueue(kernel, launch, image, address));
    driver.call('cuMemcpyDtoH_v2', bytes, address, bytes.length);
    driver.call('cuMemFree_v2', address);
    const buffers = launch.args.flatMap(({ name, type, value }, index) =>
      value === undefined ? [[name, decodeElements(type, parts[index])] as const] : [],
    );
    return { buffers: Object.fromEntries(buffers), microseconds };
  }

  /**
   * Events are too coarse for one brief launch, so a graph runs many back to back.
   * A kernel may change its input, so each launch has a fresh copy of the buffers.
   */
  private timeSeries(kernel: Handle, launch: Launch, estimate: number): number {
    const { driver } = this;
    const image = imageOf(launch);
    const size = image.bytes.length;
    const count = Math.ceil(Math.min(SERIES.launches, SERIES.bytes / size, SERIES.microseconds / estimate));
    const copies = Buffer.alloc(count * size, image.bytes);
    const address = driver.make('cuMemAlloc_v2', copies.length);
    const series = this.capture(() => {
      for (let copy = 0; copy < count; copy++)
        this.enqueue(kernel, launch, image, address + BigInt(copy * size));
    });
    const times = Array.from({ length: ROUNDS }, () => {
      driver.call('cuMemcpyHtoD_v2', address, copies, copies.length);
      return this.time(() => driver.call('cuGraphLaunch', series, this.stream));
    });
    driver.call('cuGraphExecDestroy', series);
    driver.call('cuMemFree_v2', address);
    return medianOf(times) / count;
  }

  private enqueue(kernel: Handle, launch: Launch, { parts }: Image, address: Handle): void {
    const { grid, block, cluster, sharedBytes = 0, args } = launch;
    const parameters = parts.map((part, index) =>
      args[index].value === undefined ? BigUint64Array.of(address + BigInt(part.byteOffset)) : part,
    );
    const configuration = {
      grid: inThreeDimensions(grid),
      block: inThreeDimensions(block),
      sharedBytes,
      stream: this.stream,
      attribute: cluster ? { id: CLUSTER_DIMENSION, sizes: inThreeDimensions(cluster) } : null,
      attributeCount: cluster ? 1 : 0,
    };
    this.driver.call('cuLaunchKernelEx', configuration, kernel, parameters, null);
  }

  /** Makes a graph of what `enqueue` puts into the stream. */
  private capture(enqueue: () => void): Handle {
    const { driver } = this;
    const graph = new BigUint64Array(1);
    driver.call('cuStreamBeginCapture_v2', this.stream, 0);
    enqueue();
    driver.call('cuStreamEndCapture', this.stream, graph);
    const executable = driver.make('cuGraphInstantiateWithFlags', graph[0], 0);
    driver.call('cuGraphDestroy', graph[0]);
    return executable;
  }

  /** The microseconds that the GPU takes over what `enqueue` puts into the stream. */
  private time(enqueue: () => void): number {
    const [start, end] = this.events;
    const milliseconds = new Float32Array(1);
    this.driver.call('cuEventRecord', start, this.stream);
    enqueue();
    this.driver.call('cuEventRecord', end, this.stream);
    this.driver.call('cuEventSynchronize', end);
    this.driver.call('cuEventElapsedTime', milliseconds, start, end);
    return 1000 * milliseconds[0];
  }
}
