import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { listPtx, opcodeOf } from '../../bench/listing.ts';
import { align, differingOpcodes } from '../../bench/report/differences.ts';
import { fuzzing } from '../support/fuzzing.ts';

describe('listings', () => {
  it('keeps only the instructions and labels of PTX', () => {
    const ptx = `.version 8.0
      .target sm_90
      .file 1 "a;b//c.cu"
      .global .u64 table[2] = {generic(x), f};
      .extern .func (.param .b32 r) f (.param .b32 p);
      .entry k(.param .u64 p)
      .maxntid 32, 1, 1
      { .reg .b32 %r<2>; // not; this
        .loc 1 2 3
      again: @!%p1 ld.shared::cluster.v2.u32 {%r0,
          %r1}, [%rd1]; /* nor; this */
        { .param .b32 a; call.uni (r), f, (a); }
        ret; }
      .section .debug_str { .b8 1 }`;
    expect(listPtx(ptx)).toEqual([
      'again:',
      '@!%p1 ld.shared::cluster.v2.u32 {%r0, %r1}, [%rd1]',
      'call.uni (r), f, (a)',
      'ret',
    ]);
  });

  it('counts the opcodes that differ, whatever type a move names', () => {
    const ours = ['mov.f32 %f1, %f2', 'top:', '@%p mad.lo.s32 a, b, c, d', 'ld.s8 a, [b]'];
    const theirs = ['mov.b32 %r1, %r2', 'add.s32 a, b, c', 'add.s32 a, a, d', 'ld.u8 a, [b]'];
    expect(differingOpcodes(ours, theirs).map(Object.values)).toEqual([
      ['mad.lo.s32', 1, 0],
      ['ld.s8', 1, 0],
      ['ld.b8', 0, 1],
      ['add.s32', 0, 2],
    ]);
  });

  it('aligns lines of one opcode, and loses none', () => {
    const listing = fc.array(fc.constantFrom('add a', 'add b', 'mul a', '@p bra x', 'ret'));
    const holds = (ours, theirs) => {
      const stretches = align(ours, theirs);
      expect(stretches.flatMap((stretch) => stretch.ours)).toEqual(ours);
      expect(stretches.flatMap((stretch) => stretch.theirs)).toEqual(theirs);
      for (const stretch of stretches.filter(({ matches }) => matches)) {
        expect(stretch.ours.map(opcodeOf)).toEqual(stretch.theirs.map(opcodeOf));
      }
    };
    fc.assert(fc.property(listing, listing, holds), fuzzing(100));
    expect(align(['add a', 'ret'], ['add b', 'mul a', 'ret']).map(({ matches }) => matches)).toEqual([
      true,
      false,
      true,
    ]);
  });
});
