import { namesIn } from '../../ir/globals.ts';
import type { GlobalSymbol, GlobalVariable, Module } from '../../ir/module.ts';
import { Rejection } from '../../ir/source.ts';
import { Space } from '../../ir/types.ts';
import { constantMember, isScalar, ValueKind } from '../../ir/values.ts';
import type { ModulePass } from '../pass.ts';
import { fingerprint } from './export-cyclic-variables.ts';
import { Linker } from './link-modules.ts';

type Phase = 'init' | 'fini';

const PHASES: Readonly<Record<string, Phase | undefined>> = {
  'llvm.global_ctors': 'init',
  'llvm.global_dtors': 'fini',
};

/** The kernel that runs the loader's array of functions: constructors forwards, destructors backwards. */
function runnerOf(phase: Phase): string {
  const [from, to, step, entry] =
    phase === 'init' ? ['start', 'end', 1, '%at'] : ['end', 'start', -1, '%next'];
  return `
@__${phase}_array_start = weak addrspace(1) global ptr addrspace(1) null
@__${phase}_array_end = weak addrspace(1) global ptr addrspace(1) null

define weak_odr ptx_kernel void @nvptx$device$${phase}() "nvvm.maxntid"="1" {
entry:
  %from = load ptr addrspace(1), ptr addrspace(1) @__${phase}_array_${from}
  %to = load ptr addrspace(1), ptr addrspace(1) @__${phase}_array_${to}
  br label %test
test:
  %at = phi ptr addrspace(1) [ %from, %entry ], [ %next, %run ]
  %done = icmp eq ptr addrspace(1) %at, %to
  br i1 %done, label %exit, label %run
run:
  %next = getelementptr ptr, ptr addrspace(1) %at, i32 ${step}
  %function = load ptr, ptr addrspace(1) ${entry}
  call void %function()
  br label %test
exit:
  ret void
}`;
}

/** A constant for each function in a list, whose name tells the loader its phase and its priority. */
function entriesOf(list: GlobalVariable, phase: Phase, module: Module): GlobalVariable[] {
  const entries = list.initializer?.kind === ValueKind.Composite ? list.initializer.content : [];
  const id = fingerprint(module);
  return entries.flatMap((entry) => {
    const [priority, initializer] = [constantMember(entry, 0), constantMember(entry, 1)];
    const [callee] = namesIn(initializer);
    if (callee === undefined || !isScalar(priority)) return [];
    const name = `__${phase}_array_object_${callee.replace(/\W/g, '_')}_${id}_${priority.content}`;
    const { type } = initializer;
    return {
      ...list,
      name,
      linkage: 'external',
      type,
      space: Space.Constant,
      alignment: undefined,
      initializer,
    };
  });
}

function phaseOf({ name, linkage, at }: GlobalSymbol): Phase | undefined {
  if (linkage !== 'appending') return undefined;
  if (!name.startsWith('llvm.')) throw new Rejection(at, `${name} has appending linkage, which PTX lacks`);
  return PHASES[name];
}

/**
 * CUDA runs no constructors. As with llc, a loader such as OpenMP's finds the entries by name, sorts
 * them into an array, sets the array's bounds and launches the kernel that runs it.
 */
export const lowerConstructors: ModulePass = {
  name: 'lower-constructors',
  summary: 'publishes global constructors and destructors, with kernels that run them',
  transformModule(module, { target }) {
    const added: [string, GlobalSymbol][] = [];
    const phases = new Set<Phase>();
    for (const [key, list] of module.symbols) {
      const phase = phaseOf(list);
      if (!phase || list.kind !== 'variable') continue;
      for (const entry of entriesOf(list, phase, module)) {
        added.push([`${key}\0${added.length}`, entry]);
        phases.add(phase);
      }
    }
    if (added.length === 0) return module;
    const linker = new Linker({ ...module, symbols: new Map([...module.symbols, ...added]) }, target);
    const source = Array.from(phases, runnerOf).join('\n');
    linker.add({ source, fileName: '<constructors>' }, (symbol) => symbol);
    return linker.module;
  },
};
