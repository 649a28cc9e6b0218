/** Modules of any size, in shapes that tempt a compiler into quadratic time or deep recursion. */

/** Text for the `n`th of `count` steps. */
type Piece = (n: number, count: number) => string;

/** A kernel of many steps. It has `%buffer` and `%v0`, and step `n` defines `%v(n + 1)`. */
export interface Shape {
  readonly name: string;
  /** How many instructions each step comes to, with its other pieces. */
  readonly weight: number;
  readonly step: Piece;
  /** These two are repeated for every step too: outside the kernel, and at its start. */
  readonly outside?: Piece;
  readonly setUp?: Piece;
  /** These two come once, around the steps. */
  readonly before?: (count: number) => string;
  readonly after?: (count: number) => string;
}

function repeat(count: number, piece: Piece | undefined, separator = '\n'): string {
  return piece ? Array.from({ length: count }, (_, n) => piece(n, count)).join(separator) : '';
}

/** A module of about `size` instructions. */
export function generate({ weight, step, outside, setUp, before, after }: Shape, size: number): string {
  const count = Math.ceil(size / weight);
  return `target triple = "nvptx64-nvidia-cuda"
    @tile = internal addrspace(3) global [1024 x i32] undef
    ${repeat(count, outside)}
    define ptx_kernel void @kernel(ptr %buffer, i32 %v0) {
    entry:
      ${repeat(count, setUp)}
      ${before?.(count) ?? ''}
      ${repeat(count, step)}
      ${after?.(count) ?? ''}
      store i32 %v${count}, ptr %buffer
      ret void
    }`.replace(/^ +/gm, '');
}

export const SHAPES: readonly Shape[] = [
  {
    // Every value is loaded before any is used, so all are live at once.
    name: 'live-values',
    weight: 4,
    setUp: (n) => `%p${n} = getelementptr i32, ptr %buffer, i64 ${n}
      %x${n} = load volatile i32, ptr %p${n}`,
    step: (n, count) => `%m${n} = mul i32 %v${n}, %x${count - 1 - n}
      %v${n + 1} = xor i32 %m${n}, %x${n}`,
  },
  {
    // Each value feeds the next three times, so its cost as a tree is exponential.
    name: 'shared-terms',
    weight: 4,
    step: (n) => `%a${n} = lshr i32 %v${n}, ${1 + (n % 31)}
      %b${n} = xor i32 %a${n}, %v${n}
      %c${n} = mul i32 %b${n}, %v${n}
      %v${n + 1} = add i32 %c${n}, ${n}`,
  },
  {
    // The steps cancel, so half of the values can merge into one class.
    name: 'one-class',
    weight: 2,
    step: (n) => `%a${n} = xor i32 %v${n}, ${n + 1}
      %v${n + 1} = xor i32 %a${n}, ${n + 1}`,
  },
  {
    // Every block may leave for one exit, which is far from its dominator and has a phi of all their values.
    name: 'early-exits',
    weight: 3,
    before: () => 'br label %b0',
    step: (n) => `b${n}:
      %v${n + 1} = mul i32 %v${n}, ${2 * n + 3}
      %c${n} = icmp eq i32 %v${n + 1}, ${n}
      br i1 %c${n}, label %exit, label %b${n + 1}`,
    after: (count) => `exit:
      %last = phi i32 ${repeat(count, (n) => `[ %v${n}, %b${n} ]`, ', ')}
      store i32 %last, ptr %buffer
      ret void
      b${count}:`,
  },
  {
    // Each slot is written on one side of a branch, so it needs a phi when it is promoted.
    name: 'stack-slots',
    weight: 8,
    setUp: (n) => `%slot${n} = alloca i32
      store i32 ${n}, ptr %slot${n}`,
    step: (n) => `%c${n} = icmp ult i32 %v${n}, ${7 * n + 1}
      br i1 %c${n}, label %then${n}, label %join${n}
      then${n}:
      store i32 %v${n}, ptr %slot${n}
      br label %join${n}
      join${n}:
      %x${n} = load i32, ptr %slot${n >> 1}
      %v${n + 1} = add i32 %v${n}, %x${n}`,
  },
  {
    // A pointer's address space is known only through a long chain of selects.
    name: 'pointer-chain',
    weight: 5,
    before: () => '%p0 = addrspacecast ptr addrspace(3) @tile to ptr',
    step: (n) => `%c${n} = icmp eq i32 %v${n}, ${n}
      %q${n} = getelementptr i32, ptr %p${n}, i64 1
      %p${n + 1} = select i1 %c${n}, ptr %q${n}, ptr %p0
      %x${n} = load i32, ptr %p${n + 1}
      %v${n + 1} = add i32 %v${n}, %x${n}`,
  },
  {
    // Adjacent bytes are stored in a scattered order, so any store might be vectorised with any other.
    name: 'adjacent-stores',
    weight: 4,
    step: (n, count) => `%p${n} = getelementptr i8, ptr %buffer, i64 ${(n * 7919) % count}
      %b${n} = trunc i32 %v${n} to i8
      store i8 %b${n}, ptr %p${n}, align ${((n * 7919) % count) % 4 === 0 ? 4 : 1}
      %v${n + 1} = mul i32 %v${n}, %v0`,
  },
  {
    // Most of one loop's body is invariant, and hoisting all of it would keep every value live.
    name: 'invariant-loop',
    weight: 3,
    before: (count) => `br label %loop
      loop:
      %s0 = phi i32 [ 0, %entry ], [ %s${count}, %loop ]`,
    step: (n) => `%a${n} = mul i32 %v${n}, %v${n}
      %v${n + 1} = xor i32 %a${n}, ${n}
      %s${n + 1} = add i32 %s${n}, %v${n + 1}`,
    after: (count) => `%again = icmp ult i32 %s${count}, 64
      br i1 %again, label %loop, label %exit
      exit:`,
  },
  {
    // PTX lacks these types, so each instruction becomes several.
    name: 'illegal-types',
    weight: 6,
    step: (n) => `%a${n} = sext i32 %v${n} to i96
      %b${n} = add i96 %a${n}, ${n + 1}000000000007
      %c${n} = bitcast i96 %b${n} to <3 x i32>
      %d${n} = shufflevector <3 x i32> %c${n}, <3 x i32> poison, <3 x i32> <i32 1, i32 2, i32 0>
      %e${n} = xor <3 x i32> %c${n}, %d${n}
      %v${n + 1} = extractelement <3 x i32> %e${n}, i32 0`,
  },
  {
    // Each callee must be inlined, and splits its caller's block.
    name: 'inlined-calls',
    weight: 6,
    outside: (n) => `define internal i32 @step${n}(i32 %x) alwaysinline {
      %c = icmp ult i32 %x, ${n}
      br i1 %c, label %small, label %large
      small:
      ret i32 ${n}
      large:
      %square = mul i32 %x, %x
      ret i32 %square
      }`,
    step: (n) => `%v${n + 1} = call i32 @step${n}(i32 %v${n})`,
  },
  {
    // Each global points at a later one, and PTX wants them in the other order.
    name: 'linked-globals',
    weight: 2,
    outside: (n, count) =>
      `@g${n} = addrspace(1) global ptr addrspace(1) ${n + 1 < count ? `@g${n + 1}` : 'null'}`,
    step: (n) => `%v${n + 1} = load volatile i32, ptr addrspace(1) @g${n}`,
  },
];
