import type { Pass } from '../pass.ts';
import { callLibdevice } from './call-libdevice.ts';
import { exportCyclicVariables } from './export-cyclic-variables.ts';
import { foldReflection } from './fold-reflection.ts';
import { inlineCalls } from './inline-calls.ts';
import { linkModules } from './link-modules.ts';
import { lowerConstructors } from './lower-constructors.ts';
import { nameSymbols } from './name-symbols.ts';
import { resolveAliases } from './resolve-aliases.ts';
import { resolveSymbols } from './resolve-symbols.ts';
import { takeHandles } from './take-handles.ts';

export const modulePasses: readonly Pass[] = [
  linkModules,
  lowerConstructors,
  resolveAliases,
  exportCyclicVariables,
  nameSymbols,
  callLibdevice,
  foldReflection,
  inlineCalls,
  takeHandles,
  resolveSymbols,
];
