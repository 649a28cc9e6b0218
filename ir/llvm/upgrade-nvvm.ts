/** The names that older LLVMs gave to NVVM's intrinsics. */

/** Today's name of an intrinsic. Any name comes here once a module, with its pointers mangled as `pN`. */
export function upgradeNvvmName(name: string): string {
  if (name.startsWith('llvm.ptx.read.')) return name.replace('ptx.read', 'nvvm.read.ptx.sreg');
  if (name === 'llvm.ptx.bar.sync') return 'llvm.nvvm.bar.sync';
  return name === 'llvm.cuda.syncthreads' ? 'llvm.nvvm.barrier0' : name;
}
