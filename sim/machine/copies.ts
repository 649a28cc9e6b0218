/** Asynchronous copies. Their data arrives as late as PTX allows: when something waits for it. */

export class Copy {
  private isDone = false;

  constructor(private readonly transfer: () => void) {}

  complete(): void {
    if (!this.isDone) this.transfer();
    this.isDone = true;
  }
}

/** The copies that one thread has started and not yet waited for. */
export class CopyQueue {
  /** The committed groups, oldest first, and last the one that is still open. */
  private readonly groups: Copy[][] = [[]];

  add(copy: Copy): void {
    this.groups[this.groups.length - 1].push(copy);
  }

  commit(): void {
    this.groups.push([]);
  }

  outstanding(): Copy[] {
    return this.groups.flat();
  }

  completeAllBut(newestGroups: number): void {
    for (const group of this.groups.splice(0, this.groups.length - 1 - newestGroups)) {
      for (const copy of group) copy.complete();
    }
  }

  completeAll(): void {
    this.commit();
    this.completeAllBut(0);
  }
}
