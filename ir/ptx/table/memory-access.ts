/** The rows of plain loads and stores, and of the conversions between address spaces. */
import { F32, F64, Space, type Type } from '../../types.ts';
import { Effect, holeOfType, type Opcode, opcode } from '../opcode.ts';
import { ANY_TARGET, CLUSTERS, needs, type Requirement } from '../target.ts';

/** The qualifier of each address space that instructions can name. */
export const SPACE_QUALIFIERS: ReadonlyMap<Space, string> = new Map([
  [Space.Generic, ''],
  [Space.Global, '.global'],
  [Space.Shared, '.shared'],
  [Space.Constant, '.const'],
  [Space.Local, '.local'],
  [Space.SharedCluster, '.shared::cluster'],
  [Space.Parameter, '.param'],
]);

export const NON_COHERENT = needs(32, 31);

export interface AccessShape {
  readonly space: Space;
  readonly manner: 'weak' | 'volatile' | 'non-coherent';
  /** The type and the width of each register, and how many there are. */
  readonly type: Type;
  readonly registerBits: number;
  readonly count: number;
  readonly memoryBits: number;
  readonly isSigned: boolean;
}

function spaceRequirement(space: Space): Requirement {
  return space === Space.SharedCluster ? CLUSTERS : ANY_TARGET;
}

function isWideFloat(type: Type): boolean {
  return type === F32 || type === F64;
}

function qualifiersOf(shape: AccessShape): string {
  const { space, manner, type, registerBits, count, memoryBits, isSigned } = shape;
  const before = manner === 'volatile' ? '.volatile' : '';
  const after = manner === 'non-coherent' ? '.nc' : '';
  const letter = isSigned ? 's' : isWideFloat(type) ? 'f' : memoryBits < registerBits ? 'u' : 'b';
  const vector = count > 1 ? `.v${count}` : '';
  return `${before}${SPACE_QUALIFIERS.get(space)}${after}${vector}.${letter}${memoryBits}`;
}

function registersOf({ type, registerBits, count }: AccessShape, role: '=' | '', form: '?' | ''): string {
  const hole = `${role}${isWideFloat(type) ? holeOfType(type) : `i${registerBits}`}${form}`;
  return count > 1 ? `{<${hole}*${count}>}` : `<${hole}>`;
}

export function loadOpcode(shape: AccessShape): Opcode {
  const { space, manner } = shape;
  return opcode(`ld${qualifiersOf(shape)} ${registersOf(shape, '=', '')}, <@p${space}>`, {
    effects: manner === 'volatile' ? Effect.Reads | Effect.Volatile : Effect.Reads,
    requirement: manner === 'non-coherent' ? NON_COHERENT : spaceRequirement(space),
  });
}

export function storeOpcode(shape: AccessShape): Opcode {
  const { space, manner } = shape;
  return opcode(`st${qualifiersOf(shape)} <@p${space}>, ${registersOf(shape, '', '?')}`, {
    effects: manner === 'volatile' ? Effect.Writes | Effect.Volatile : Effect.Writes,
    requirement: spaceRequirement(space),
  });
}

/** `cvta`, from a specific space to the generic one or back. It works at the width of a generic pointer. */
export function convertAddressOpcode(space: Space, direction: 'from' | 'to', bits: number): Opcode {
  const name = `cvta${direction === 'to' ? '.to' : ''}${SPACE_QUALIFIERS.get(space)}.u${bits}`;
  const requirement = space === Space.Parameter ? needs(70, 77) : spaceRequirement(space);
  return opcode(`${name} <=i${bits}>, <i${bits}>`, { requirement });
}
