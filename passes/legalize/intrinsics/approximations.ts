/**
 * The transcendental functions. The module stage has already turned them into calls if libdevice is
 * linked. Otherwise there are only PTX's approximations, which a call must allow by `afn`.
 */

import type { Builder } from '../../../ir/builder.ts';
import { floatConstant } from '../../../ir/floats.ts';
import { Flag, Op } from '../../../ir/operations.ts';
import { needs, offers } from '../../../ir/ptx/target.ts';
import { F16, F64, type Type } from '../../../ir/types.ts';
import type { Value } from '../../../ir/values.ts';
import type { Values } from '../idioms.ts';
import { byPairs, floatRow, flushModifier, viaFloat } from './float-rows.ts';
import type { Call, Lowering, Table } from './lowering.ts';

const TURING_APPROXIMATIONS = needs(75, 70);

/** `type` is the one that the source computes in. */
type Approximation = (build: Builder, x: Value, type: Type) => Value;

function needsLibdevice(build: Builder, _operands: Values, { detail }: Call): never {
  return build.reject(`PTX has no instruction for ${detail.name}`, 'pass --link libdevice.10.bc');
}

function instruction(name: string): Approximation {
  return (build, x, type) => floatRow(build, `${name}.approx${flushModifier(build, type)}`, [x]);
}

const [sine, cosine, exp2, log2] = ['sin', 'cos', 'ex2', 'lg2'].map(instruction);

function scaled(build: Builder, x: Value, factor: number): Value {
  return build.binary(Op.FMul, x, floatConstant(x.type, factor));
}

function exponential(base: number): Approximation {
  return (build, x, type) => exp2(build, scaled(build, x, Math.log2(base)), type);
}

function logarithm(base: number): Approximation {
  return (build, x, type) => scaled(build, log2(build, x, type), 1 / Math.log2(base));
}

function tangent(build: Builder, x: Value, type: Type): Value {
  return build.binary(Op.FDiv, sine(build, x, type), cosine(build, x, type), Flag.Approximate);
}

function always(approximate: Approximation): Lowering {
  const lower = viaFloat((build, [x], { type }) => approximate(build, x, type));
  return (build, operands, call) =>
    (call.type.element === F64 ? needsLibdevice : lower)(build, operands, call);
}

function ifAllowed(approximate: Approximation, leastSm = 0): Lowering {
  return (build, operands, call) => {
    const isUnsafe = build.fn.symbol.attributes.get('unsafe-fp-math') === 'true';
    const isAllowed = (isUnsafe || (call.flags & Flag.Approximate) !== 0) && build.target.sm >= leastSm;
    return (isAllowed ? always(approximate) : needsLibdevice)(build, operands, call);
  };
}

/** As in llc, this one needs no permission: `ex2.approx` errs by at most 2 ulp, as does CUDA's `exp2f`. */
function exponentialOfTwo(build: Builder, operands: Values, call: Call): Value | Values {
  const isNative = call.type.element === F16 && offers(build.target, TURING_APPROXIMATIONS);
  return (isNative ? byPairs('ex2.approx', TURING_APPROXIMATIONS) : always(exp2))(build, operands, call);
}

export function approximateIntrinsics(): Table {
  const unary = 'float -> float';
  const binary = 'float, float -> float';
  const tanh: Approximation = (build, x) => floatRow(build, 'tanh.approx', [x], TURING_APPROXIMATIONS);
  return {
    sin: [unary, ifAllowed(sine)],
    cos: [unary, ifAllowed(cosine)],
    tan: [unary, ifAllowed(tangent)],
    sincos: [
      'float -> float, float',
      (...call) => [sine, cosine].flatMap((each) => ifAllowed(each)(...call)),
    ],
    tanh: [unary, ifAllowed(tanh, TURING_APPROXIMATIONS.sm)],
    exp2: [unary, exponentialOfTwo],
    exp: [unary, ifAllowed(exponential(Math.E))],
    exp10: [unary, ifAllowed(exponential(10))],
    log2: [unary, ifAllowed(log2)],
    log: [unary, ifAllowed(logarithm(Math.E))],
    log10: [unary, ifAllowed(logarithm(10))],
    sincospi: ['float -> float, float', needsLibdevice],
    pow: [binary, needsLibdevice],
    atan2: [binary, needsLibdevice],
    asin: [unary, needsLibdevice],
    acos: [unary, needsLibdevice],
    atan: [unary, needsLibdevice],
    sinh: [unary, needsLibdevice],
    cosh: [unary, needsLibdevice],
  };
}
