/** Reads the metadata that is attached to an instruction. */
import { ATTACHMENTS } from '../attachments.ts';
import { operandsOf } from '../metadata.ts';
import { SHAPES, type Shape } from './attachment-shapes.ts';
import { readKind } from './literals.ts';
import type { OperandReader } from './operands.ts';
import { NAMED, Token } from './scanner.ts';

function checkShape({ scanner, metadata, body }: OperandReader, kind: string, shape: Shape): void {
  const { number, token, at } = scanner;
  const { holds, suits, bit } = shape;
  const isReference = token === Token.Metadata && number !== NAMED;
  const isKnown = isReference && (metadata.knownShapes[number] & bit) !== 0;
  if (isKnown && suits === undefined) {
    scanner.next();
    return;
  }
  const operands = operandsOf(metadata.readNode());
  const bearer = suits && body.latest;
  const isRight = (isKnown || holds(operands)) && (bearer === undefined || suits?.(bearer, operands));
  if (!isRight) scanner.fail(`!${kind} must be ${shape.text}`, at);
  if (isReference) metadata.knownShapes[number] |= bit;
}

/** Reads `, !kind !7`. */
export function readAttachment(reader: OperandReader): void {
  const { scanner, metadata, body } = reader;
  scanner.next();
  const kind = readKind(scanner);
  const attach = ATTACHMENTS.get(kind);
  const shape = attach ? undefined : SHAPES.get(kind);
  if (attach) attach(body, metadata.readNode());
  else if (shape) checkShape(reader, kind, shape);
  else metadata.skipNode();
}
