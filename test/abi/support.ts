/** A kernel that copies a value of `type` from `address`, after `setup`. */
export function copying(type, address, setup = '') {
  return `
    define ptx_kernel void @k(ptr %out) {
      ${setup}
      %value = load ${type}, ptr ${address}, align 1
      store ${type} %value, ptr %out, align 1
      ret void
    }`;
}
