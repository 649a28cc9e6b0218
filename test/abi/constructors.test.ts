import { describe, expect, it } from 'vitest';
import { simulate } from '../../index.ts';
import { ptxOf } from '../support/kernels.ts';

describe('constructors and destructors', () => {
  it.each([
    ['ctors', 'init', 12],
    ['dtors', 'fini', 21],
  ])('in llvm.global_%s are published and run in order', (list, phase, digits) => {
    const append = (digit) => `
      define internal void @append${digit}() {
        %out = load ptr, ptr @out
        %old = load i32, ptr %out
        %shifted = mul i32 %old, 10
        %new = add i32 %shifted, ${digit}
        store i32 %new, ptr %out
        ret void
      }`;
    const source = `${append(1)}${append(2)}
      @out = global ptr null
      @llvm.global_${list} = appending global [2 x { i32, ptr, ptr }]
        [{ i32, ptr, ptr } { i32 100, ptr @append1, ptr null },
         { i32, ptr, ptr } { i32 200, ptr @append2, ptr null }]
      @array = addrspace(1) global [2 x ptr] [ptr @append1, ptr @append2]
      @__${phase}_array_start = addrspace(1) global ptr addrspace(1) @array
      @__${phase}_array_end = addrspace(1) global ptr addrspace(1)
        getelementptr (ptr, ptr addrspace(1) @array, i32 2)`;
    const ptx = ptxOf(source);
    expect(ptx).toMatch(
      new RegExp(`\\.visible \\.const .* __${phase}_array_object_append2_\\w+_200 = append2;`),
    );
    // The loader's part: the kernel takes no parameters, so it is given one that says where to write.
    const opened = ptx.replace(
      /(nvptx\$device\$\w+)\(\)([^{]*\{)/,
      '$1(.param .u64 to)$2 .reg .b64 t; ld.param.u64 t, [to]; st.global.u64 [out], t;',
    );
    const launch = {
      kernel: `nvptx$device$${phase}`,
      grid: [1],
      block: [1],
      args: [{ name: 'out', type: 'i32', length: 1 }],
    };
    expect(simulate(opened, launch).buffers.out).toEqual([digits]);
  });

  it('are refused in a list of the wrong type, even an empty one', () => {
    const source = '@llvm.global_ctors = appending global [0 x i32] zeroinitializer';
    expect(() => ptxOf(source)).toThrow('must list priorities and functions');
  });
});
