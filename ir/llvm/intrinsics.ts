/** The intrinsics of one module, by the names that it calls them. It need not declare them. */
import type { Signature } from '../module.ts';
import { type Position, Rejection } from '../source.ts';
import { METADATA } from './type-table.ts';

export function isIntrinsic(name: string): boolean {
  return name.startsWith('llvm.');
}

export function misplacedMetadata(at: Position): Rejection {
  return new Rejection(at, 'only an intrinsic takes or gives metadata or a token');
}

export class Intrinsics {
  private readonly declarations = new Map<string, Signature>();

  declare(written: string, { result, parameters, isVariadic }: Signature): void {
    const values = parameters.filter(({ type }) => type !== METADATA);
    this.declarations.set(written, { result, parameters: values, isVariadic });
  }

  /** Like a call, it leaves out the parameters that are metadata. */
  declarationOf(written: string): Signature | undefined {
    return this.declarations.get(written);
  }
}
