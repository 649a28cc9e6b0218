/** The part of the CUDA driver's API that launching and timing a kernel needs. */
import koffi from 'koffi';

/** A context, module, function, stream, event or graph, or an address on the device. */
export type Handle = bigint;
koffi.alias('Handle', 'uint64_t');

/** `CUlaunchAttribute`, with the one member of its union that is used. */
koffi.struct('Attribute', { id: 'uint64_t', sizes: 'uint[16]' });
koffi.struct('Configuration', {
  grid: 'uint[3]',
  block: 'uint[3]',
  sharedBytes: 'uint',
  stream: 'Handle',
  attribute: 'Attribute *',
  attributeCount: 'uint',
});

/** The parameters of each function. One that makes something returns it through the first. */
const PARAMETERS = {
  cuInit: 'uint flags',
  cuDriverGetVersion: 'void *version',
  cuDeviceGetName: 'void *name, int size, int device',
  cuDevicePrimaryCtxRetain: 'void *context, int device',
  cuCtxSetCurrent: 'Handle context',
  cuCtxSetLimit: 'int limit, size_t value',
  cuModuleLoadData: 'void *module, const char *ptx',
  cuModuleGetFunction: 'void *kernel, Handle module, const char *name',
  cuModuleUnload: 'Handle module',
  cuFuncSetAttribute: 'Handle kernel, int attribute, int value',
  cuMemAlloc_v2: 'void *address, size_t size',
  cuMemFree_v2: 'Handle address',
  cuMemcpyHtoD_v2: 'Handle to, void *from, size_t size',
  cuMemcpyDtoH_v2: 'void *to, Handle from, size_t size',
  cuLaunchKernelEx: 'Configuration *configuration, Handle kernel, void **parameters, void *extra',
  cuStreamCreate: 'void *stream, uint flags',
  cuStreamBeginCapture_v2: 'Handle stream, int mode',
  cuStreamEndCapture: 'Handle stream, void *graph',
  cuGraphInstantiateWithFlags: 'void *executable, Handle graph, uint64_t flags',
  cuGraphLaunch: 'Handle executable, Handle stream',
  cuGraphExecDestroy: 'Handle executable',
  cuGraphDestroy: 'Handle graph',
  cuEventCreate: 'void *event, uint flags',
  cuEventRecord: 'Handle event, Handle stream',
  cuEventSynchronize: 'Handle event',
  cuEventElapsedTime: 'void *milliseconds, Handle start, Handle end',
} as const;

type FunctionName = keyof typeof PARAMETERS;

export const STACK_SIZE_LIMIT = 0;
export const CLUSTER_DIMENSION = 4;
export const MAX_DYNAMIC_SHARED_BYTES = 8;
export const ALLOWS_LARGE_CLUSTERS = 14;

export class Driver {
  private readonly library = koffi.load('libcuda.so.1');
  private readonly nameStatus = this.library.func('int cuGetErrorName(int status, _Out_ const char **name)');
  private readonly functions = Object.fromEntries(
    Object.entries(PARAMETERS).map(([name, list]) => [name, this.library.func(`int ${name}(${list})`)]),
  );

  /** Throws the name of any status but success, such as `CUDA_ERROR_ILLEGAL_ADDRESS`. */
  call(name: FunctionName, ...values: readonly unknown[]): void {
    const status: number = this.functions[name](...values);
    if (status === 0) return;
    const text = [null];
    this.nameStatus(status, text);
    throw new Error(text[0] ?? `CUDA error ${status}`);
  }

  make(name: FunctionName, ...values: readonly unknown[]): Handle {
    const made = new BigUint64Array(1);
    this.call(name, made, ...values);
    return made[0];
  }
}
