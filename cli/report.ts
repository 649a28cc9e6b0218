/** How the commands report failure: one message and exit status 1, never a stack trace. */
import { writeDiagnostic } from './files.ts';
import { UsageError } from './flags.ts';

/** These errors' messages are whole diagnostics. */
const LOCATED = ['CompileError', 'SimulationError'];

function describe(error: unknown): string {
  if (error instanceof UsageError) return `nanoptx: error: ${error.message}`;
  if (!(error instanceof Error)) return `nanoptx: internal error: ${error}`;
  if (error.name === 'ExperimentError') return `nanoptx: error: ${error.message}`;
  if (LOCATED.includes(error.name)) return error.message;
  const message = error.name === 'InternalError' ? error.message : `internal error: ${error.message}`;
  return `nanoptx: ${message}\nThis is a fault in the compiler, not in its input.`;
}

export function reportFailure(error: unknown): void {
  writeDiagnostic(`${describe(error)}\n`);
  process.exitCode = 1;
}
