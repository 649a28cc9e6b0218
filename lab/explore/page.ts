/** Puts a module into the explorer page. The build has put the compiler into the page's template. */
import type { CompileOptions } from '../../passes/options.ts';
import { machineCost } from '../../passes/select/cost-models.ts';

/** What the page starts from. It travels as JSON. */
export interface Exploration {
  readonly source: string;
  readonly options: Omit<CompileOptions, 'costModel' | 'link'>;
  readonly costModel: string;
  /** Each byte of a module is one character. */
  readonly link: readonly { readonly bytes: string; readonly fileName: string | undefined }[];
}

/** The options must be plain data, but for one of the built-in cost models. */
export function explorerPage(template: string, source: string, given: CompileOptions): string {
  const { costModel = machineCost, link = [], ...options } = given;
  const exploration: Exploration = {
    source,
    options,
    costModel: costModel.name,
    link: link.map(({ source: module, fileName }) => {
      const bytes = typeof module === 'string' ? new TextEncoder().encode(module) : module;
      return { bytes: Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''), fileName };
    }),
  };
  // Without a `<`, nothing in the JSON can end its element.
  const json = JSON.stringify(exploration).replaceAll('<', '\\u003c');
  return template.replace('"EXPLORATION"', () => json);
}
