import type { Builder } from '../../ir/builder.ts';
import type { CallSite, Instruction } from '../../ir/instruction.ts';
import { isDefined, isInMainFile, isLocal, type Module } from '../../ir/module.ts';
import { Flag, Op } from '../../ir/operations.ts';
import { F32, F64, isAggregate, Trait, type Type, TypeKind } from '../../ir/types.ts';
import type { Value } from '../../ir/values.ts';
import { definePass, perCompilation } from '../pass.ts';

const PREFIX = '__nv_';

/** The functions that libdevice has under their C names, and that PTX has no exact instruction for. */
const LIBM =
  /^(?:a?(?:sin|cos|tan)h?|atan2|exp(?:2|10|m1)?|log(?:2|10|1p)?|pow|cbrt|hypot|fmod|erfc?|[lt]gamma)f?$/;

/** The intrinsics that give two results. */
const PAIRS = new Map([
  ['sincos', ['sin', 'cos']],
  ['sincospi', ['sinpi', 'cospi']],
]);

/** libdevice's routines, by their names less the prefix. */
class Library {
  readonly routines = new Map<string, CallSite>();

  /** The optimiser may have fitted an internal copy in the main file to its callers, so that won't do. */
  constructor(readonly module: Module) {
    for (const [callee, symbol] of module.symbols) {
      if (!callee.startsWith(PREFIX) || symbol.kind !== 'function' || !isDefined(symbol)) continue;
      if (isLocal(symbol) && isInMainFile(symbol, module)) continue;
      const { signature } = symbol;
      const [name] = callee.slice(PREFIX.length).split('.');
      this.routines.set(name, { callee, signature, fixedCount: signature.parameters.length });
    }
  }

  /** The routine of that name, if it takes these types and gives the first. */
  find(name: string, types: readonly Type[]): CallSite | undefined {
    const routine = this.routines.get(name);
    if (routine?.fixedCount !== types.length || routine.signature.result.type !== types[0]) return undefined;
    return routine.signature.parameters.every(({ type }, n) => type === types[n]) ? routine : undefined;
  }

  /** 16-bit floats are computed in f32. The fast `pow` is no approximation: it fails for a negative base. */
  findFor(operation: string, { operands, flags }: Instruction): CallSite | undefined {
    const types = operands.map(({ type }) => (type.traits & Trait.Half ? F32 : type.element));
    if (types[0] === F64) return this.find(operation, types);
    const mayBeFast = flags & Flag.Approximate && operation !== 'pow';
    return (mayBeFast && this.find(`fast_${operation}f`, types)) || this.find(`${operation}f`, types);
  }
}

const libraryOf = perCompilation(({ module }) => new Library(module));

function call(build: Builder, routine: CallSite, operands: readonly Value[]): Value {
  const { type } = operands[0];
  if (type.kind === TypeKind.Vector) {
    const lanes = Array.from({ length: type.length }, (_, lane) => {
      const scalars = operands.map((operand) => build.lane(operand, lane));
      return call(build, routine, scalars);
    });
    return build.compose(type, lanes);
  }
  const computed = routine.signature.result.type;
  const wide = operands.map((operand) => build.cast(Op.FpExt, operand, computed));
  return build.cast(Op.FpTrunc, build.value(Op.Call, computed, wide, routine), type);
}

function redirectCall(
  { type, operands, detail }: Instruction<Op.Call>,
  build: Builder,
  library: Library,
): Value | undefined {
  const callee = library.module.symbols.get(detail.callee ?? '');
  if (!callee || isDefined(callee) || !LIBM.test(callee.name) || operands[0]?.type !== type) return undefined;
  const types = operands.map((operand) => operand.type);
  const routine = library.find(callee.name, types);
  return routine && call(build, routine, operands);
}

/** Any other call is left for `lower-intrinsics` to refuse. */
function isWellTyped({ type, operands, results }: Instruction, resultCount: number): boolean {
  const hasOneType = [...operands, ...results].every((value) => value.type === type);
  return hasOneType && !isAggregate(type) && results.length === resultCount;
}

export const callLibdevice = definePass({
  name: 'call-libdevice',
  summary: "turns llvm.sin, sinf and their kin into calls of a linked libdevice's routines",
  visits: [Op.Intrinsic, Op.Call],
  prepare({ symbol }, context) {
    const library = libraryOf(context);
    // A routine that is itself written with the intrinsic must not call itself.
    return library.routines.size > 0 && !symbol.name.startsWith(PREFIX) ? library : undefined;
  },
  rewrite(instruction, build, library) {
    if (instruction.op === Op.Call) return redirectCall(instruction, build, library);
    const [, name] = instruction.detail.name.split('.');
    const operations = LIBM.test(name) ? [name] : PAIRS.get(name);
    const routines = operations?.map((operation) => library.findFor(operation, instruction));
    if (!routines?.every((routine) => routine !== undefined)) return undefined;
    if (!isWellTyped(instruction, routines.length)) return undefined;
    return routines.map((routine) => call(build, routine, instruction.operands));
  },
});
