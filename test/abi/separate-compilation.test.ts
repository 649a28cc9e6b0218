import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { cudaHome } from '../support/cuda.ts';
import { ptxOf, TRIPLE } from '../support/kernels.ts';
import { inScratchFolder } from '../support/scratch.ts';
import { hasLlvm, isInstalled, llc, run } from '../support/tools.ts';

describe('separate compilation', () => {
  const PROTOTYPE =
    '{ i8, double } @mix(i16 signext %a, <3 x float> %b, ptr byval({ i8, i32 }) align 4 %c, ...)';
  const callee = `${TRIPLE}
    @calls = addrspace(1) global i32 0
    define ${PROTOTYPE} {
      store i32 1, ptr addrspace(1) @calls
      ret { i8, double } zeroinitializer
    }`;
  const caller = `${TRIPLE}
    @calls = external addrspace(1) global i32
    declare ${PROTOTYPE}
    define ptx_kernel void @k(ptr %p) {
      %n = load i32, ptr addrspace(1) @calls
      %r = call { i8, double } (i16, <3 x float>, ptr, ...) @mix(
        i16 signext 1, <3 x float> zeroinitializer, ptr byval({ i8, i32 }) align 4 %p, i32 %n)
      store { i8, double } %r, ptr %p
      ret void
    }`;

  function link(...modules) {
    inScratchFolder((folder) => {
      const objects = modules.map((ptx, n) => {
        writeFileSync(join(folder, `${n}.ptx`), ptx);
        run('ptxas', ['-arch=sm_90', '-c', join(folder, `${n}.ptx`), '-o', join(folder, `${n}.cubin`)]);
        return join(folder, `${n}.cubin`);
      });
      run('nvlink', ['-arch=sm_90', '-Werror', ...objects, '-o', join(folder, 'all.cubin')]);
    });
  }

  it.skipIf(!hasLlvm || !isInstalled('nvlink'))("links our modules with llc's, in both directions", () => {
    expect(() => link(ptxOf(caller), llc(callee, '-mcpu=sm_90'))).not.toThrow();
    expect(() => link(llc(caller, '-mcpu=sm_90'), ptxOf(callee))).not.toThrow();
    expect(() => link(ptxOf(caller), llc(callee.replace('<3 x float>', 'float'), '-mcpu=sm_90'))).toThrow(
      /Prototype/,
    );
  });

  it.skipIf(!cudaHome || !isInstalled('clang++-22') || !isInstalled('fatbinary'))(
    'examples/build-cuda.sh builds a CUDA program',
    () => {
      inScratchFolder((folder) => {
        const program = join(folder, 'histogram');
        run('env', [`CUDA_HOME=${cudaHome}`, 'examples/build-cuda.sh', 'examples/histogram.cu', program]);
        expect(readFileSync(program).includes('.nv_fatbin')).toBe(true);
      });
    },
  );
});
