/**
 * A member of a family: the row that an intrinsic becomes. The holes of its syntax are the intrinsic's
 * arguments and results, so they also give its signature. Each constructor stands for a set of effects.
 */
import { type Type, vectorType } from '../../types.ts';
import { type Bounds, Effect, HoleKind, type Opcode, parseRow, typeOfHole, uniqueOpcode } from '../opcode.ts';
import { ANY_TARGET, type Requirement } from '../target.ts';

export interface Prototype {
  readonly parameters: readonly Type[];
  readonly results: readonly Type[];
}

export interface Member extends Prototype {
  readonly row: Opcode;
  /** The argument that fills each of the row's slots. */
  readonly sources: readonly number[];
}

interface Extras {
  /**
   * The intrinsic's signature where the holes don't tell it, such as `p6 i64 v4i32 i1*2 -> i8`. Holes
   * count each lane of a vector as one argument or result, unless it is a packed pair.
   */
  readonly signature?: string;
  readonly name?: string;
  readonly range?: Bounds;
}

/** A type as a hole spells it, or a vector such as `v4f32`. */
export function parseType(name: string): Type {
  const vector = /^v(\d+)(.*)/.exec(name);
  return vector ? vectorType(typeOfHole(vector[2]), Number(vector[1])) : typeOfHole(name);
}

function parseTypes(list: string): Type[] {
  return list
    .split(' ')
    .filter(Boolean)
    .flatMap((item) => {
      const [name, count = 1] = item.split('*');
      return new Array<Type>(Number(count)).fill(parseType(name));
    });
}

export function parseSignature(signature: string): Prototype {
  const [parameters, results = ''] = signature.split('->');
  return { parameters: parseTypes(parameters), results: parseTypes(results) };
}

/** The row without the slots of the arguments that its syntax passes over. */
function closeGaps(row: Opcode, sources: readonly number[]): Opcode {
  if (sources.length === row.slots.length) return row;
  const holes = row.holes.map((hole) =>
    hole.kind === HoleKind.Operand ? { ...hole, index: sources.indexOf(hole.index) } : hole,
  );
  return uniqueOpcode({ ...row, slots: sources.map((source) => row.slots[source]), holes });
}

type Constructor = (syntax: string, requirement?: Requirement, extras?: Extras) => Member;

function withEffects(effects: Effect): Constructor {
  return (syntax, requirement = ANY_TARGET, { signature, name, range } = {}) => {
    const row = parseRow(syntax, { effects, requirement, name, range });
    const sources = Object.keys(row.slots).map(Number);
    const { parameters, results } = signature
      ? parseSignature(signature)
      : { parameters: row.slots.map(({ type }) => type), results: row.results };
    return { parameters, results, row: closeGaps(row, sources), sources };
  };
}

export const pure = withEffects(Effect.None);
export const reading = withEffects(Effect.Reads);
export const writing = withEffects(Effect.Writes);
/** Touches no memory that the program sees, yet each execution counts: a clock, a prefetch. */
export const volatile = withEffects(Effect.Volatile);
/** No access to memory may cross it: a fence, an atomic or asynchronous operation. */
export const ordered = withEffects(Effect.Reads | Effect.Writes | Effect.Volatile);
/** The threads of a warp or a block execute it together. */
export const collective = withEffects(Effect.Convergent);
export const collectiveRead = withEffects(Effect.Convergent | Effect.Reads);
export const collectiveWrite = withEffects(Effect.Convergent | Effect.Writes);
/** Both collective and ordered: a barrier. */
export const synchronizing = withEffects(Effect.Any);
