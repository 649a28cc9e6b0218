/** A seeded source of random words: a Weyl sequence through MurmurHash3's finaliser. */
export class Random {
  private state: number;

  constructor(seed: number) {
    this.state = seed | 0;
  }

  word(): number {
    this.state = (this.state + 0x9e3779b9) | 0;
    const first = Math.imul(this.state ^ (this.state >>> 16), 0x85ebca6b);
    const second = Math.imul(first ^ (first >>> 13), 0xc2b2ae35);
    return second ^ (second >>> 16);
  }

  below(limit: number): number {
    return (this.word() >>> 1) % limit;
  }
}
