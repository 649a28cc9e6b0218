/** The process that holds the GPU. It answers each request in turn. */
import type { Launch } from '../../index.ts';
import { messageOf } from '../results.ts';
import { Device, type Execution } from './device.ts';

/** Without a job, it asks only what the device is. */
export interface Request {
  readonly job?: { readonly ptx: string; readonly launch: Launch };
}

export interface Reply {
  readonly description?: string;
  readonly execution?: Execution;
  readonly error?: string;
}

let device: Device | undefined;

function answer({ job }: Request): Reply {
  try {
    device ??= new Device();
    return job ? { execution: device.execute(job.ptx, job.launch) } : { description: device.describe() };
  } catch (error) {
    return { error: messageOf(error) };
  }
}

process.on('message', (request: Request) => process.send?.(answer(request)));
