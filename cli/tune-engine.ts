/** Sets V8 up for a short run through much code. Only a command may do this: the flags are the process's. */
import { setFlagsFromString } from 'node:v8';

/** The phases of V8's optimiser that take longer than they save before a compilation is over. */
const SKIPPED_PHASES = [
  'inlining',
  'inline-array-builtins',
  'loop-peeling',
  'escape',
  'load-elimination',
  'splitting',
  'move-optimization',
];

/** Call it once the bundle is loaded: a code cache holds only under the flags that it was made with. */
export function tuneEngine(): void {
  setFlagsFromString(SKIPPED_PHASES.map((phase) => `--no-turbo-${phase}`).join(' '));
}
