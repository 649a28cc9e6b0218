/** Modules of any size, in shapes that tempt a compiler into quadratic time or deep recursion. */

export interface Shape {
  readonly name: string;
  /** A module of about `size` instructions, with one kernel that takes a buffer and a word. */
  generate(size: number): string;
}

function repeat(count: number, linesAt: (index: number) => string, separator = '\n'): string {
  return Array.from({ length: count }, (_, index) => linesAt(index)).join(separator);
}

/** The body may read `%buffer` and `%v0`, and defines `%result`. */
function kernel(body: string, definitions = ''): string {
  return `target triple = "nvptx64-nvidia-cuda"
${definitions}
define ptx_kernel void @kernel(ptr %buffer, i32 %v0) {
entry:
${body}
  store i32 %result, ptr %buffer
  ret void
}
`;
}

/** Steps from `%v0` to `%vN`, where each step reads one of these values and defines the next. */
function steps(count: number, step: (index: number, from: string, to: string) => string): string {
  return `${repeat(count, (n) => step(n, `%v${n}`, `%v${n + 1}`))}\n  %result = xor i32 %v${count}, 1`;
}

function shape(name: string, instructionsPerUnit: number, generate: (units: number) => string): Shape {
  return { name, generate: (size) => generate(Math.ceil(size / instructionsPerUnit)) };
}

/** Every value is loaded before any is used, so all are live at once. */
const liveValues = shape('live-values', 4, (count) =>
  kernel(`${repeat(
    count,
    (n) => `
  %p${n} = getelementptr i32, ptr %buffer, i64 ${n}
  %x${n} = load volatile i32, ptr %p${n}`,
  )}
${steps(
  count,
  (n, from, to) => `
  %m${n} = mul i32 ${from}, %x${count - 1 - n}
  ${to} = xor i32 %m${n}, %x${n}`,
)}`),
);

/** Each value feeds the next three times, so its cost as a tree is exponential. */
const sharedTerms = shape('shared-terms', 4, (count) =>
  kernel(
    steps(
      count,
      (n, from, to) => `
  %a${n} = lshr i32 ${from}, ${1 + (n % 31)}
  %b${n} = xor i32 %a${n}, ${from}
  %c${n} = mul i32 %b${n}, ${from}
  ${to} = add i32 %c${n}, ${n}`,
    ),
  ),
);

/** The steps cancel, so nearly every value merges into one class. */
const oneClass = shape('one-class', 2, (count) =>
  kernel(
    steps(
      count,
      (n, from, to) => `
  %a${n} = xor i32 ${from}, ${n + 1}
  ${to} = xor i32 %a${n}, ${n + 1}`,
    ),
  ),
);

/** One block that every other may leave for, far from its dominator, with a phi of all their values. */
const earlyExits = shape('early-exits', 3, (count) =>
  kernel(`  br label %b0
${repeat(
  count,
  (n) => `
b${n}:
  %v${n + 1} = mul i32 %v${n}, ${2 * n + 3}
  %c${n} = icmp eq i32 %v${n + 1}, ${n}
  br i1 %c${n}, label %exit, label %b${n + 1}`,
)}
b${count}:
  br label %exit
exit:
  %result = phi i32 ${repeat(count + 1, (n) => `[ %v${n}, %b${n} ]`, ', ')}`),
);

/** Stack slots that are written on one side of a branch, so each needs a phi when it is promoted. */
const stackSlots = shape('stack-slots', 8, (count) =>
  kernel(`${repeat(
    count,
    (n) => `
  %slot${n} = alloca i32
  store i32 ${n}, ptr %slot${n}`,
  )}
${steps(
  count,
  (n, from, to) => `
  %c${n} = icmp ult i32 ${from}, ${7 * n + 1}
  br i1 %c${n}, label %then${n}, label %join${n}
then${n}:
  store i32 ${from}, ptr %slot${n}
  br label %join${n}
join${n}:
  %x${n} = load i32, ptr %slot${n >> 1}
  ${to} = add i32 ${from}, %x${n}`,
)}`),
);

