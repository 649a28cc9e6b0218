/** Branches, and the ways in which a thread stops. */
import type { Decoder, Definitions } from '../decode/decoder.ts';
import { search } from '../decode/frame.ts';
import { fail } from '../errors.ts';
import type { Step } from '../machine/thread.ts';
import { U32 } from '../numbers/types.ts';
import { call, returnStep } from './call.ts';
import { noOperation } from './shapes.ts';

function takeName(decoder: Decoder): string {
  const operand = decoder.operand();
  return operand.kind === 'name' ? operand.name : decoder.invalid('needs a label');
}

function indexOfLabel(decoder: Decoder, name: string): number {
  const index = search(decoder.instruction.scope, ({ labels }) => labels.get(name));
  return index ?? decoder.invalid(`goes to ${name}, which is not a label`);
}

function branch(decoder: Decoder): Step {
  decoder.has('uni');
  const target = indexOfLabel(decoder, takeName(decoder));
  return (_, thread) => {
    thread.next = target;
  };
}

function indexedBranch(decoder: Decoder): Step {
  decoder.ignore(/^(idx|uni)$/);
  const index = decoder.source(U32);
  const list = takeName(decoder);
  const names = search(decoder.instruction.scope, ({ branchTargets }) => branchTargets.get(list));
  const targets =
    names?.map((name) => indexOfLabel(decoder, name)) ?? decoder.invalid(`finds no list ${list}`);
  return (registers, thread) => {
    thread.next =
      targets[registers[index]] ?? fail('undefined', `${list} has no target ${registers[index] >>> 0}`);
  };
}

function sleep(decoder: Decoder): Step {
  noOperation(decoder);
  return (_, thread) => {
    thread.turn = 0;
  };
}

export function controlDefinitions(): Definitions {
  return {
    bra: branch,
    brx: indexedBranch,
    call,
    ret(decoder) {
      decoder.has('uni');
      return returnStep;
    },
    exit: () => (_, thread) => thread.exit(),
    trap: () => () => fail('trap', 'the kernel trapped'),
    brkpt: () => () => fail('trap', 'the kernel reached a breakpoint'),
    nanosleep: sleep,
    pmevent: noOperation,
    setmaxnreg: noOperation,
    griddepcontrol: noOperation,
  };
}
