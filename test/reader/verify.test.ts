import { describe, expect, it } from 'vitest';
import { makeInstruction, withOperands } from '../../ir/instruction.ts';
import { Layout } from '../../ir/layout.ts';
import { Flag, Op } from '../../ir/operations.ts';
import { opcode } from '../../ir/ptx/opcode.ts';
import { POINTER } from '../../ir/types.ts';
import { symbol } from '../../ir/values.ts';
import { verifyFunction } from '../../ir/verify.ts';
import { inFunction, symbolOf } from './support.ts';

const fn = symbolOf(
  inFunction('%v = add i32 %x, 1\nbr label %a\na: phi i32 [ %v, %0 ]\nbr label %b\nb:'),
).readBody();
const [entry, middle, last] = fn.blocks;
const [add, jump] = entry.instructions;
const [integer, wide, float] = entry.parameters;

const withEntry = (...instructions) => [{ ...entry, instructions }, middle, last];
const verify = (blocks) => () => verifyFunction({ ...fn, blocks }, new Layout(64, false));
const machine = (...operands) =>
  makeInstruction(Op.Machine, add.results, operands, Flag.None, opcode('not.b32 <=i32>, <i32>'), 0);

describe('what a pass leaves', () => {
  it.each([
    ['blocks out of order', [entry, last, middle], 'no earlier block leads to block 2'],
    ['a missing block', [entry, middle], 'or to no block'],
    ['a second definition', withEntry(add, add, jump), 'is defined twice'],
    ['a terminator in mid-block', withEntry(add, jump, jump), 'its only terminator'],
    ['a missing argument', withEntry(add, withOperands(jump, [])), 'does not pass (i32)'],
    ['an argument of another width', withEntry(add, withOperands(jump, [wide])), 'does not pass (i32)'],
    [
      'a symbol as an operand',
      withEntry(withOperands(add, [integer, symbol(POINTER, 'g')]), jump),
      'must be an instruction',
    ],
    [
      'an operand too wide for its slot',
      withEntry(machine(wide), jump),
      'not.b32 takes and gives what its row says',
    ],
    ['an offset with no address', withEntry(machine(integer, integer), jump), 'what its row says'],
  ])('is refused with %s', (_, blocks, message) => {
    expect(verify(blocks)).toThrow(message);
  });

  it('may use one type for another of its width, in a PTX instruction or a jump', () => {
    expect(verify(withEntry(machine(float), withOperands(jump, [float])))).not.toThrow();
  });
});
