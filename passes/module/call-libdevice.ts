import type { Builder } from '../../ir/builder.ts';
import type { Instruction } from '../../ir/instruction.ts';
import { type FunctionSymbol, isDefined, isInMainFile, type Module } from '../../ir/module.ts';
import { Flag, Op } from '../../ir/operations.ts';
import { F32, F64, Trait, type Type, TypeKind } from '../../ir/types.ts';
import type { Value } from '../../ir/values.ts';
import { definePass } from '../pass.ts';

/** The functions that libdevice has under their C names, and that PTX has no exact instruction for. */
const LIBM =
  /^(?:a?(?:sin|cos|tan)h?|atan2|exp(?:2|10|m1)?|log(?:2|10|1p)?|pow|cbrt|hypot|fmod|erfc?|[lt]gamma)f?$/;

const RESULTS: Readonly<Record<string, readonly string[] | undefined>> = {
  sincos: ['sin', 'cos'],
  sincospi: ['sinpi', 'cospi'],
};

/** The linked function of that name, if it takes these operands and gives the first one's type. */
function findRoutine(name: string, types: readonly Type[], module: Module): FunctionSymbol | undefined {
  const routine = module.symbols.get(name);
  if (routine?.kind !== 'function' || !isDefined(routine) || isInMainFile(routine, module)) return undefined;
  const { parameters, result } = routine.signature;
  const takesThem =
    parameters.length === types.length && parameters.every(({ type }, n) => type === types[n]);
  return takesThem && result.type === types[0] ? routine : undefined;
}

/** 16-bit floats are computed in f32, and `afn` allows the fast f32 routines. */
function routineFor(
  operation: string,
  { operands, flags }: Instruction,
  module: Module,
): FunctionSymbol | undefined {
  const types = operands.map(({ type }) => (type.traits & Trait.Half ? F32 : type.element));
  if (types[0] === F64) return findRoutine(`__nv_${operation}`, types, module);
  const fast = flags & Flag.Approximate ? findRoutine(`__nv_fast_${operation}f`, types, module) : undefined;
  return fast ?? findRoutine(`__nv_${operation}f`, types, module);
}

function call(build: Builder, routine: FunctionSymbol, operands: readonly Value[]): Value {
  const { type } = operands[0];
  if (type.kind === TypeKind.Vector) {
    const lanes = Array.from({ length: type.length }, (_, lane) =>
      call(
        build,
        routine,
        operands.map((operand) => build.lane(operand, lane)),
      ),
    );
    return build.compose(type, lanes);
  }
  const { name: callee, signature } = routine;
  const wide = operands.map((operand) => build.cast(Op.FpExt, operand, signature.result.type));
  const site = { callee, signature, fixedCount: wide.length };
  return build.cast(Op.FpTrunc, build.value(Op.Call, signature.result.type, wide, site), type);
}

function redirectCall(site: Instruction<Op.Call>, build: Builder, module: Module): Value | undefined {
  const callee = module.symbols.get(site.detail.callee ?? '');
  if (!callee || isDefined(callee) || !LIBM.test(callee.name)) return undefined;
  const routine = findRoutine(
    `__nv_${callee.name}`,
    site.operands.map(({ type }) => type),
    module,
  );
  return routine?.signature.result.type === site.type ? call(build, routine, site.operands) : undefined;
}

export const callLibdevice = definePass({
  name: 'call-libdevice',
  summary: "turns llvm.sin, sinf and their kin into calls of a linked libdevice's routines",
  visits: [Op.Intrinsic, Op.Call],
  // A routine that is itself written with the intrinsic must not call itself.
  prepare: ({ symbol }, { module, options }) =>
    options.link?.length && !symbol.name.startsWith('__nv_') ? module : undefined,
  rewrite(instruction, build, module) {
    if (instruction.op === Op.Call) return redirectCall(instruction, build, module);
    const [, name] = instruction.detail.name.split('.');
    const operations = Object.hasOwn(RESULTS, name) ? RESULTS[name] : LIBM.test(name) ? [name] : undefined;
    const routines = operations?.map((operation) => routineFor(operation, instruction, module));
    if (!routines?.every((routine) => routine !== undefined)) return undefined;
    return routines.map((routine) => call(build, routine, instruction.operands));
  },
});
