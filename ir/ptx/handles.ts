/** Textures, surfaces and samplers: the variables and parameters that have opaque types in PTX. */
import type { FunctionSymbol, GlobalVariable, Module } from '../module.ts';
import { I64 } from '../types.ts';

export type HandleType = '.texref' | '.surfref' | '.samplerref';

const VARIABLES: readonly [annotation: string, HandleType][] = [
  ['texture', '.texref'],
  ['surface', '.surfref'],
  ['sampler', '.samplerref'],
];

/** Each of these annotations lists parameters by their indices. */
const PARAMETERS: readonly [annotation: string, HandleType][] = [
  ['rdoimage', '.texref'],
  ['wroimage', '.surfref'],
  ['rdwrimage', '.surfref'],
  ['sampler', '.samplerref'],
];

export function isOpenCl({ triple }: Module): boolean {
  return triple?.split('-')[2] === 'nvcl';
}

export function handleType({ attributes }: GlobalVariable): HandleType | undefined {
  return VARIABLES.find(([annotation]) => attributes.has(annotation))?.[1];
}

/** Only OpenCL passes images so. To CUDA a handle is a number. */
export function parameterHandleType(
  symbol: FunctionSymbol,
  index: number,
  module: Module,
): HandleType | undefined {
  const { isKernel, attributes, signature } = symbol;
  if (!isKernel || signature.parameters[index].type !== I64 || !isOpenCl(module)) return undefined;
  return PARAMETERS.find(([annotation]) =>
    attributes.get(annotation)?.split(',').includes(String(index)),
  )?.[1];
}
