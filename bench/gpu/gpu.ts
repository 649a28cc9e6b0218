/** A GPU, held by another process: a kernel that faults spoils its process, and one may never end. */
import { type ChildProcess, fork } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import type { Launch } from '../../index.ts';
import { BenchError } from '../results.ts';
import type { Reply, Request } from './worker.ts';

const START_SECONDS = 60;

export class Gpu {
  private worker: ChildProcess | undefined;

  constructor(private readonly packageFolder: string) {}

  /** The device's name and its driver's version. */
  async describe(): Promise<string> {
    const { description, error } = await this.ask({}, START_SECONDS);
    if (description === undefined) throw new BenchError(`-gpu needs an NVIDIA GPU and its driver: ${error}`);
    return description;
  }

  async execute(ptx: string, launch: Launch, seconds: number): Promise<Reply> {
    if (!this.worker) await this.describe();
    return this.ask({ job: { ptx, launch } }, seconds);
  }

  async close(): Promise<void> {
    const { worker } = this;
    this.worker = undefined;
    if (worker?.kill('SIGKILL')) await once(worker, 'exit');
  }

  private async ask(request: Request, seconds: number): Promise<Reply> {
    const path = join(this.packageFolder, 'dist/gpu-worker.js');
    // What a kernel prints is dropped.
    this.worker ??= fork(path, { serialization: 'advanced', stdio: ['ignore', 'ignore', 'inherit', 'ipc'] });
    const { worker } = this;
    const reply = await new Promise<Reply>((resolve) => {
      setTimeout(() => resolve({ error: `no result after ${seconds} s` }), 1000 * seconds).unref();
      worker.once('exit', (code, signal) => resolve({ error: `the driver ended with ${signal ?? code}` }));
      worker.once('message', resolve).send(request);
    });
    worker.removeAllListeners('exit');
    if (reply.error !== undefined) await this.close();
    return reply;
  }
}
