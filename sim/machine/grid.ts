/** One launch of a kernel. Clusters start in order, as many at a time as the device has room for. */
import type { Program } from '../decode/program.ts';
import { type Dimensions, positionOf, volume } from '../dimensions.ts';
import { Fault } from '../errors.ts';
import { Cluster } from './cluster.ts';
import type { Scheduler } from './scheduler.ts';
import type { Routine, Thread } from './thread.ts';

export interface Shape {
  /** In blocks. */
  readonly grid: Dimensions;
  readonly cluster: Dimensions;
  /** In threads. */
  readonly block: Dimensions;
  readonly hasClusters: boolean;
  readonly sharedBytes: number;
}

function deadlock(stuck: readonly Thread[]): Fault {
  const counts = new Map<number, number>();
  for (const { line } of stuck) counts.set(line, (counts.get(line) ?? 0) + 1);
  const places = [...counts].map(([line, count]) => `${count} at line ${line}`);
  const fault = new Fault('deadlock', `deadlock: every remaining thread is waiting (${places.join(', ')})`);
  fault.line = stuck[0].line;
  fault.thread = stuck[0].id;
  return fault;
}

export class Grid {
  /** The grid's size in clusters. */
  readonly clusters: Dimensions;
  /** The addresses that `malloc` has returned and `free` has not taken back. */
  readonly heap = new Set<number>();
  private readonly resident = new Set<Cluster>();
  private started = 0;

  constructor(
    readonly program: Program,
    readonly kernel: Routine,
    readonly shape: Shape,
    readonly scheduler: Scheduler,
    readonly print: (text: string) => void,
  ) {
    const [x, y, z] = shape.grid.map((blocks, axis) => blocks / shape.cluster[axis]);
    this.clusters = [x, y, z];
  }

  run(residentThreads: number): void {
    const room = residentThreads / (volume(this.shape.cluster) * volume(this.shape.block));
    do this.startCluster();
    while (this.started + 1 <= Math.min(room, volume(this.clusters)));
    this.scheduler.run();
    const stuck = [...this.resident].flatMap(({ threads }) =>
      threads.filter(({ state }) => state !== 'exited'),
    );
    if (stuck.length > 0) throw deadlock(stuck);
  }

  /** Gives the room of a cluster that has finished to the next. */
  replace(finished: Cluster): void {
    this.resident.delete(finished);
    if (this.started < volume(this.clusters)) this.startCluster();
  }

  private startCluster(): void {
    const cluster = new Cluster(this, positionOf(this.started++, this.clusters));
    this.resident.add(cluster);
    for (const thread of cluster.threads) {
      thread.enter(this.kernel);
      thread.wake();
    }
  }
}
