/** The CUDA toolkit, for the tests that need libdevice or the headers. */
import { existsSync, realpathSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const besidePtxas = (process.env.PATH ?? '')
  .split(delimiter)
  .map((folder) => join(folder, 'ptxas'))
  .filter((path) => existsSync(path))
  .map((path) => join(realpathSync(path), '../..'));

const homes = [process.env.CUDA_HOME, ...besidePtxas, '/usr/local/cuda'].filter(Boolean);

export const LIBDEVICE = homes
  .map((home) => join(home, 'nvvm/libdevice/libdevice.10.bc'))
  .find((path) => existsSync(path));
export const hasLibdevice = Boolean(LIBDEVICE || process.env.REQUIRE_TOOLS);

/** A whole toolkit, with the runtime's headers. */
export const cudaHome = homes.find((home) => existsSync(join(home, 'include/cuda_runtime.h')));
