// Stands in for the CUDA driver.
// Every kernel is `out[0] = 8 * n + 3` and takes 2 µs, unless a word in its PTX says otherwise.
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static char *ptx;
static int isSpoilt, isCapturing, captured, launches;

static int says(const char *word) { return strstr(ptx, word) != 0; }

int cuGetErrorName(int status, const char **name) {
  *name = status == 209 ? "CUDA_ERROR_NO_BINARY_FOR_GPU" : "CUDA_ERROR_ILLEGAL_ADDRESS";
  return 0;
}
int cuInit(void) { return getenv("NO_DEVICE") ? 209 : 0; }
int cuDriverGetVersion(int *version) { return *version = 12080, 0; }
int cuDeviceGetName(char *name) { return strcpy(name, "Mock"), 0; }
int cuModuleLoadData(void *module, const char *text) {
  ptx = strdup(text);
  return isSpoilt ? 700 : says("FOREIGN") ? 209 : 0;
}
int cuMemAlloc_v2(void **address, size_t size) { return *address = malloc(size), 0; }
int cuMemcpyHtoD_v2(void *to, void *from, size_t size) { return memcpy(to, from, size), 0; }
int cuMemcpyDtoH_v2(void *to, void *from, size_t size) { return memcpy(to, from, size), 0; }
int cuLaunchKernelEx(void *configuration, void *kernel, void **parameters) {
  if (says("HANGS")) pause();
  if (says("CRASHES")) abort();
  if (says("FAULTS")) return isSpoilt = 700;
  **(int **)parameters[0] = 8 * *(int *)parameters[1] + (says("MISCOUNTS") ? 4 : 3);
  return ++*(isCapturing ? &captured : &launches), 0;
}
int cuStreamBeginCapture_v2(void) { return isCapturing = 1, captured = 0; }
int cuStreamEndCapture(void) { return isCapturing = 0; }
int cuGraphLaunch(void) { return launches += captured, 0; }
int cuEventElapsedTime(float *milliseconds) {
  *milliseconds = launches * (says("DAWDLES") ? 0.004f : 0.002f);
  return launches = 0;
}

#define SUCCEEDS(name) int name(void) { return 0; }
SUCCEEDS(cuDevicePrimaryCtxRetain) SUCCEEDS(cuCtxSetCurrent) SUCCEEDS(cuCtxSetLimit) SUCCEEDS(cuMemFree_v2)
SUCCEEDS(cuModuleGetFunction) SUCCEEDS(cuModuleUnload) SUCCEEDS(cuFuncSetAttribute) SUCCEEDS(cuStreamCreate)
SUCCEEDS(cuGraphInstantiateWithFlags) SUCCEEDS(cuGraphExecDestroy) SUCCEEDS(cuGraphDestroy)
SUCCEEDS(cuEventCreate) SUCCEEDS(cuEventRecord) SUCCEEDS(cuEventSynchronize)
