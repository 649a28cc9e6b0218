/** Checks `!llvm.module.flags`. A flag is a way to merge it with another module's, a name and a value. */
import { type Position, Rejection } from '../source.ts';
import { integerOf, type Metadata, operandsOf } from './metadata.ts';

const LAST_BEHAVIOR = 8;
/** A flag with this behaviour states a condition on another, and may share its name. */
const REQUIRE = 3;

/** The flags whose values are integers. `at` is the position of the list. */
export function integerFlags(nodes: readonly Metadata[], at: Position): Map<string, number> {
  const flags = new Map<string, number>();
  const names = new Set<string>();
  for (const operands of nodes.map(operandsOf)) {
    const [behavior, name, value] = [integerOf(operands[0]) ?? 0, operands[1], integerOf(operands[2])];
    if (operands.length !== 3 || behavior < 1 || behavior > LAST_BEHAVIOR || typeof name !== 'string') {
      throw new Rejection(at, `a module flag is a behaviour from 1 to ${LAST_BEHAVIOR}, a name and a value`);
    }
    if (behavior === REQUIRE) continue;
    if (names.has(name)) throw new Rejection(at, `the module flag "${name}" is set twice`);
    names.add(name);
    if (value !== undefined) flags.set(name, value);
  }
  return flags;
}
