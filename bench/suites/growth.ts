/** How the whole command's time and memory grow with large modules of awkward shapes. */
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Session } from '../plan.ts';
import { messageOf, type Table } from '../results.ts';
import { inScratchFolder, runTool, Timeout } from '../tools.ts';
import { generate, SHAPES, type Shape } from './shapes.ts';

/** Makes Node print its peak memory in KiB as it ends. On Linux, `maxRSS` counts its parent's too. */
const PRINT_MEMORY = `process.on('exit', () => console.log(
  process.platform === 'linux'
    ? /VmHWM:\\s*(\\d+)/.exec(require('node:fs').readFileSync('/proc/self/status', 'utf8'))[1]
    : process.resourceUsage().maxRSS));`;

interface Run {
  /** Or what happened instead. */
  readonly seconds: number | string;
  readonly stdout?: string;
}

async function timeCommand([program, ...words]: readonly string[], limit: number): Promise<Run> {
  const start = performance.now();
  try {
    const { stdout } = await runTool(program, words, limit);
    return { seconds: (performance.now() - start) / 1000, stdout };
  } catch (error) {
    return { seconds: error instanceof Timeout ? `over ${limit}` : `FAILED: ${messageOf(error).slice(-60)}` };
  }
}

export function measureGrowth({ plan, tools, track }: Session): Promise<Table> {
  const { size, timeLimit = 20, packageFolder } = plan;
  const smallSize = Math.ceil(size / 10);
  const llc = tools.find('llc');
  return inScratchFolder(async (folder) => {
    const [input, hook] = [join(folder, 'shape.ll'), join(folder, 'memory.cjs')];
    writeFileSync(hook, PRINT_MEMORY);
    const words = ['-mcpu=sm_90', input, '-o', join(folder, 'shape.ptx')];
    const nanoptx = [process.execPath, '--require', hook, join(packageFolder, 'dist/nanoptx.cjs'), ...words];
    const measure = async (shape: Shape): Promise<(string | number)[]> => {
      writeFileSync(input, generate(shape, smallSize));
      const { seconds: small } = await timeCommand(nanoptx, timeLimit);
      writeFileSync(input, generate(shape, size));
      const { seconds: large, stdout } = await timeCommand(nanoptx, timeLimit);
      const growth = typeof small === 'number' && typeof large === 'number' ? large / small : '';
      const theirs = llc ? [(await timeCommand([llc, ...words], timeLimit)).seconds] : [];
      return [shape.name, small, large, growth, stdout ? Math.round(Number(stdout) / 1024) : '', ...theirs];
    };
    return {
      title: 'Growth: one run of the whole command on a module of about so many instructions',
      columns: [
        'shape',
        `s at ${smallSize}`,
        `s at ${size}`,
        'factor',
        'peak MiB',
        ...(llc ? [`llc, s at ${size}`] : []),
      ],
      rows: await track('growth', SHAPES, measure),
    };
  });
}
