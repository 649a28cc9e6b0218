import { readModule } from '../../ir/llvm/read.ts';
import { printModule } from '../../ir/print.ts';
import { locate, Rejection } from '../../ir/source.ts';
import type { CompileOptions } from '../../passes/options.ts';
import { machineCost } from '../../passes/select/cost-models.ts';

/** What the page starts from. It travels as JSON, where each byte of a module is one character. */
export interface Exploration {
  /** What the editor shows. */
  readonly source: string;
  /** If given, this is compiled, and `source` is only a listing of it. */
  readonly bitcode?: string;
  readonly options: Omit<CompileOptions, 'costModel' | 'link'>;
  readonly costModel: string;
  readonly link: readonly { readonly bytes: string; readonly fileName: string | undefined }[];
}

const LISTING_NOTE = `; Bitcode cannot be edited. This is its listing, in nanoptx's own notation.
; For a page that can, give nanoptx explore the output of llvm-dis.
`;

function packed(module: string | Uint8Array): string {
  const bytes = typeof module === 'string' ? new TextEncoder().encode(module) : module;
  return Array.from(bytes, (byte) => String.fromCharCode(byte)).join('');
}

function listingOf(bitcode: Uint8Array, fileName: string): string {
  const module = readModule(bitcode, fileName);
  try {
    return `${LISTING_NOTE}\n${printModule(module)}`;
  } catch (error) {
    throw error instanceof Rejection ? locate(error, module.sources) : error;
  }
}

function inputOf(source: string | Uint8Array, fileName = '<input>'): Pick<Exploration, 'source' | 'bitcode'> {
  if (typeof source === 'string') return { source };
  if (!source.includes(0)) return { source: new TextDecoder().decode(source) };
  return { source: listingOf(source, fileName), bitcode: packed(source) };
}

/**
 * The options must be plain data, but for one of the built-in cost models.
 * Throws a `CompileError` for binary input that cannot be read, since it could not be mended in the page.
 */
export function explorerPage(template: string, source: string | Uint8Array, given: CompileOptions): string {
  const { costModel = machineCost, link = [], ...options } = given;
  const exploration: Exploration = {
    ...inputOf(source, options.fileName),
    options,
    costModel: costModel.name,
    link: link.map((module) => ({ bytes: packed(module.source), fileName: module.fileName })),
  };
  // Without a `<`, nothing in the JSON can end its element.
  const json = JSON.stringify(exploration).replaceAll('<', '\\u003c');
  return template.replace('"EXPLORATION"', () => json);
}
