/** Checks `!llvm.module.flags`. A flag is a way to merge it with another module's, a name and a value. */
import { type Position, Rejection } from '../source.ts';
import { integerOf, isNode, type Metadata, operandsOf } from './metadata.ts';

/** `Require` states a condition on another flag, and may share its name. */
// biome-ignore format: a table
enum Behavior { Error = 1, Warning, Require, Override, Append, AppendUnique, Max, Min }

/** What the value would have to be, if it is not. */
function unmetNeed(behavior: Behavior, name: string, value: Metadata): string | undefined {
  if (behavior === Behavior.Require) {
    const condition = operandsOf(value);
    return condition.length === 2 && typeof condition[0] === 'string' ? undefined : 'a name and a value';
  }
  if (behavior === Behavior.Min && (integerOf(value) ?? 0) < 0) return 'an integer that is not negative';
  const isAppended = behavior === Behavior.Append || behavior === Behavior.AppendUnique;
  if (isAppended && !isNode(value)) return 'a node';
  const isInteger = behavior >= Behavior.Max || name === 'wchar_size';
  return isInteger && integerOf(value) === undefined ? 'an integer' : undefined;
}

/** The flags whose values are integers. `at` is the position of the list. */
export function integerFlags(nodes: readonly Metadata[], at: Position): Map<string, number> {
  const flags = new Map<string, number>();
  const names = new Set<string>();
  for (const operands of nodes.map(operandsOf)) {
    const [behavior, name, value] = [integerOf(operands[0]) ?? 0, operands[1], integerOf(operands[2])];
    if (operands.length !== 3 || behavior < 1 || behavior > Behavior.Min || typeof name !== 'string') {
      throw new Rejection(at, `a module flag is a behaviour from 1 to ${Behavior.Min}, a name and a value`);
    }
    const needed = unmetNeed(behavior, name, operands[2]);
    if (needed) throw new Rejection(at, `the module flag "${name}" must hold ${needed}`);
    if (behavior === Behavior.Require) continue;
    if (names.has(name)) throw new Rejection(at, `the module flag "${name}" is set twice`);
    names.add(name);
    if (value !== undefined) flags.set(name, value);
  }
  return flags;
}
