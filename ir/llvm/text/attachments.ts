/** Reads the metadata that is attached to instructions. */

import { SHAPES, type Shape, ShapeChecker } from '../attachment-shapes.ts';
import { ATTACHMENTS, type Attachment } from '../attachments.ts';
import type { Body } from '../body.ts';
import { readKind } from './literals.ts';
import type { MetadataReader } from './metadata.ts';
import type { Scanner } from './scanner.ts';

interface Kind {
  readonly name: string;
  /** How LLVM starts an attachment of this kind. */
  readonly printed: string;
  readonly attach: Attachment | undefined;
  readonly shape: Shape | undefined;
}

const MAX_RECENT_KINDS = 8;

export class AttachmentReader {
  /** A module has few kinds, and to compare the text with each is quicker than to make a name of it. */
  private readonly recentKinds: Kind[] = [];
  private readonly shapes = new ShapeChecker();

  constructor(
    private readonly scanner: Scanner,
    private readonly metadata: MetadataReader,
  ) {}

  /** Reads `, !kind !7` after the latest instruction of a body. */
  read(body: Body): void {
    const { name, attach, shape } = this.readCommaAndKind();
    const { at } = this.scanner;
    if (attach) attach(body, this.metadata.readNode());
    else if (shape) this.shapes.check(body, name, shape, this.metadata.readNode(), at);
    else if (this.metadata.isAtInlinedLocation()) this.scanner.fail('an inlined location belongs under !dbg');
    else this.metadata.skipNode();
  }

  private readCommaAndKind(): Kind {
    const { scanner, recentKinds } = this;
    const { text, start } = scanner;
    for (let n = 0; n < recentKinds.length; n++) {
      const { printed } = recentKinds[n];
      if (!text.startsWith(printed, start)) continue;
      scanner.seek(start + printed.length);
      return recentKinds[n];
    }
    scanner.next();
    const name = readKind(scanner);
    const kind = { name, printed: `, !${name} `, attach: ATTACHMENTS.get(name), shape: SHAPES.get(name) };
    if (recentKinds.length === MAX_RECENT_KINDS) recentKinds.length = 0;
    recentKinds.push(kind);
    return kind;
  }
}
