/** The intrinsics of one module, by the names that it calls them. It need not declare them. */
import type { Attributes, Signature } from '../module.ts';
import { type Position, Rejection } from '../source.ts';
import { METADATA } from './type-table.ts';

export function isIntrinsic(name: string): boolean {
  return name.startsWith('llvm.');
}

export function misplacedMetadata(at: Position): Rejection {
  return new Rejection(at, 'only an intrinsic takes or gives metadata or a token');
}

interface Declaration extends Signature {
  readonly attributes: Attributes;
}

export class Intrinsics {
  private readonly declarations = new Map<string, Declaration>();

  declare(written: string, { result, parameters, isVariadic }: Signature, attributes: Attributes): void {
    const values = parameters.filter(({ type }) => type !== METADATA);
    this.declarations.set(written, { result, parameters: values, isVariadic, attributes });
  }

  /** Like a call, it leaves out the parameters that are metadata. */
  declarationOf(written: string): Declaration | undefined {
    return this.declarations.get(written);
  }
}
