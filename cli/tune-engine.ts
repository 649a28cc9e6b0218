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

/** Below this, most of what the optimiser makes comes too late, so it is left only the hottest functions. */
const LARGE_INPUT_BYTES = 1_500_000;
/** Node 20's. Later ones have a quicker compiler for such runs, and lack the flag. */
const BUDGETED_ENGINE = '11.3.';

/** Call it once the bundle is loaded: a code cache holds only under the flags that it was made with. */
export function tuneEngine(inputBytes: number): void {
  const flags = SKIPPED_PHASES.map((phase) => `--no-turbo-${phase}`);
  if (inputBytes < LARGE_INPUT_BYTES && process.versions.v8.startsWith(BUDGETED_ENGINE)) {
    flags.push('--interrupt-budget=200000');
  }
  setFlagsFromString(flags.join(' '));
}
