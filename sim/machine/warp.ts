/** A warp. Its threads run independently, and come together only at the instructions that say so. */
import { fail } from '../errors.ts';
import type { Block } from './block.ts';
import type { Thread } from './thread.ts';

export const WARP_SIZE = 32;
export const ALL_LANES = -1;

/** Threads meet when they name the same key and mask. */
export interface Rendezvous {
  readonly key: unknown;
  readonly mask: number;
  /** Whether to go ahead without the lanes that do not come, as `activemask` does. */
  readonly isOptional: boolean;
}

/** Ends the instruction for one thread, given what each lane brought and the mask of those that came. */
export type Conclusion<T> = (values: readonly (T | undefined)[], present: number, isLast: boolean) => void;

interface Meeting extends Rendezvous {
  present: number;
  readonly values: unknown[];
  readonly members: { readonly thread: Thread; readonly conclude: Conclusion<never> }[];
}

export class Warp {
  /** The lanes that exist and have not exited. */
  live = 0;
  private readonly meetings: Meeting[] = [];

  constructor(readonly block: Block) {}

  /** Suspends a thread until every live lane of the mask has come. A key has one type of value. */
  meet<T>(thread: Thread, { key, mask, isOptional }: Rendezvous, value: T, conclude: Conclusion<T>): void {
    const bit = 1 << thread.lane;
    if (!(mask & bit))
      fail('undefined', `lane ${thread.lane} is not in its mask 0x${(mask >>> 0).toString(16)}`);
    let meeting = this.meetings.find((other) => other.key === key && other.mask === mask);
    if (!meeting) {
      meeting = { key, mask, isOptional, present: 0, values: new Array(WARP_SIZE), members: [] };
      this.meetings.push(meeting);
    }
    meeting.present |= bit;
    meeting.values[thread.lane] = value;
    meeting.members.push({ thread, conclude });
    thread.suspend();
    if (this.isComplete(meeting)) this.conclude(meeting);
    else if (isOptional) thread.grid.scheduler.lingering.add(this);
  }

  private isComplete({ mask, present }: Meeting): boolean {
    return (mask & this.live & ~present) === 0;
  }

  private conclude(meeting: Meeting): void {
    this.meetings.splice(this.meetings.indexOf(meeting), 1);
    const { members, values, present } = meeting;
    for (const member of members) {
      member.thread.wake();
      member.conclude(values as never[], present, member === members.at(-1));
    }
  }

  /** Ends the optional meeting that is earliest in the text, whose threads may then join a later one. */
  stopLingering(): boolean {
    const optional = this.meetings.filter(({ isOptional }) => isOptional);
    const [earliest] = optional.sort((a, b) => a.members[0].thread.line - b.members[0].thread.line);
    if (earliest) this.conclude(earliest);
    return optional.length > 1;
  }

  remove(thread: Thread): void {
    this.live &= ~(1 << thread.lane);
    for (const meeting of this.meetings.filter((other) => this.isComplete(other))) this.conclude(meeting);
    if (this.live === 0) this.block.removeWarp();
  }
}
