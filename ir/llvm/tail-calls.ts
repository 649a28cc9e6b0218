/** The rules for a `musttail` call (LangRef, "'call' Instruction"). In PTX it is a call like any other. */
import type { Instruction } from '../instruction.ts';
import type { Parameter, Signature } from '../module.ts';
import { Op } from '../operations.ts';
import type { Position } from '../source.ts';
import { sameType, VOID } from '../types.ts';
import { ValueKind } from '../values.ts';
import type { Body } from './body.ts';
import { type CallDraft, isIntrinsicCallee } from './calls.ts';
import { Convention } from './conventions.ts';

function isPassedAlike(a: Parameter, b: Parameter): boolean {
  return sameType(a.type, b.type) && sameType(a.byValue ?? VOID, b.byValue ?? VOID);
}

function haveSameParameters(caller: Signature, callee: Signature): boolean {
  return (
    caller.parameters.length === callee.parameters.length &&
    caller.parameters.every((parameter, n) => isPassedAlike(parameter, callee.parameters[n]))
  );
}

/** For the rest of a block from the call at a position on. A bitcast may come before the return. */
function returnsAtOnce(instructions: readonly Instruction[], at: Position): boolean {
  const result = instructions.findLast((instruction) => instruction.at === at)?.results[0];
  const [next, second] = instructions.filter((instruction) => instruction.at !== at);
  const isCast = next.op === Op.BitCast && next.operands[0] === result;
  const { op, operands } = isCast ? second : next;
  const returned = isCast ? next.results[0] : result;
  return (
    op === Op.Return && operands.every((value) => value === returned || value.kind === ValueKind.Undefined)
  );
}

/** Under these conventions the callee's parameters need not be the caller's. */
const FREE_CONVENTIONS = [Convention.tailcc, Convention.swifttailcc];

/** Call it before the call is built. The body checks what follows the call when it is finished. */
export function demandTailCall(body: Body, { callee, signature }: CallDraft, convention: Convention): void {
  const own = body.symbol.signature;
  if ('constraints' in callee) body.reject('inline asm cannot be musttail');
  if (body.context.conventionOf(body.symbol) !== convention)
    body.reject("a musttail call must have its caller's calling convention");
  const isFree = FREE_CONVENTIONS.includes(convention) || isIntrinsicCallee(callee);
  const fits = sameType(own.result.type, signature.result.type) && own.isVariadic === signature.isVariadic;
  if (!fits || !(isFree || haveSameParameters(own, signature))) {
    body.reject("a musttail call must have its caller's signature");
  }
  const { block, at } = body;
  const first = block.instructions.length;
  body.checkWhenFinished(() => {
    if (!returnsAtOnce(block.instructions.slice(first), at)) {
      body.reject('a musttail call must be followed by the return of its result', at);
    }
  });
}
