/** What ptxas makes of PTX. */
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { listSass } from './listing.ts';
import { type Metrics, messageOf } from './results.ts';
import { inScratchFolder, type Output, runTool, type Toolbox } from './tools.ts';

export interface MachineCode {
  readonly metrics: Metrics;
  readonly sass?: readonly string[];
  /** The cycles of one pass through all the code, by its scheduling bits, if shared memory were instant. */
  readonly cycles?: number;
}

/** Offsets in the ELF64 file header and in a section header. */
const ELF = { sectionTable: 40, sectionHeaderSize: 58, sectionCount: 60 };
const SECTION = { flags: 8, offset: 24, size: 32 };
const EXECUTABLE = 4;
/** From sm_70 on, an instruction has 16 bytes, and its opcode is in the low 12 bits. */
const INSTRUCTION_BYTES = 16;
const NOP = 0x918;
const LOAD_SHARED = 0x984;
/** Bits 105 to 108 are the cycles to stall. Bits 110 to 112 name a barrier if the latency is not fixed. */
const NO_BARRIER = 7;
/** What such a latency is taken to be. It has not been measured. */
const VARIABLE_LATENCY = 16;

/** Counting in the cubin needs no disassembler, which takes many times longer than ptxas. */
function countInstructions(cubin: Buffer): { count: number; cycles: number } {
  let count = 0;
  let cycles = 0;
  for (let index = 0; index < cubin.readUInt16LE(ELF.sectionCount); index++) {
    const header = cubin.readUInt32LE(ELF.sectionTable) + index * cubin.readUInt16LE(ELF.sectionHeaderSize);
    const field = (name: keyof typeof SECTION): number => cubin.readUInt32LE(header + SECTION[name]);
    const size = field('flags') & EXECUTABLE ? field('size') : 0;
    for (let at = 0; at < size; at += INSTRUCTION_BYTES) {
      const opcode = cubin.readUInt16LE(field('offset') + at) & 0xfff;
      if (opcode === NOP) continue;
      const scheduling = cubin.readUInt32LE(field('offset') + at + 12) >>> 9;
      count++;
      const isVariable = ((scheduling >> 5) & 7) !== NO_BARRIER && opcode !== LOAD_SHARED;
      cycles += (scheduling & 15) + (isVariable ? VARIABLE_LATENCY : 0);
    }
  }
  return { count, cycles };
}

function sumIn(log: string, figure: RegExp): number {
  return [...log.matchAll(figure)].reduce((sum, [, digits]) => sum + Number(digits), 0);
}

function measureCubin(path: string, target: string, log: string): MachineCode {
  const isCountable = Number.parseInt(target.slice('sm_'.length), 10) >= 70;
  const code = isCountable ? countInstructions(readFileSync(path)) : undefined;
  const registers = sumIn(log, /Used (\d+) registers/g);
  const spills = sumIn(log, /(\d+) bytes spill stores/g);
  return { metrics: { sass: code?.count, registers, spills }, cycles: code?.cycles };
}

/** A whole program gets better code, so only a module that needs another is assembled as relocatable. */
function runPtxas(ptxas: string, words: readonly string[]): Promise<Output> {
  return runTool(ptxas, words).catch((error) => {
    if (/Unresolved extern|Cannot take address of function/.test(messageOf(error)))
      return runTool(ptxas, ['-c', ...words]);
    throw error;
  });
}

async function disassemble(cubin: string, tools: Toolbox): Promise<string[] | undefined> {
  const nvdisasm = tools.find('nvdisasm');
  if (!nvdisasm) return undefined;
  try {
    return listSass((await runTool(nvdisasm, ['--print-code', cubin])).stdout);
  } catch (error) {
    tools.notes.add(`Some SASS listings are left out: ${messageOf(error)}`);
    return undefined;
  }
}

/** llc asks for `debug` if the module has debug information, and then ptxas would not optimise. */
export function withoutDebug(ptx: string): string {
  return ptx.replace(/^(\s*\.target .*), *debug\b/m, '$1');
}

/** Fails if ptxas rejects the PTX. Finds nothing if there is no ptxas for the target. */
export async function assemble(
  ptx: string,
  target: string,
  tools: Toolbox,
  lists: boolean,
): Promise<MachineCode> {
  const ptxas = tools.find('ptxas');
  if (!ptxas) return { metrics: {} };
  return inScratchFolder(async (folder) => {
    const [input, cubin] = [join(folder, 'kernel.ptx'), join(folder, 'kernel.cubin')];
    writeFileSync(input, withoutDebug(ptx));
    try {
      const { stderr: log } = await runPtxas(ptxas, [`-arch=${target}`, '-v', input, '-o', cubin]);
      return {
        ...measureCubin(cubin, target, log),
        sass: lists ? await disassemble(cubin, tools) : undefined,
      };
    } catch (error) {
      const complaint = messageOf(error).replace(input, 'input');
      if (!complaint.includes("option 'gpu-name'")) throw new Error(complaint);
      tools.notes.add(`This ptxas does not know ${target}, so its SASS, registers and spills are left out.`);
      return { metrics: {} };
    }
  });
}
