/** Finds the definition of an instruction by its mnemonic. The tables are built on first use. */
import type { Decoder, Definition, Definitions } from '../decode/decoder.ts';
import { asynchronousDefinitions } from './asynchronous.ts';
import { atomic } from './atomic.ts';
import { barrier } from './barrier.ts';
import { bitDefinitions } from './bits.ts';
import { collectiveDefinitions } from './collective.ts';
import { comparisonDefinitions } from './compare.ts';
import { controlDefinitions } from './control.ts';
import { convert } from './convert.ts';
import { FLOATS, floatDefinitions } from './float.ts';
import { integerDefinitions } from './integer.ts';
import { matrixDefinitions } from './matrix.ts';
import { memoryDefinitions } from './memory.ts';
import { moveDefinitions } from './move.ts';

interface Tables {
  /** For instructions with a floating-point type, some of which share a mnemonic with an integer one. */
  readonly floating: Definitions;
  readonly general: Definitions;
}

let built: Tables | undefined;

export function tables(): Tables {
  built ??= {
    floating: floatDefinitions(),
    general: {
      ...integerDefinitions(),
      ...bitDefinitions(),
      ...comparisonDefinitions(),
      ...moveDefinitions(),
      ...memoryDefinitions(),
      ...controlDefinitions(),
      ...collectiveDefinitions(),
      ...asynchronousDefinitions(),
      ...matrixDefinitions(),
      cvt: convert,
      atom: atomic,
      red: atomic,
      bar: barrier,
      barrier,
    },
  };
  return built;
}

export function definitionOf(decoder: Decoder): Definition {
  const { mnemonic, modifiers } = decoder.instruction;
  const { floating, general } = tables();
  const isFloating = Object.hasOwn(floating, mnemonic) && modifiers.some((modifier) => FLOATS.test(modifier));
  if (isFloating) return floating[mnemonic];
  return Object.hasOwn(general, mnemonic) ? general[mnemonic] : decoder.unmodelled();
}
