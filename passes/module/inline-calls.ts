import type { Builder } from '../../ir/builder.ts';
import { countInstructions, type IrFunction, type Label, withChanges } from '../../ir/function.ts';
import { type Instruction, makeInstruction } from '../../ir/instruction.ts';
import { mapped } from '../../ir/lists.ts';
import {
  type FunctionSymbol,
  flushesSubnormals,
  hasDeclaredTypes,
  isInMainFile,
  isInterposable,
  type Module,
} from '../../ir/module.ts';
import { Op } from '../../ir/operations.ts';
import { Substitution } from '../../ir/substitution.ts';
import type { Value } from '../../ir/values.ts';
import { hasDynamicAllocas } from '../abi/lower-allocas.ts';
import { defineForm } from '../forms.ts';
import { copyBytes } from '../memory/transfers.ts';
import { NewSlots } from '../new-slots.ts';
import { pruneBranches } from '../optimise/prune-branches.ts';
import { type Context, definePass, type FunctionPass, perCompilation } from '../pass.ts';
import { callLibdevice } from './call-libdevice.ts';
import { foldReflection } from './fold-reflection.ts';
import { calleeNamed } from './resolve-aliases.ts';

/** In instructions. Calls past these limits stay calls. */
const MAX_CALLEE_SIZE = 2_000;
const MAX_GROWTH = 20_000;
const MAX_DEPTH = 32;

interface Body {
  readonly fn: IrFunction;
  readonly size: number;
}

/** The callees' bodies, with their own calls inlined. */
class Bodies {
  private readonly known = new Map<FunctionSymbol, Body | undefined>();
  private depth = 0;

  constructor(private readonly context: Context) {}

  /** Undefined for a body that cannot be inlined, as one that is being prepared: recursion ends there. */
  get(symbol: FunctionSymbol): Body | undefined {
    if (this.known.has(symbol) || !symbol.readBody || this.depth === MAX_DEPTH) return this.known.get(symbol);
    this.known.set(symbol, undefined);
    this.depth++;
    let fn = withChanges(symbol.readBody(), { symbol });
    for (const pass of [callLibdevice, foldReflection, inlineCalls]) fn = pass.transform(fn, this.context);
    this.depth--;
    const size = countInstructions(fn);
    if (size <= MAX_CALLEE_SIZE && !hasDynamicAllocas(fn)) this.known.set(symbol, { fn, size });
    return this.known.get(symbol);
  }
}

const bodiesOf = perCompilation((context) => new Bodies(context));

/** A library takes on its caller's handling of subnormals, unless it asks for flushing itself. */
function wantsInlining(callee: FunctionSymbol, caller: FunctionSymbol, module: Module): boolean {
  const { attributes, isKernel, signature } = callee;
  const isLinked = !isInMainFile(callee, module);
  if (!isLinked && !attributes.has('alwaysinline')) return false;
  if (attributes.has('noinline') || attributes.has('noduplicate')) return false;
  if (callee === caller || isKernel || signature.isVariadic || isInterposable(callee)) return false;
  return flushesSubnormals(callee) === flushesSubnormals(caller) || (isLinked && !flushesSubnormals(callee));
}

/** A `byval` argument is the callee's own copy. */
function passArguments(
  { operands }: Instruction,
  callee: FunctionSymbol,
  build: Builder,
  slots: NewSlots,
): Value[] {
  return callee.signature.parameters.map(({ type, byValue, alignment = 1 }, index) => {
    if (!byValue) return operands[index];
    const copy = slots.allocate(build, byValue, Math.max(alignment, build.layout.alignmentOf(byValue)));
    copyBytes(build, copy, operands[index], byValue, alignment);
    return build.cast(Op.AddrSpaceCast, copy, type);
  });
}

/** Builds a copy of a body, and gives the values that it returns. */
function splice(callee: IrFunction, call: Instruction, build: Builder, slots: NewSlots): readonly Value[] {
  const copies = new Substitution(callee.valueCount);
  const [entry, ...others] = callee.blocks;
  const labels: Label[] = [];
  for (const { id, parameters, noUnroll } of others) {
    labels[id] = { ...build.newLabel(parameters.map(({ type }) => type)), noUnroll };
  }
  const exit = build.newLabel(call.results.map(({ type }) => type));
  for (const block of callee.blocks) {
    const parameters =
      block === entry ? passArguments(call, callee.symbol, build, slots) : build.enter(labels[block.id]);
    for (let n = 0; n < parameters.length; n++) copies.set(block.parameters[n], parameters[n]);
    for (const original of block.instructions) {
      const { op, operands, flags, detail, at } = copies.apply(original);
      const results = mapped(original.results, ({ type }) => build.variable(type));
      for (let n = 0; n < results.length; n++) copies.set(original.results[n], results[n]);
      const copy = makeInstruction(op, results, operands, flags, detail, at);
      if (op === Op.Alloca) slots.add(copy);
      else if (op !== Op.Return) build.append(copy);
      else if (block === entry) return operands;
      else build.jump(exit.id, operands);
    }
    if (build.isOpen) build.close(block.successors.map((id) => labels[id].id));
  }
  return build.enter(exit);
}

const DIRECT_CALL = defineForm({
  name: 'DirectCall',
  ops: [Op.Call],
  test: ({ detail }) => detail.callee !== undefined,
});

/** The front end's optimiser has had its chance at the rest. */
export const inlineCalls: FunctionPass = definePass({
  name: 'inline-calls',
  summary: 'inlines linked and alwaysinline functions',
  visits: [DIRECT_CALL],
  prepare: (_, context) => ({ context, slots: new NewSlots(), growth: 0 }),
  rewrite(call, build, state) {
    const { module } = state.context;
    const callee = calleeNamed(module, call.detail.callee ?? '');
    if (callee.kind !== 'function' || !wantsInlining(callee, build.fn.symbol, module)) return undefined;
    const isWellTyped = hasDeclaredTypes(
      callee.signature,
      call.detail.signature,
      call.detail.signature.parameters.length,
    );
    const body = isWellTyped ? bodiesOf(state.context).get(callee) : undefined;
    if (!body || state.growth + body.size > MAX_GROWTH) return undefined;
    state.growth += body.size;
    return splice(body.fn, call, build, state.slots);
  },
  finish: (fn, { slots }) => pruneBranches(slots.declareIn(fn)),
});
