import { opcode } from '../../ir/ptx/opcode.ts';
import { pointerType, Space } from '../../ir/types.ts';
import { undefinedValue } from '../../ir/values.ts';
import { intrinsicForm } from '../forms.ts';
import { definePass } from '../pass.ts';
import { checkSignature } from '../signature.ts';
import { castPointer, DYNAMIC_STACK, hasDynamicAllocas } from './lower-allocas.ts';

const STACK_POINTER = intrinsicForm('StackPointer', ['llvm.stacksave', 'llvm.stackrestore']);

/** Only a dynamic alloca moves the stack pointer, so without one there is nothing to restore. */
export const lowerStackPointer = definePass({
  name: 'lower-stack-pointer',
  summary: 'saves and restores the stack pointer around dynamic allocas',
  removes: [STACK_POINTER],
  prepare: (): { moves?: boolean } => ({}),
  rewrite(call, build, stack) {
    const { type, operands, results, detail } = call;
    checkSignature(call, detail.name.includes('save') ? '-> address' : 'address', build);
    stack.moves ??= hasDynamicAllocas(build.fn);
    if (!stack.moves) return results.map(() => undefinedValue(type));
    if (results.length > 0) {
      return castPointer(build, build.machine(opcode('stacksave.u<#p5> <=p5>', DYNAMIC_STACK))[0], type);
    }
    const saved = castPointer(build, operands[0], pointerType(Space.Local));
    return build.machine(opcode('stackrestore.u<#p5> <p5>', DYNAMIC_STACK), [saved]);
  },
});