/** A pointer whose address space is known only through a long chain of selects. */
const pointerChain = shape('pointer-chain', 5, (count) =>
  kernel(
    `  %p0 = addrspacecast ptr addrspace(3) @tile to ptr
${steps(
  count,
  (n, from, to) => `
  %c${n} = icmp eq i32 ${from}, ${n}
  %q${n} = getelementptr i32, ptr %p${n}, i64 1
  %p${n + 1} = select i1 %c${n}, ptr %q${n}, ptr %p0
  %x${n} = load i32, ptr %p${n + 1}
  ${to} = add i32 ${from}, %x${n}`,
)}`,
    '@tile = internal addrspace(3) global [1024 x i32] undef',
  ),
);

/** Stores to adjacent bytes in a scattered order, any of which might be vectorised with any other. */
const adjacentStores = shape('adjacent-stores', 4, (count) =>
  kernel(
    steps(
      count,
      (n, from, to) => `
  %p${n} = getelementptr i8, ptr %buffer, i64 ${(n * 7919) % count}
  %b${n} = trunc i32 ${from} to i8
  store i8 %b${n}, ptr %p${n}, align ${((n * 7919) % count) % 4 === 0 ? 4 : 1}
  ${to} = mul i32 ${from}, %v0`,
    ),
  ),
);

/** One loop whose body is nearly all invariant, so that every value could be hoisted. */
const invariantLoop = shape('invariant-loop', 3, (count) =>
  kernel(`  br label %loop
loop:
  %s0 = phi i32 [ 0, %entry ], [ %s${count}, %loop ]
${steps(
  count,
  (n, from, to) => `
  %a${n} = mul i32 ${from}, ${from}
  ${to} = xor i32 %a${n}, ${n}
  %s${n + 1} = add i32 %s${n}, ${to}`,
)}
  %again = icmp ult i32 %s${count}, 64
  br i1 %again, label %loop, label %exit
exit:`),
);

/** Types that PTX lacks, so that each instruction becomes several. */
const illegalTypes = shape('illegal-types', 6, (count) =>
  kernel(
    steps(
      count,
      (n, from, to) => `
  %a${n} = sext i32 ${from} to i96
  %b${n} = add i96 %a${n}, ${n + 1}000000000007
  %c${n} = bitcast i96 %b${n} to <3 x i32>
  %d${n} = shufflevector <3 x i32> %c${n}, <3 x i32> poison, <3 x i32> <i32 1, i32 2, i32 0>
  %e${n} = xor <3 x i32> %c${n}, %d${n}
  ${to} = extractelement <3 x i32> %e${n}, i32 0`,
    ),
  ),
);

/** Calls of functions that must be inlined, each of which splits its caller's block. */
const inlinedCalls = shape('inlined-calls', 6, (count) =>
  kernel(
    steps(count, (n, from, to) => `  ${to} = call i32 @step(i32 ${from}, i32 ${n})`),
    `
define internal i32 @step(i32 %x, i32 %y) alwaysinline {
  %c = icmp ult i32 %x, %y
  br i1 %c, label %small, label %large
small:
  ret i32 %y
large:
  %z = mul i32 %x, %y
  ret i32 %z
}`,
  ),
);

/** Globals that each point at one defined later, so all must be reordered. */
const linkedGlobals = shape('linked-globals', 1, (count) =>
  kernel(
    '  %result = load volatile i32, ptr addrspace(1) @g0',
    `${repeat(count, (n) => `@g${n} = addrspace(1) global ptr addrspace(1) @g${n + 1}`)}
@g${count} = addrspace(1) global i64 0`,
  ),
);

export const SHAPES: readonly Shape[] = [
  liveValues,
  sharedTerms,
  oneClass,
  earlyExits,
  stackSlots,
  pointerChain,
  adjacentStores,
  invariantLoop,
  illegalTypes,
  inlinedCalls,
  linkedGlobals,
];
