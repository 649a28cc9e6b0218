/** The outside programs that some tests need. Such tests are skipped where the program is missing. */
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { withFiles } from './scratch.ts';

/** With REQUIRE_TOOLS set, as in CI, a missing program fails its tests instead of skipping them. */
export function isInstalled(program) {
  return Boolean(process.env.REQUIRE_TOOLS) || !spawnSync(program, ['--version']).error;
}

export const hasPtxas = isInstalled('ptxas');
export const hasLlvm = isInstalled('llc-22');

export function run(program, args, input) {
  const { status, stdout, stderr, error } = spawnSync(program, args, { input, maxBuffer: 1 << 28 });
  if (error) throw error;
  if (status !== 0) throw new Error(`${program}: ${stderr}`);
  return stdout;
}

/** Throws ptxas's complaint, if it has one. Targets that ptxas 13 has dropped assemble as sm_75. */
export function assemble(ptx) {
  const target = /^\.target (sm_\w+)/m.exec(ptx)[1];
  const architecture = Number.parseInt(target.slice(3), 10) < 75 ? 'sm_75' : target;
  withFiles({ 'in.ptx': ptx }, (folder) => {
    run('ptxas', [`-arch=${architecture}`, '-c', join(folder, 'in.ptx'), '-o', join(folder, 'out.cubin')]);
  });
}

export function llc(source, ...flags) {
  return run('llc-22', ['-march=nvptx64', ...flags, '-o', '-'], source).toString();
}
