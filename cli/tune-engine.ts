/**
 * Sets V8 up for a short run through much code. Only a command may do
 * this: the settings are the process's.
 */
import { readdirSync } from 'node:fs';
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

/** Below this, the optimiser has too little to do to be in the way. */
const BUSY_INPUT_BYTES = 200_000;
/** Node gives V8 this many threads, however few cores there are. */
const HELPER_THREADS = 4;
/** Any more, and on a busy machine the compiler would wait for a helper that gets no turn. */
const HELPER_NICENESS = 5;

function setFlags(inputBytes: number): void {
  const flags = SKIPPED_PHASES.map((phase) => `--no-turbo-${phase}`);
  if (inputBytes < LARGE_INPUT_BYTES && process.versions.v8.startsWith(BUDGETED_ENGINE)) {
    flags.push('--interrupt-budget=200000');
  }
  setFlagsFromString(flags.join(' '));
}

/** Keeps the helpers from taking the compiler's own core. On Linux, each thread has a priority of its own. */
function lowerHelpers(): void {
  const { availableParallelism, constants, getPriority, setPriority } = process.getBuiltinModule('node:os');
  if (process.platform !== 'linux' || availableParallelism() > HELPER_THREADS) return;
  const priority = Math.min(getPriority() + HELPER_NICENESS, constants.priority.PRIORITY_LOW);
  try {
    for (const thread of readdirSync('/proc/self/task').map(Number)) {
      if (thread !== process.pid) setPriority(thread, priority);
    }
  } catch {
    // A sandbox may forbid either call, which only costs time.
  }
}

/** Call it once the bundle is loaded: a code cache holds only under the flags that it was made with. */
export function tuneEngine(inputBytes: number): void {
  setFlags(inputBytes);
  if (inputBytes >= BUSY_INPUT_BYTES) lowerHelpers();
}
